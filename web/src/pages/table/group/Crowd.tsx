import { plural, t } from "@lingui/core/macro";
import { useRef } from "preact/hooks";
import { gameNamed } from "../../../games";
import { inCrowd, useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";

/** As it was before the move that the screens are still acting out. */
function useUnspoilt<T>(value: T): T {
  const { table, pulse } = useTable().state;
  const shown = useRef(value);
  if (!gameNamed(table.game).suspense?.includes(pulse.pause?.name ?? "")) shown.current = value;
  return shown.current;
}

/** For the TV's top bar. */
export function CrowdCount() {
  const { crowd, view } = useTable().state;
  const leader = useUnspoilt(crowd?.tally.leaders[0]);
  if (!crowd?.size || !view) return null;
  const { size } = crowd;
  const guessed = Math.min(crowd.tally.question?.guessed ?? 0, size);
  return (
    <p class="crowd-count">
      <Icon name="crowd" />{" "}
      {crowd.tally.question ? t`${guessed} of ${size} guessed` : t`${size} in the crowd`}
      {leader?.name && (
        <span>
          <Icon name="crown" label={t`Best of the crowd`} /> <bdi>{leader.name}</bdi> <b>{leader.points}</b>
        </span>
      )}
    </p>
  );
}

/** For somebody who plays along: their points, and the way to a seat. */
export function OwnPlace() {
  const { state, room, ask } = useTable();
  const { own, points: latest = 0, size = 0 } = state.crowd ?? {};
  const { points, place } = useUnspoilt({ points: latest, place: own?.place });
  if (!own) return null;
  const { free_seats, settings } = state.table;
  const maySit = inCrowd(state) && free_seats && !own.held && !settings.approve && !settings.locked && !room;
  const started = state.view !== null || Boolean(state.table.room?.tables.length);
  const total = Math.max(size, place ?? 0);
  return (
    <>
      <p class="own-place">
        <span>
          <Icon name="crowd" label={t`In the crowd:`} /> <bdi>{own.name}</bdi>
        </span>
        {state.view && (
          <b key={points} class="points">
            {plural(points, { one: "# point", other: "# points" })}
          </b>
        )}
        {state.view && points > 0 && <span>{t`place ${{ place: place ?? 0 }} of ${total}`}</span>}
      </p>
      {own.held && started && (
        <p class="notice">
          {t`The host has yet to allow your name.`} {state.view && t`You can play along meanwhile.`}
        </p>
      )}
      {maySit ? (
        <div class="notice">
          <span>{t`A seat is free.`}</span>
          <Button
            primary
            onClick={() => ask({ type: "reseat", member: state.member ?? 0 })}
          >{t`Take it`}</Button>
        </div>
      ) : null}
    </>
  );
}

export function CrowdInLobby() {
  const { state, locals, head, guests, ask } = useTable();
  const size = state.crowd?.size ?? 0;
  const [alone] = locals.length === 1 ? locals : [];
  const allowed = guests?.crowd.some(({ held }) => !held);
  return (
    <>
      <p class="crowd-size">
        <Icon name="crowd" />{" "}
        {plural(size, { one: "# more plays along in the crowd", other: "# more play along in the crowd" })}
      </p>
      {head && allowed && (
        <div class="row">
          <Button onClick={() => ask({ type: "rotate" }, head)}>{t`Rotate the seats`}</Button>
          <Button onClick={() => ask({ type: "amend", settings: { room: true, days: false } }, head)}>
            {t`Split into tables`}
          </Button>
        </div>
      )}
      {alone && alone.id !== state.pulse.head && alone.seat !== null && (
        <Button onClick={() => ask({ type: "reseat", member: alone.id, seated: false }, alone)}>
          {t`Give my seat to the crowd`}
        </Button>
      )}
    </>
  );
}
