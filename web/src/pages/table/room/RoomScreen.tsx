import { plural, t } from "@lingui/core/macro";
import type { Glance, RoomInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Prompt } from "../../../table/Prompt";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Dialog, Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Token } from "../../../ui/Token";
import { RoomStandings } from "./RoomStandings";

/** For the TV and a host who does not play: every table at a glance. */
export function RoomScreen() {
  const { state, tv } = useTable();
  const { room } = state.table;
  const glances = useGlances();
  if (!room) return null;
  const left = glances.filter(({ winners }) => !winners.length).length || room.tables.length;
  return (
    <div class="screen">
      <Prompt>
        {room.playing
          ? plural(left, { one: "# table is playing.", other: "# tables are playing." })
          : t`Every table has finished.`}
      </Prompt>
      <Scroll class={tv ? "overview on-tv" : "overview"} label={t`The tables`}>
        {!room.playing && !tv && <RoomStandings room={room} />}
        <Tables final={room.final} />
        {(room.playing || tv) && <RoomStandings room={room} />}
      </Scroll>
      <NextGame room={room} />
    </div>
  );
}

/** The same, for somebody who is at one of the tables. */
export function RoomDialog({ onClose }: { onClose: () => void }) {
  const { room } = useTable().state.table;
  if (!room) return null;
  return (
    <Dialog title={t`All tables and standings`} onClose={onClose}>
      <NextGame room={room} />
      <RoomStandings room={room} />
      <Tables final={room.final} />
    </Dialog>
  );
}

/** The last game's are kept back, while those of the next are on their way. */
function useGlances(): Glance[] {
  const { state, overview } = useTable();
  return (
    overview?.tables.filter(({ code }) => state.table.room?.tables.some((one) => one.code === code)) ?? []
  );
}

function Tables({ final }: { final: boolean }) {
  const { head, visit } = useTable();
  const glances = useGlances();
  return (
    <ul class="glances" data-many={glances.length > 6}>
      {glances.map(({ code, round, players, waiting_on, away, winners }, index) => {
        const title = final ? t`The final` : t`Table ${{ code: index + 1 }}`;
        return (
          <li key={code} class="panel">
            <h2>
              <span>{title}</span>
              <small>{winners.length ? t`Finished` : t`Round ${{ round: Math.max(round, 1) }}`}</small>
            </h2>
            <ul>
              {players.map((name, seat) => (
                <li key={seat} data-awaited={waiting_on.includes(seat)} data-won={winners.includes(seat)}>
                  <Token seat={seat} />
                  <bdi>{name}</bdi>
                  {away.includes(seat) && <Icon name="away" label={t`away`} />}
                  {waiting_on.includes(seat) && <Icon name="clock" label={t`being waited for`} />}
                  {winners.includes(seat) && <Icon name="crown" label={t`won`} />}
                </li>
              ))}
            </ul>
            {head?.sits_out && (
              <Button label={`${t`Look in`}: ${title}`} onClick={() => visit?.(code)}>{t`Look in`}</Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function NextGame({ room }: { room: RoomInfo }) {
  const { host, ask } = useTable();
  if (!host || room.playing || !room.tables.length) return null;
  const count = Math.max(room.fewest_tables, Math.min(room.tables.length, room.most_tables));
  const several = room.tables.length > 1;
  return (
    <div class="actions next-in-room">
      <ConfirmButton sure={t`To the lobby?`} onClick={() => ask({ type: "reopen" }, host)}>
        {several ? t`Same tables` : t`Change game`}
      </ConfirmButton>
      <ConfirmButton
        primary={!several}
        sure={t`To the lobby?`}
        onClick={() => ask({ type: "arrange", count }, host)}
      >
        {t`Mix the tables`}
      </ConfirmButton>
      {several && (
        <ConfirmButton
          primary
          sure={t`To the lobby?`}
          onClick={() => ask({ type: "arrange", final: true }, host)}
        >
          {t`Play a final`}
        </ConfirmButton>
      )}
    </div>
  );
}
