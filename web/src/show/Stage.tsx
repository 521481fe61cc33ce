import "./show.css";
import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { useStored } from "../browser/storage";
import type { Reaction } from "../generated/protocol";
import { Character } from "../table/Character";
import { memberAt, useTable } from "../table/context";
import { useFeedback } from "../table/feedback";
import { reactions } from "../table/Reactions";
import { useSpeaker } from "../table/speaker";
import { useAutoDismiss } from "../ui/timers";
import { startMusic, type Tension, type Tune } from "./music";

const TITLE_MS = 1900;
const REACTION_MS = 900;

export function useMusic(tune: Tune, tension: Tension): void {
  const { state, tv } = useTable();
  const [speaker] = useSpeaker();
  const [wanted] = useStored("music", true);
  const now = useRef(tension);
  now.current = tension;
  // A phone keeps quiet in the lobby, and for a turn that is taken on the bus.
  const fitting = tv || (state.view !== null && !state.table.settings.days);
  const on = wanted && speaker && fitting && !state.table.paused;
  useEffect(() => (on ? startMusic(tune, () => now.current) : undefined), [on, tune]);
}

/** Bots react as people do. Every screen works out the same feelings, once for each moment. */
export function useBotReactions(
  moment: string | null,
  feelingOf: (seat: number) => Reaction["feeling"] | null,
) {
  const { state } = useTable();
  const first = useRef(moment).current;
  useEffect(() => {
    if (moment === null || moment === first) return;
    const timer = setTimeout(() => {
      for (const seat of state.players.keys()) {
        const [member, feeling] = [memberAt(state, seat), feelingOf(seat)];
        if (member?.bot && feeling) reactions.send({ type: "reaction", member: member.id, feeling });
      }
    }, REACTION_MS);
    return () => clearTimeout(timer);
  }, [moment]);
}

/** Opens each round. It takes no taps, and the first one sends it away. */
export function RoundTitle({ round, rounds, line }: { round: number; rounds: number; line: string }) {
  const { state, tv } = useTable();
  const { play } = useFeedback();
  const [shown, setShown] = useState<object | null>(null);
  const name = `${state.table.match}.${round}`;
  const first = useRef(name).current;
  useEffect(() => {
    if (name === first || !round || state.table.settings.pace === "instant") return setShown(null);
    setShown({});
    play("title");
  }, [name]);
  useAutoDismiss(shown, TITLE_MS, () => setShown(null));
  if (!shown) return null;
  return (
    <div class="round-title" aria-hidden="true" data-whole={tv}>
      <b>{round === rounds && round > 1 ? t`Last round!` : t`Round ${round}`}</b>
      <span>{line}</span>
      {tv && (
        <span class="parade">
          {state.players.map((_, seat) => (
            <Character key={seat} seat={seat} mood="done" />
          ))}
        </span>
      )}
    </div>
  );
}
