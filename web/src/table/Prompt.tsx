import { plural } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import { useDeadline, useSecondsLeft } from "./clock";
import { isUp, useTable } from "./context";

/** The one line on each screen that says what to do now. */
export function Prompt({ children }: { children: ComponentChildren }) {
  const { state, replay } = useTable();
  if (replay) return null;
  const { countdowns } = state.pulse;
  const countdown = countdowns.find(({ seat }) => seat === state.seat) ?? countdowns[0];
  return (
    <div class="prompt" data-up={isUp(state)}>
      <p role="status">{children}</p>
      {countdown && <Countdown seat={countdown.seat} />}
    </div>
  );
}

export function Countdown({ seat }: { seat: number }) {
  const deadline = useDeadline(seat);
  const seconds = useSecondsLeft(deadline ?? 0);
  if (deadline === null) return null;
  return (
    <span
      class="countdown"
      role="timer"
      aria-label={plural(seconds, { one: "# second left", other: "# seconds left" })}
      data-urgent={seconds <= 5}
    >
      <Icon name="clock" />
      {seconds}
    </span>
  );
}
