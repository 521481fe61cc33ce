import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import { useDeadline, useSecondsLeft } from "./clock";
import { isLastCall, isUp, useTable } from "./context";

/** The one line on each screen that says what to do now. `up` is for the crowd, whom the table never waits for. */
export function Prompt({ children, up }: { children: ComponentChildren; up?: boolean }) {
  const { state, pulseAt, replay } = useTable();
  if (replay) return null;
  const { countdowns, pause } = state.pulse;
  const countdown = countdowns.find(({ seat }) => seat === state.seat) ?? countdowns[0];
  const lastCall = pause && isLastCall(state) && !state.table.paused;
  const timed = pause && !pause.held && (lastCall || pause.name === "up");
  return (
    <div class="prompt" data-up={up ?? isUp(state)}>
      <p role="status">{lastCall && up === undefined ? t`Last call for the crowd’s guesses!` : children}</p>
      {pause?.held && (
        <span class="countdown" role="status">
          <Icon name="pause" />{" "}
          {t({ message: "Held", comment: "A player has stopped the reveal for a moment." })}
        </span>
      )}
      {timed ? <Clock ends={pulseAt + pause.ms_left} /> : countdown && <Countdown seat={countdown.seat} />}
    </div>
  );
}

export function Countdown({ seat }: { seat: number }) {
  const deadline = useDeadline(seat);
  return deadline === null ? null : <Clock ends={deadline} />;
}

function Clock({ ends }: { ends: number }) {
  const seconds = useSecondsLeft(ends);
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
