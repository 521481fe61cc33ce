import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../kit/Icon";
import { isUp, useTable } from "./context";

/** The one line on each screen that says what to do now. */
export function Prompt({ children }: { children: ComponentChildren }) {
  const { state, pulseAt } = useTable();
  const { countdowns } = state.pulse;
  const countdown = countdowns.find(({ seat }) => seat === state.seat) ?? countdowns[0];
  return (
    <div class="prompt" data-up={isUp(state)}>
      <p role="status">{children}</p>
      {countdown && <Countdown ends={pulseAt + countdown.ms_left} />}
    </div>
  );
}

export function useSecondsLeft(ends: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.ceil((ends - performance.now()) / 1000));
}

function Countdown({ ends }: { ends: number }) {
  const seconds = useSecondsLeft(ends);
  return (
    <span class="countdown" role="timer" aria-label={`${seconds} seconds left`} data-urgent={seconds <= 5}>
      <Icon name="clock" />
      {seconds}
    </span>
  );
}
