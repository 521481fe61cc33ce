import { t } from "@lingui/core/macro";
import type {
  Ack,
  ChatLine,
  Cheers,
  ClientFrame,
  Guests,
  Hint,
  Overview,
  Reaction,
  Review,
  ServerFrame,
  State,
  Tally,
  Verdict,
} from "../generated/protocol";
import { CHAT_LINES } from "../limits";
import { Refusal, randomId, serverAnswers } from "./api";

const PING_AFTER_MS = 4000;
const PONG_WITHIN_MS = 5000;
const LONGEST_RETRY_MS = 2000;
const UNSAVED_MS = 4000;
/** Any other request that is made again while it is on its way is one request. */
const REPEATABLE = ["add_bot", "react", "review"];

export type Reply = Ack | Verdict | Hint | Review;

interface Pending {
  frame: ClientFrame;
  /** The same for two taps on one thing. */
  gist: string;
  answer: Promise<Reply>;
  ack?: Ack;
  onProgress?: (done: number) => void;
  resolve: (answer: Reply) => void;
  reject: (refusal: Refusal) => void;
}

interface Listener {
  /** `asked` is set when the change is a request from this device. */
  changed: (asked?: boolean) => void;
  reacted: (reaction: Reaction | Cheers) => void;
  nudged?: (by: number) => void;
}

/** One seat's, or one watcher's, socket to a table. It reconnects by itself and resends what was unanswered. */
export class TableSocket {
  state: State | null = null;
  /** When the pulse arrived, on this device's own stopwatch, so that a wrong clock does not matter. */
  pulseAt = 0;
  live = false;
  /** Set once the server has said that trying again is pointless. */
  ended: Refusal | null = null;
  /** Why the server turned the last try away, while it is still worth trying. */
  trouble: string | null = null;

  chat: ChatLine[] = [];
  guests?: Guests;
  overview?: Overview;

  private markClosed = () => {};
  /** Settles when this device leaves, after which no request is answered. */
  readonly closed = new Promise<void>((resolve) => {
    this.markClosed = resolve;
  });

  private toldHidden = false;
  private unsavedSince = 0;
  private socket: WebSocket | null = null;
  private pending = new Map<unknown, Pending>();
  private timer = 0;
  private failures = 0;
  private attempt = 0;

  constructor(
    private code: string,
    readonly token: string | null,
    private listener: Listener,
    private tv = false,
  ) {
    this.open();
    addEventListener("online", this.wake);
    document.addEventListener("visibilitychange", this.wake);
  }

  /** Settles once the answer is in and, for a change, once `state` shows it. */
  request(frame: ClientFrame, onProgress?: (done: number) => void): Promise<Reply> {
    if (this.ended) return Promise.reject(this.ended);
    const gist = JSON.stringify(frame);
    const latest = [...this.pending.values()].at(-1);
    if (latest?.gist === gist && !REPEATABLE.includes(frame.type)) return latest.answer;
    const identified = { ...frame, id: randomId(8) };
    const pending = { frame: identified, gist, onProgress } as Pending;
    pending.answer = new Promise((resolve, reject) => Object.assign(pending, { resolve, reject }));
    this.pending.set(identified.id, pending);
    if (this.live) this.write(identified);
    this.listener.changed(true);
    return pending.answer;
  }

  /** The requests that `state` does not show yet, oldest first. */
  get onTheWay(): ClientFrame[] {
    return [...this.pending.values()].map(({ frame }) => frame);
  }

  close(): void {
    removeEventListener("online", this.wake);
    document.removeEventListener("visibilitychange", this.wake);
    this.markClosed();
    this.disconnect();
  }

  private wake = (): void => {
    this.tellVisibility();
    if (document.hidden) return;
    if (this.live) this.probe();
    else if (!this.socket) void this.reopen();
  };

  // Somebody whose page is out of sight is notified of their turn, as if they were away.
  private tellVisibility(): void {
    if (!this.live || !this.token || this.toldHidden === document.hidden) return;
    this.toldHidden = document.hidden;
    this.write({ type: "visibility", hidden: document.hidden });
  }

  // Firefox holds back a WebSocket for up to a minute after failures, so only try one that is likely to work.
  private async reopen(): Promise<void> {
    clearTimeout(this.timer);
    const attempt = ++this.attempt;
    const answers = this.failures < 2 || (await serverAnswers());
    if (attempt === this.attempt) answers ? this.open() : this.retry();
  }

  private open(): void {
    const url = new URL(`api/tables/${this.code}/live`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    this.socket = socket;
    socket.onopen = () => {
      this.toldHidden = document.hidden;
      this.write({ type: "hello", token: this.token, hidden: document.hidden, tv: this.tv });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.after(PING_AFTER_MS + PONG_WITHIN_MS, () => this.retry());
  }

  private disconnect(): void {
    this.attempt++;
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.live = false;
    this.unsavedSince = 0;
  }

  private retry(): void {
    this.disconnect();
    const delay = Math.min(200 * 2 ** this.failures++, LONGEST_RETRY_MS);
    this.after(delay * (0.75 + Math.random() / 2), () => this.reopen());
    this.listener.changed();
  }

  // A connection that dies silently never closes, so silence has to be noticed.
  private probe(): void {
    if (this.unsavedSince && performance.now() - this.unsavedSince >= UNSAVED_MS) {
      // This server has lost its database. Behind a load balancer, another may not have.
      this.retry();
      return;
    }
    this.write({ type: "ping" });
    this.after(PONG_WITHIN_MS, () => this.retry());
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private write(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  private receive(frame: ServerFrame): void {
    this.after(PING_AFTER_MS, () => this.probe());
    switch (frame.type) {
      case "state":
        if (!this.live) for (const { frame } of this.pending.values()) this.write(frame);
        if (!this.live || !frame.table.settings.chat) this.chat = [];
        if (!this.live) this.guests = undefined;
        this.live = true;
        this.tellVisibility();
        this.failures = 0;
        this.trouble = null;
        this.show(frame);
        break;
      case "pulse":
        if (this.state) this.show({ ...this.state, pulse: frame });
        break;
      case "tally":
        if (this.state) this.state = withTally(this.state, frame);
        this.listener.changed();
        break;
      case "guests":
        this.guests = frame;
        this.listener.changed();
        break;
      case "overview":
        this.overview = frame;
        this.listener.changed();
        break;
      case "ack": {
        const pending = this.pending.get(frame.id);
        if (pending) pending.ack = frame;
        break;
      }
      case "verdict":
      case "hint":
      case "review":
        this.take(frame.id)?.resolve(frame);
        break;
      case "progress":
        this.pending.get(frame.id)?.onProgress?.(frame.done);
        break;
      case "error":
        this.refused(frame.id, new Refusal(frame.code, frame.message, frame.wording));
        break;
      case "chat":
        this.chat = [...this.chat, ...frame.lines].slice(-CHAT_LINES);
        this.listener.changed();
        break;
      case "nudged":
        this.listener.nudged?.(frame.by);
        break;
      case "reaction":
      case "cheers":
        this.listener.reacted(frame);
    }
    for (const [id, { ack }] of this.pending) {
      if (ack && this.state && ack.seq <= this.state.seq) this.take(id)?.resolve(ack);
    }
  }

  private show(state: State): void {
    this.state = state;
    this.pulseAt = performance.now();
    this.unsavedSince = state.pulse.unsaved ? this.unsavedSince || this.pulseAt : 0;
    this.listener.changed();
  }

  private refused(id: unknown, refusal: Refusal): void {
    this.take(id)?.reject(refusal);
    if (id === null && !this.live) {
      this.trouble = refusal.code === "not_saved" ? t`The server cannot use its database.` : refusal.message;
    }
    if (id === null && ["bad_token", "no_table", "table_damaged"].includes(refusal.code)) {
      this.ended = refusal;
      this.close();
      for (const { ack, resolve, reject } of this.pending.values()) ack ? resolve(ack) : reject(refusal);
      this.listener.changed();
    }
  }

  private take(id: unknown): Pending | undefined {
    const pending = this.pending.get(id);
    if (this.pending.delete(id)) this.listener.changed();
    return pending;
  }
}

function withTally(state: State, tally: Tally): State {
  const { points = 0, own = null, tally: before } = state.crowd ?? {};
  // One's own guesses are those of the tally's round.
  const kept = own && before?.round !== tally.round ? { ...own, guesses: {} } : own;
  return { ...state, crowd: { size: tally.size, points, tally, own: kept } };
}
