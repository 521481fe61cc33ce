import { plural, t } from "@lingui/core/macro";
import { gameNamed } from "../../../games";
import { type Table, useTable } from "../../../table/context";
import { dialogWanted } from "../../../table/dialogs";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { OwnPlace } from "./Crowd";

export const inPlay = ({ state }: Table) =>
  state.table.room ? state.table.room.playing : state.view !== null && !state.finished;

/** Pauses a whole room, from any of its tables. */
export function PauseButton() {
  const table = useTable();
  const home = table.room ?? table;
  const { paused } = home.state.table;
  if (!home.head || !(paused || inPlay(home))) return null;
  return (
    <Button primary={paused} onClick={() => home.ask({ type: "pause", on: !paused }, home.head)}>
      {!paused && <Icon name="pause" />} {paused ? t`Go on` : t`Pause`}
    </Button>
  );
}

/** What stands above the game: a guest's points, a pause, and what a host needs at hand. */
export function Strips() {
  const table = useTable();
  const { state, tv, room } = table;
  const { head, guests } = room ?? table;
  const waiting = (guests?.crowd.filter(({ held }) => held).length ?? 0) + (guests?.slips.length ?? 0);
  const started = state.view !== null || Boolean(state.table.room?.tables.length);
  const controls = () => dialogWanted.send("controls");
  const hasWords = state.view && gameNamed(state.table.game).wordsOnShow;
  return (
    <>
      <OwnPlace />
      {state.table.paused && (tv || head?.sits_out) && (
        <p class="notice" role="status">
          <Icon name="pause" /> {t`The host has paused the game.`}
        </p>
      )}
      {waiting > 0 && (
        <div class="notice">
          <span role="status">
            {plural(waiting, { one: "# is waiting to be allowed.", other: "# are waiting to be allowed." })}
          </span>
          <Button primary onClick={controls}>{t`Have a look`}</Button>
        </div>
      )}
      {head?.sits_out && started && (
        <div class="row host-strip">
          {room && <Button onClick={() => room.visit?.(null)}>{t`All tables`}</Button>}
          <PauseButton />
          <Button onClick={controls}>{hasWords ? t`Blank a word, and more` : t`Host’s controls`}</Button>
        </div>
      )}
    </>
  );
}

/** In place of the game, so that eyes come up from the phones. */
export function Paused() {
  return (
    <div class="paused">
      <Icon name="pause" />
      <h2 aria-live="polite">{t`The host has paused the game.`}</h2>
      <p class="quiet">{t`Everything stays as you left it.`}</p>
      <PauseButton />
    </div>
  );
}
