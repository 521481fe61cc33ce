import { msg, t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { text } from "../../browser/messages";
import { play } from "../../browser/sound";
import { TableSocket } from "../../net/socket";
import { memberById } from "../../table/context";
import { forgetTable } from "../../table/played";
import { reactions } from "../../table/Reactions";
import { dropSeat } from "../../table/seats";
import { toast } from "../../ui/messages";

const FRAME_MS = 30;
const DELETED = msg`The host has deleted this table, with its games and replays. Thanks for playing!`;
const GONE = msg`There is no table with that code. Its host may have deleted it, or it may have expired.`;

/** What to say about each table that this page has seen go. */
export const goneMessages = new Map<string, string>();

/** Redraws at once, but a burst of states is drawn only now and then, so that a slow device never falls behind. */
function useRedraw(): (now?: boolean) => void {
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const pace = useRef({ drawnAt: 0, timer: 0 }).current;
  useLayoutEffect(() => {
    pace.drawnAt = performance.now();
  });
  return (now) => {
    if (now) return draw();
    if (pace.timer) return;
    if (performance.now() - pace.drawnAt > FRAME_MS) return draw();
    pace.timer = setTimeout(() => {
      pace.timer = 0;
      draw();
    }, FRAME_MS);
  };
}

/** One socket for each seat on this device. A TV or a shared device also has a watcher's, for what is public. */
export function useSockets(code: string, tokens: string[]): TableSocket[] {
  const sockets = useRef(new Map<string | null, TableSocket>()).current;
  const redraw = useRedraw();
  // Once shared, always shared: when one of two leaves, the other's secret must not pop up in their hands.
  const wanted: (string | null)[] = tokens.length === 1 && !sockets.has(null) ? tokens : [...tokens, null];

  useLayoutEffect(() => {
    for (const [token, socket] of sockets) {
      if (wanted.includes(token)) continue;
      socket.close();
      sockets.delete(token);
    }
    for (const token of wanted.filter((token) => !sockets.has(token))) {
      const socket: TableSocket = new TableSocket(
        code,
        token,
        {
          changed(asked) {
            if (socket.ended?.code === "no_table") {
              goneMessages.set(code, text(socket.state ? DELETED : GONE));
              forgetTable(code);
            } else if (token && socket.ended && socket.ended.code !== "table_damaged") {
              const name = socket.state?.table.members.find(({ id }) => id === socket.state?.member)?.name;
              toast(name && sockets.has(null) ? `${name}: ${socket.ended.message}` : socket.ended.message);
              dropSeat(code, token);
            }
            // The next tap must find this one on its way, however soon it comes.
            redraw(asked);
          },
          nudged(by) {
            const name = (socket.state && memberById(socket.state, by)?.name) ?? "";
            toast(t`${name} nudges you: it’s your turn!`);
            play("turn");
          },
          reacted(reaction) {
            if (socket === sockets.values().next().value) reactions.send(reaction);
          },
        },
        !tokens.length,
      );
      sockets.set(token, socket);
    }
  });
  useEffect(
    () => () => {
      for (const socket of sockets.values()) socket.close();
    },
    [sockets],
  );
  return wanted.flatMap((token) => sockets.get(token) ?? []);
}
