import { t } from "@lingui/core/macro";
import type { ClientFrame, State } from "../../generated/protocol";
import { Refusal } from "../../net/api";
import type { TableSocket } from "../../net/socket";
import type { Table } from "../../table/context";
import { toast } from "../../ui/messages";

/** These name their own moment, by a prompt or a pause, or change nothing. */
const UNSTAGED = ["move", "check", "ready", "react", "hint", "begin", "say", "subscribe", "crowd_guess"];

/** The table for the screens, showing this state. Each request lapses if the table moves on from that. */
export function liveTable(shown: State, sockets: TableSocket[], room?: Table): Table {
  const onTheWay = sockets.flatMap((socket) => socket.onTheWay);
  const state = onTheWay.reduce(amended, shown);
  const socketOf = (member: number | null) => sockets.find((socket) => socket.state?.member === member);
  const locals = state.table.members.filter((member) => socketOf(member.id));
  const head = locals.find((member) => member.id === state.pulse.head);
  const request: Table["request"] = (frame, as, onProgress) => {
    const socket = socketOf(as?.id ?? state.member ?? locals[0]?.id ?? null);
    if (!socket) return Promise.reject(new Refusal("not_seated", t`That player is not at this device.`));
    const stage = UNSTAGED.includes(frame.type) ? {} : { stage: state.table.stage };
    return socket.request({ ...frame, ...stage }, onProgress);
  };
  return {
    state,
    pulseAt: socketOf(state.member)?.pulseAt ?? 0,
    locals,
    tv: sockets.every((socket) => !socket.token),
    guests: head && socketOf(head.id)?.guests,
    overview: sockets[0]?.overview,
    room,
    host: head ?? locals.find((member) => member.id === state.pulse.host),
    head,
    stateOf: (member) => socketOf(member.id)?.state ?? undefined,
    onTheWay,
    votes: votesIn(state),
    request,
    ask: (frame, as) =>
      request(frame, as).then(
        () => true,
        (refusal: Refusal) => {
          toast(refusal.message);
          return false;
        },
      ),
  };
}

/** Somebody who waits for the next game votes with the crowd. */
function votesIn({ table, crowd }: State): string[] {
  return [
    ...table.members.flatMap(({ vote, seat, sits_out }) => (vote && (seat !== null || sits_out) ? vote : [])),
    ...Object.entries(crowd?.tally.votes ?? {}).flatMap(([vote, count]) => Array<string>(count).fill(vote)),
  ];
}

/** The next tap builds on the last, so six taps on + add six however slow the line is. */
function amended(state: State, frame: ClientFrame): State {
  const { table } = state;
  if (frame.type !== "amend" || frame.stage !== table.stage || (frame.game ?? table.game) !== table.game)
    return state;
  const house = { ...table.settings.house, ...(frame.settings?.house as object) };
  const settings = { ...table.settings, ...frame.settings, house };
  return { ...state, table: { ...table, options: { ...table.options, ...frame.options }, settings } };
}
