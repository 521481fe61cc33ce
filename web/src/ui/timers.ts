import { useEffect, useState } from "preact/hooks";

/** True once `what` has stayed the same, and not null, for this long. */
export function useUnchangedFor(what: string | null, ms: number): boolean {
  const [unchanged, setUnchanged] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setUnchanged(what), what === null ? 0 : ms);
    return () => clearTimeout(timer);
  }, [what, ms]);
  return what !== null && unchanged === what;
}

/** Dismisses something that lies over the game after a while, or as soon as the player taps. */
export function useAutoDismiss(shown: object | null, ms: number, dismiss: () => void): void {
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(dismiss, ms);
    addEventListener("pointerdown", dismiss);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", dismiss);
    };
  }, [shown]);
}

/** How many of these lengths of time, one after another, have run out since `start`, by `performance.now()`. */
export function useCues(lengths: number[], start: number): number {
  const [, redraw] = useState(0);
  let [passed, left] = [0, start - performance.now()];
  for (const length of lengths) {
    left += length;
    if (left > 0) break;
    passed++;
  }
  useEffect(() => {
    const timer = passed < lengths.length ? setTimeout(() => redraw(performance.now()), left) : 0;
    return () => clearTimeout(timer);
  });
  return passed;
}
