import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { toast } from "../kit/messages";
import { Line } from "../net/line";
import { dropSeat } from "../net/seats";
import { forgetTable } from "../replay/played";
import { reactions } from "../table/Reactions";

const FRAME_MS = 30;
const DELETED = "The host has deleted this table, with its games and replays. Thanks for playing!";
const GONE = "There is no table with that code. Its host may have deleted it, or it may have expired.";

/** What to say about each table that this page has seen go. */
export const farewells = new Map<string, string>();

/** Redraws at once, but a burst of states is drawn only now and then, so that a slow device never falls behind. */
function useRedraw(): () => void {
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const pace = useRef({ drawnAt: 0, timer: 0 }).current;
  useLayoutEffect(() => {
    pace.drawnAt = performance.now();
  });
  return () => {
    if (pace.timer) return;
    if (performance.now() - pace.drawnAt > FRAME_MS) return draw();
    pace.timer = setTimeout(() => {
      pace.timer = 0;
      draw();
    }, FRAME_MS);
  };
}

/** One line for each seat on this device. A TV or a shared device also has a watcher's, for what is public. */
export function useLines(code: string, tokens: string[]): Line[] {
  const lines = useRef(new Map<string | null, Line>()).current;
  const redraw = useRedraw();
  // Once shared, always shared: when one of two leaves, the other's secret must not pop up in their hands.
  const wanted: (string | null)[] = tokens.length === 1 && !lines.has(null) ? tokens : [...tokens, null];

  useLayoutEffect(() => {
    for (const [token, line] of lines) {
      if (wanted.includes(token)) continue;
      line.close();
      lines.delete(token);
    }
    for (const token of wanted.filter((token) => !lines.has(token))) {
      const line: Line = new Line(code, token, {
        changed() {
          if (line.ended?.code === "no_table") {
            farewells.set(code, line.state ? DELETED : GONE);
            forgetTable(code);
          } else if (token && line.ended && line.ended.code !== "table_damaged") {
            const name = line.state?.table.members.find(({ id }) => id === line.state?.member)?.name;
            toast(name && lines.has(null) ? `${name} no longer has a seat here.` : line.ended.message);
            dropSeat(code, token);
          }
          redraw();
        },
        reacted(reaction) {
          if (line === lines.values().next().value) reactions.send(reaction);
        },
      });
      lines.set(token, line);
    }
  });
  useEffect(
    () => () => {
      for (const line of lines.values()) line.close();
    },
    [lines],
  );
  return wanted.flatMap((token) => lines.get(token) ?? []);
}
