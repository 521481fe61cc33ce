import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "preact/hooks";
import type { State } from "../../generated/protocol";
import { isUp } from "../../table/context";
import { Countdown } from "../../table/Prompt";
import { Button, ConfirmButton } from "../../ui/Button";
import { nameAt } from "../../ui/format";
import { announce } from "../../ui/messages";
import { Token } from "../../ui/Token";
import type { SharedDevice } from "./sharedDevice";

/** Stands between two people's secrets on a shared device. */
export function Curtain({ waiting, device: { hold, offer } }: { waiting: State; device: SharedDevice }) {
  const seat = waiting.seat ?? 0;
  const name = nameAt(waiting, seat);
  useEffect(() => announce(t`Pass to ${name}.`), [name]);
  return (
    <div class="curtain">
      <Token seat={seat} />
      <h2>
        <Trans>
          Pass to <bdi>{name}</bdi>
        </Trans>
      </h2>
      <p>{t`Everyone else, look away!`}</p>
      <ConfirmButton
        key={seat}
        primary
        sure={t`Nobody peeking? Show me`}
        onClick={() => hold(waiting.member)}
      >
        <Trans>
          I’m <bdi>{name}</bdi>
        </Trans>
      </ConfirmButton>
      {!isUp(waiting) && <Button onClick={() => offer(null)}>{t`Never mind`}</Button>}
      <Countdown seat={seat} />
    </div>
  );
}

export function PassOn({ device: { next, hold } }: { device: SharedDevice }) {
  return (
    <div class="notice">
      <span>{t`Done looking?`}</span>
      <Button primary onClick={() => hold(null)}>
        {next ? t`Pass to ${{ name: nameAt(next, next.seat ?? 0) }}` : t`Hide my screen`}
      </Button>
    </div>
  );
}

export function LookAgain({ device: { withSecrets, offer } }: { device: SharedDevice }) {
  if (!withSecrets?.length) return null;
  return (
    <div class="notice">
      <span>{t`Another look?`}</span>
      {withSecrets.map((state) => (
        <Button key={state.member} onClick={() => offer(state.member)}>
          <bdi>{nameAt(state, state.seat ?? 0)}</bdi>
        </Button>
      ))}
    </div>
  );
}
