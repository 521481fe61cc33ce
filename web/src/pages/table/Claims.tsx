import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import type { MemberInfo } from "../../generated/protocol";
import { grantSeat } from "../../net/api";
import { isAway, memberById, useTable } from "../../table/context";
import { Button, ConfirmButton } from "../../ui/Button";
import { OwnerKeyDialog } from "../shared/OwnerKeyDialog";

/** Somebody's request for a seat: the question for whoever may answer it, and the wait for whoever asked. */
export function Claim({ by, token }: { by: MemberInfo; token?: string | null }) {
  const { state, locals, host, head, ask } = useTable();
  const holder = memberById(state, by.wants);
  const vacant = holder && (holder.bot || isAway(state, holder));
  const judge = locals.find((member) => member === holder) ?? head ?? (vacant ? host : undefined);
  if (!judge) return token ? <Waiting me={by} token={token} /> : null;
  const [name, owner] = [by.name, holder?.name];
  const answer = (granted: boolean) => ask({ type: "answer", member: by.id, granted }, judge);
  return (
    <div class="notice">
      <span>
        {!by.new_device ? (
          <Trans>
            <bdi>{name}</bdi> wants <bdi>{owner}</bdi>’s seat.
          </Trans>
        ) : token ? (
          <Trans>
            This device wants <bdi>{owner}</bdi>’s seat.
          </Trans>
        ) : (
          <Trans>
            Another device wants <bdi>{owner}</bdi>’s seat.
          </Trans>
        )}
      </span>
      <Button onClick={() => answer(false)}>{t`No`}</Button>
      <ConfirmButton primary sure={t`Sure?`} onClick={() => answer(true)}>
        {t`Allow`}
      </ConfirmButton>
    </div>
  );
}

function Waiting({ me, token }: { me: MemberInfo; token: string }) {
  const { state, ask } = useTable();
  const [askingOwner, setAskingOwner] = useState(false);
  const hostHere = state.pulse.present.includes(state.pulse.host ?? -1);
  const cancel = () =>
    ask(me.new_device ? { type: "remove", member: me.id } : { type: "claim", member: null }, me);
  return (
    <>
      <div class="notice">
        <span>
          {hostHere ? t`Waiting for the host to hand you the seat…` : t`Waiting for the host, who is away…`}
        </span>
        <Button onClick={cancel}>{t`Cancel`}</Button>
        {!hostHere && <Button onClick={() => setAskingOwner(true)}>{t`Nobody can let me in`}</Button>}
      </div>
      {askingOwner && (
        <OwnerKeyDialog
          purpose={t`Whoever runs this server can hand you the seat by typing its owner’s key here.`}
          submit={(owner_key) => grantSeat(state.table.code, { token, owner_key })}
          onClose={() => setAskingOwner(false)}
        />
      )}
    </>
  );
}

export function Latecomer({ me }: { me: MemberInfo }) {
  const { state, ask } = useTable();
  const { members } = state.table;
  // Each latecomer is offered a bot of their own.
  const waiting = members.filter((m) => m.seat === null && m.wants === null && !m.bot && !m.sits_out);
  const bots = members.filter(
    ({ id, bot, seat }) => bot && seat !== null && !members.some((m) => m.wants === id),
  );
  const bot = state.finished ? undefined : bots[waiting.indexOf(me)];
  const name = bot?.name;
  return (
    <div class="notice">
      <span>{t`You’re in the next game.`}</span>
      {bot && (
        <Button primary onClick={() => ask({ type: "claim", member: bot.id }, me)}>
          <span>
            <Trans>
              Take over from <bdi>{name}</bdi>
            </Trans>
          </span>
        </Button>
      )}
    </div>
  );
}
