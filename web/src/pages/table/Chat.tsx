import "./chat.css";
import { plural, t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeptDraft } from "../../browser/drafts";
import { language } from "../../browser/messages";
import type { ChatLine } from "../../generated/protocol";
import { CHAT_LENGTH } from "../../limits";
import type { Refusal } from "../../net/api";
import type { TableSocket } from "../../net/socket";
import { useTable } from "../../table/context";
import { note, useVisit } from "../../table/seats";
import { Dialog, Scroll } from "../../ui/Dialog";
import { EntryForm } from "../../ui/EntryForm";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/messages";

/** The top bar's button, with its mark for what is unread, and the chat behind it. */
export function Chat({ sockets }: { sockets: TableSocket[] }) {
  const { state, locals } = useTable();
  const { code } = state.table;
  const [open, setOpen] = useState(false);
  const lines = sockets.find((socket) => socket.chat.length)?.chat ?? [];
  const theirs = lines.filter((line) => !locals.some(({ id }) => id === line.member));
  // A room's table has no visit of its own to keep this in.
  const [seen, setSeen] = useState(0);
  const read = useVisit(code)?.read ?? seen;
  const unread = theirs.filter(({ id }) => id > read).length;
  const latest = lines.at(-1)?.id ?? 0;
  const announced = useRef(state.seq);
  useEffect(() => {
    if (open && latest > read) {
      note(code, { read: latest });
      setSeen(latest);
    }
    // The open chat is a live region itself, and what was said before arriving is not news.
    for (const { id, name, text } of open ? [] : theirs) {
      if (id > announced.current) announce(t`${name} says: ${text}`);
    }
    announced.current = Math.max(announced.current, latest);
  }, [open, latest]);
  const label = unread ? plural(unread, { one: "Chat, # unread", other: "Chat, # unread" }) : t`Chat`;
  return (
    <>
      <button
        type="button"
        class="plain chat-button"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Icon name="chat" />
        {unread > 0 && <span class="unread" />}
      </button>
      {open && (
        <Dialog title={t`Chat`} onClose={() => setOpen(false)}>
          <Lines lines={lines} />
          <Compose />
        </Dialog>
      )}
    </>
  );
}

function when({ at }: ChatLine): string {
  const date = new Date(at * 1000);
  const day =
    date.toDateString() === new Date().toDateString() ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit" });
}

function Lines({ lines }: { lines: ChatLine[] }) {
  const log = useRef<HTMLDivElement>(null);
  const box = log.current?.parentElement;
  // Measured before the new line is drawn, so that somebody who has scrolled up is left to read.
  const atEnd = !box || box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  useLayoutEffect(() => {
    const box = log.current?.parentElement;
    // The dialog has no size until it has opened.
    if (atEnd) requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight));
  }, [lines.at(-1)?.id]);
  return (
    <Scroll class="chat-lines" label={t`Messages`}>
      <div ref={log} role="log">
        {lines.map((line) => (
          <p key={line.id}>
            <b>
              <bdi>{line.name}</bdi>
            </b>{" "}
            <small class="quiet">{when(line)}</small> <bdi class="said">{line.text}</bdi>
          </p>
        ))}
      </div>
      {!lines.length && <p class="quiet">{t`Nothing yet. Only people at this table can read the chat.`}</p>}
    </Scroll>
  );
}

function Compose() {
  const { state, locals, request, onTheWay } = useTable();
  const [text, setText] = useKeptDraft(`chat.${state.table.code}`, "");
  const [chosen, choose] = useState(state.member);
  const [problem, setProblem] = useState("");
  const writer = locals.find(({ id }) => id === chosen) ?? locals[0];
  const typed = useRef(text);
  typed.current = text;
  const send = () => {
    if (!text.trim() || onTheWay.some((frame) => frame.type === "say" && frame.text === text)) return;
    setProblem("");
    request({ type: "say", text }, writer).then(
      // On a slow line they may have typed on meanwhile.
      () => typed.current.startsWith(text) && setText(typed.current.slice(text.length) || undefined),
      (refusal: Refusal) => setProblem(refusal.message),
    );
  };
  return (
    <EntryForm
      class="name-form"
      label={t`Your message`}
      box={{
        id: "chat",
        dir: "auto",
        maxLength: CHAT_LENGTH,
        enterkeyhint: "send",
        spellcheck: true,
        value: text,
      }}
      onType={(text) => setText(text || undefined)}
      action={t`Send`}
      onSubmit={send}
      problem={problem}
    >
      {locals.length > 1 && (
        <Choice
          label={t`Who is writing?`}
          value={writer?.id ?? null}
          choices={locals.map(({ id, name }) => [id, <bdi key={id}>{name}</bdi>])}
          onChange={choose}
        />
      )}
    </EntryForm>
  );
}
