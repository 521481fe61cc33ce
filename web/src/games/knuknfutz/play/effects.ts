import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Event } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { type Feedback, useFeedback } from "../../../table/feedback";
import { useAutoDismiss } from "../../../ui/timers";
import { tell } from "../story";
import { useView } from "../view";

const BANNER_MS = 1700;
const MOST_AT_ONCE = 4;

/** Acts out the events that are new since the last view. Returns the one that deserves a banner, if any. */
export function useEffects(): Event | null {
  const { state, tv, replay } = useTable();
  const feedback = useFeedback();
  const { events, layout } = useView();
  const latest = events.at(-1);
  // After a reload the past is not acted out again, but a deal that has only just happened is.
  const seen = useRef(latest?.type === "deal" ? 0 : (latest?.n ?? 0));
  const [banner, setBanner] = useState<Event | null>(null);

  useLayoutEffect(() => {
    const fresh = events.filter((event) => (event.n ?? 0) > seen.current).slice(-MOST_AT_ONCE);
    seen.current = Math.max(seen.current, latest?.n ?? 0);
    if (replay && !replay.stepped) {
      seen.current = latest?.n ?? 0;
      return setBanner(null);
    }
    for (const event of fresh) {
      act(event, layout?.grids.length ?? 0, feedback);
      feedback.announce(tell(event, state));
      const robbed = event.type === "steal" && (tv || event.victim === state.seat);
      if (robbed || ["call", "out", "lose_turn"].includes(event.type)) setBanner(event);
    }
  });
  useAutoDismiss(banner, BANNER_MS, () => setBanner(null));
  return banner;
}

function act(event: Event, players: number, { fly, play }: Feedback): void {
  const mine = `${event.seat}.${event.slot}`;
  switch (event.type) {
    case "deal":
      for (let card = 0; card < players * 9; card++) {
        fly("deck", `${card % players}.${Math.floor(card / players)}`, { delay: (card * 70) / players });
      }
      play("swoosh");
      break;
    case "draw":
      fly(event.source ?? "deck", "hand", { flip: event.source === "deck" });
      play("card");
      break;
    case "place":
      fly("hand", mine);
      fly(mine, "discard", { flip: true });
      play("card");
      break;
    case "steal":
    case "switch": {
      const other = `${event.victim ?? event.seat}.${event.other_slot}`;
      fly(other, mine);
      fly(mine, other);
      play("swoosh");
      break;
    }
    case "reshuffle":
      fly("discard", "deck", { flip: true });
      break;
    case "clear":
      play("right");
      break;
    case "lose_turn":
      play("swoosh");
      break;
    case "call":
      play("call");
      break;
    case "out":
      play(event.called ? "right" : "wrong");
  }
}
