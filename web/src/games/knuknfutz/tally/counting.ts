import type { Count } from "../../../generated/knuknfutz";
import { usePauseStart } from "../../../table/clock";
import { useTable } from "../../../table/context";
import { useCues } from "../../../ui/timers";

const HAND_MS = 1400;
/** At a brisk pace the pause is shorter, and so is each hand's part of it. */
const HANDS_IN_A_PAUSE = 12;

/** The seats in the order in which their hands are counted: whoever went out comes last. */
export function countingOrder({ counts, out }: Count): number[] {
  return counts.map((_, step) => ((out ?? -1) + 1 + step) % counts.length);
}

/** How many hands have been turned up. It is null once the verdict is in. */
export function useHandsCounted(count: Count): number | null {
  const { state, replay } = useTable();
  const { pause } = state.pulse;
  const hand = Math.min(HAND_MS, (pause?.ms ?? 0) / HANDS_IN_A_PAUSE);
  // The last hand is waited for longer, and then stands for a moment.
  const lengths = [...count.counts.map((_, step) => (step ? hand : hand / 2)), hand];
  lengths[count.counts.length - 1] = hand * 2;
  const passed = useCues(pause && !replay ? lengths : [], usePauseStart());
  return pause && !replay && passed < lengths.length ? passed : null;
}
