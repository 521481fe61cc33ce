import { t } from "@lingui/core/macro";
import { Button } from "../ui/Button";
import { nameAt } from "../ui/format";
import { Token } from "../ui/Token";
import { useSecondsLeft } from "./clock";
import { useTable } from "./context";

/** Ends the pause between rounds early, once everybody has tapped it. */
export function Ready() {
  const { state, pulseAt, locals, ask, replay } = useTable();
  const { pause } = state.pulse;
  const seconds = useSecondsLeft(pulseAt + (pause?.ms_left ?? 0));
  if (!pause || replay || state.table.paused) return null;
  const seated = locals.filter((member) => member.seat !== null);
  const done = seated.every((member) => pause.ready.includes(member.seat ?? -1));
  const ready = () => {
    for (const member of seated) ask({ type: "ready", pause: pause.key }, member);
  };
  return (
    <div class="actions ready">
      <span role="timer">{state.finished ? t`Winners in ${seconds}` : t`Next round in ${seconds}`}</span>
      <span class="tokens">
        {pause.ready.map((seat) => (
          <Token key={seat} seat={seat} label={t`${{ name: nameAt(state, seat) }} is ready`} />
        ))}
      </span>
      {seated.length > 0 && (
        <Button primary off={done} onClick={ready}>
          {done ? t`Waiting…` : t`I’m ready`}
        </Button>
      )}
    </div>
  );
}
