import type { Event, KnukNFutzView, Layout } from "../../../generated/knuknfutz";
import type { Mood } from "../../../table/characterArt";

/** What the latest events mean for one seat. */

export const robberies = (events: Event[] = [], seat: number | null) =>
  events.filter(({ type, victim }) => type === "steal" && victim === seat);

/** The slots of a seat's grid that have changed since the reader's last turn. */
export function changesAt({ since = [] }: KnukNFutzView, seat: number) {
  return {
    changed: since.flatMap((event) => (event.seat === seat ? (event.slot ?? []) : [])),
    robbed: robberies(since, seat).flatMap(({ other_slot }) => other_slot ?? []),
  };
}

export function moodOf({ events }: KnukNFutzView, layout: Layout, seat: number): Mood {
  if (layout.turn === seat && layout.step !== "counted") return "thinking";
  if (layout.out === seat) return "smug";
  const latest = events.findLast((event) => event.seat === seat || event.victim === seat);
  if (latest?.victim === seat || latest?.type === "lose_turn") return "robbed";
  if (latest?.type === "steal" || latest?.type === "clear") return "smug";
  return layout.out !== null && !layout.last_lap.includes(seat) ? "done" : "calm";
}

/** The totals as the screens have shown them, while the rules have already added the round that has ended. */
export const totalsBefore = ({ totals, count }: KnukNFutzView) =>
  totals.map((total, seat) => total - (count?.scores[seat] ?? 0));
