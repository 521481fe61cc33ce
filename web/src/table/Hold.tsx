import { t } from "@lingui/core/macro";
import { IconButton, StepButton } from "../ui/Button";
import { useTable } from "./context";

/** Lets any player stop a reveal where it is, to laugh or to argue, and any other set it going again. */
export function Hold() {
  const { state, locals, host, ask } = useTable();
  const { pause } = state.pulse;
  const holder = locals.find(({ seat }) => seat !== null) ?? host;
  if (!pause || !holder) return null;
  const send = (type: "hold" | "ready") => ask({ type, pause: pause.key }, holder);
  return pause.held ? (
    <StepButton primary onClick={() => send("ready")}>{t`Go on`}</StepButton>
  ) : (
    <IconButton icon="pause" label={t`Hold the reveal`} onClick={() => send("hold")} />
  );
}
