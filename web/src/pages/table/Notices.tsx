import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { MemberInfo } from "../../generated/protocol";
import type { TableSocket } from "../../net/socket";
import { isAway, memberAt, memberById, type Table, useTable, waitingSeats } from "../../table/context";
import { Button, ConfirmButton } from "../../ui/Button";
import { useUnchangedFor } from "../../ui/timers";
import { Claim, Latecomer } from "./Claims";
import { NewAddress } from "./Moving";

const BLIP_MS = 700;
const AWAY_MS = 4000;
const SLOW_MS = 90_000;
const SENDING_MS = 350;
/** Nobody is waiting on these, or they show their own progress. */
const QUIET = ["check", "react", "review", "begin"];

/** The local member who may let a bot act for somebody: they themselves, the host, or anyone for the host. */
export function standInBy({ state, locals, host }: Table, target: MemberInfo): MemberInfo | undefined {
  const self = locals.find((member) => member.id === target.id);
  const forHost = target.id === state.pulse.host ? locals.find((member) => member.regular) : undefined;
  return self ?? host ?? forHost;
}

/** Whatever is holding the table up, with the way out of it. */
export function Notices({ sockets }: { sockets: TableSocket[] }) {
  const live = sockets.every((socket) => socket.live || !socket.state);
  const trouble = sockets.find((socket) => socket.trouble)?.trouble;
  const tokenOf = ({ id }: MemberInfo) => sockets.find((socket) => socket.state?.member === id)?.token;
  const { state, locals, room, ask } = useTable();
  const lost = useUnchangedFor(live ? null : "lost", BLIP_MS);
  const playing = state.view !== null && !state.finished;
  if (lost) {
    return (
      <>
        <p class="notice" role="alert">
          {t`Reconnecting…`} {locals.length > 0 && t`Your seat is safe.`} {trouble}
        </p>
        {locals.length > 0 && !trouble && !room && <NewAddress code={state.table.code} />}
      </>
    );
  }
  return (
    <div class="notices" aria-live="polite">
      {state.pulse.unsaved && (
        <p class="notice">{t`The server can’t save just now. Play goes on when it can.`}</p>
      )}
      {state.table.members.map(
        (member) => member.wants !== null && <Claim key={member.id} by={member} token={tokenOf(member)} />,
      )}
      {locals.map((member) =>
        member.seat === null && member.wants === null && !member.sits_out ? (
          <Latecomer key={member.id} me={member} />
        ) : (
          member.stand_in && (
            <div key={member.id} class="notice">
              <span>
                {locals.length > 1 ? (
                  <Trans>
                    A bot is playing for <bdi>{{ name: member.name }}</bdi>.
                  </Trans>
                ) : (
                  t`A bot is playing for you.`
                )}
              </span>
              <Button primary onClick={() => ask({ type: "stand_in", member: member.id, on: false }, member)}>
                {t`Take the seat back`}
              </Button>
            </div>
          )
        ),
      )}
      {!state.table.settings.days && !state.table.paused && (playing ? <Stall /> : !room && <IdleHost />)}
    </div>
  );
}

/** Says that a tap was taken and is on its way, when the line is slow enough for anybody to wonder. */
export function Sending() {
  const waiting = useTable().onTheWay.some(({ type }) => !QUIET.includes(type));
  return useUnchangedFor(waiting ? "sending" : null, SENDING_MS) ? (
    <p class="sending" role="status">
      {t`Sending…`}
    </p>
  ) : null;
}

/** Between games, a host who has walked off with the page open must not hold up the rest. */
function IdleHost() {
  const table = useTable();
  const { state, host, ask } = table;
  const target = memberById(state, state.pulse.host);
  const by =
    target && !host && !target.sits_out && !state.table.room?.playing ? standInBy(table, target) : undefined;
  const stalled = useUnchangedFor(by ? `${target?.id}.${state.table_seq ?? state.seq}` : null, SLOW_MS);
  if (!target || !stalled) return null;
  const { name } = target;
  return (
    <div class="notice">
      <span>
        <Trans>
          Is <bdi>{name}</bdi> still there?
        </Trans>
      </span>
      <ConfirmButton
        primary
        sure={t`Host for them?`}
        onClick={() => ask({ type: "stand_in", member: target.id }, by)}
      >
        {t`Go on without them`}
      </ConfirmButton>
    </div>
  );
}

function Stall() {
  const table = useTable();
  const { state, locals, ask } = table;
  const awaited = (state.pulse.pause ? [] : waitingSeats(state))
    .flatMap((seat) => memberAt(state, seat) ?? [])
    .filter((member) => !member.bot && !member.stand_in);
  const others = awaited.filter((member) => !locals.includes(member));
  const away = others.find((member) => isAway(state, member));
  // Somebody who is still choosing is not the one kept waiting, and their screen should hold still.
  const target = others.length === awaited.length ? (away ?? others[0]) : undefined;
  const stalled = useUnchangedFor(
    target ? `${target.id}.${state.table_seq ?? state.seq}.${!away}` : null,
    away ? AWAY_MS : SLOW_MS,
  );
  if (!target || !stalled) return null;
  const { name } = target;
  const by = standInBy(table, target);
  if (!away && !by) return null;
  return (
    <div class="notice">
      <span>
        {away ? (
          <Trans>
            <bdi>{name}</bdi> is away.
          </Trans>
        ) : (
          <Trans>
            <bdi>{name}</bdi> is taking a while.
          </Trans>
        )}
      </span>
      {by && (
        <ConfirmButton
          primary
          sure={t`Yes, let it play`}
          onClick={() => ask({ type: "stand_in", member: target.id }, by)}
        >
          {t`Let a bot play`}
        </ConfirmButton>
      )}
    </div>
  );
}
