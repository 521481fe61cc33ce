import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { toast } from "../ui/messages";
import { useTable } from "./context";

const LAST_MOMENT_MS = 1200;

/** When a seat's turn timer runs out, by `performance.now()`. Without a timer, null. */
export function useDeadline(seat: number | null): number | null {
  const { state, pulseAt } = useTable();
  const countdown = state.pulse.countdowns.find((countdown) => countdown.seat === seat);
  return countdown ? pulseAt + countdown.ms_left : null;
}

export function useSecondsLeft(ends: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((ends - performance.now()) / 1000));
}

function useBeforeDeadline(ms: number, action: () => void, other?: number | null): void {
  const own = useDeadline(useTable().state.seat);
  const deadline = other ?? own;
  const latest = useRef(action);
  latest.current = action;
  useEffect(() => {
    const wait = deadline === null ? -1 : deadline - ms - performance.now();
    const timer = wait < 0 ? 0 : setTimeout(() => latest.current(), wait);
    return () => clearTimeout(timer);
  }, [deadline, ms]);
}

/** Lets a screen hand in what the player has so far, just before a bot would play instead, or before `ends`. */
export const useLastMoment = (handIn: () => void, ends?: number | null) =>
  useBeforeDeadline(LAST_MOMENT_MS, handIn, ends);

export const useTimeUp = () =>
  useBeforeDeadline(100, () => toast(t`Time’s up! A bot is playing this turn for you.`));

/** On a shared device a player's turn timer starts when their own screen comes up. */
export function useStartClock(): void {
  const { state, request } = useTable();
  const { prompt, seat, member, pulse, table } = state;
  const held = pulse.countdowns.some(
    (clock) => clock.seat === seat && clock.ms_left > 1000 * (table.settings.timer ?? 0),
  );
  useEffect(() => {
    if (held && prompt) request({ type: "begin", prompt }).catch(() => {});
  }, [held, prompt, member]);
}

/** When the table's pause began, by `performance.now()`, so that every screen acts it out in step. */
export function usePauseStart(): number {
  const { state, pulseAt } = useTable();
  const { pause } = state.pulse;
  const known = useRef({ key: "", start: 0 });
  // Later pulses come with delays of their own, which must not turn the clock back.
  if (pause && pause.key !== known.current.key)
    known.current = { key: pause.key, start: pulseAt - pause.ms + pause.ms_left };
  return known.current.start;
}
