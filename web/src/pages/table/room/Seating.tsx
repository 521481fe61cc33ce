import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { MemberInfo } from "../../../generated/protocol";
import { useOutline } from "../../../net/about";
import { isAway, memberById, useTable } from "../../../table/context";
import { Button } from "../../../ui/Button";
import { Stepper } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { ShareDialog } from "../ShareDialog";

/** The room's lobby: who is here, and who will sit with whom. The host taps two people to swap them. */
export function Seating() {
  const { state, locals, host, ask } = useTable();
  const [picked, pick] = useState<number | null>(null);
  const [sharing, setSharing] = useState(false);
  const most = useOutline(state.table.game)?.most_players ?? 0;
  const { room, members } = state.table;
  if (!room) return null;
  const { plan, final, fewest_tables, most_tables } = room;
  const people = members.filter(({ seat }) => seat !== null);
  const count = plan.length || fewest_tables;
  const mix = (count: number) => ask({ type: "arrange", count }, host);
  const byHand = (tables: number[][]) => {
    pick(null);
    ask({ type: "arrange", tables }, host);
  };
  const movable = host && !final && plan.length > 1;
  const chosen = movable && plan.flat().includes(picked ?? 0) ? picked : null;
  const tap = (id: number) => {
    if (chosen === null || chosen === id) return pick(chosen === id ? null : id);
    byHand(plan.map((table) => table.map((one) => (one === id ? chosen : one === chosen ? id : one))));
  };
  const moveTo = (target: number[], id: number) =>
    byHand(plan.map((table) => (table === target ? [...table, id] : table.filter((one) => one !== id))));
  const person = (member?: MemberInfo) => {
    if (!member) return null;
    const name = (
      <>
        <bdi>{member.name}</bdi>
        {isAway(state, member) && <Icon name="away" label={t`away`} />}
      </>
    );
    return (
      <li key={member.id} data-own={locals.includes(member)}>
        {movable ? (
          <button type="button" aria-pressed={member.id === chosen} onClick={() => tap(member.id)}>
            {name}
          </button>
        ) : (
          <span>{name}</span>
        )}
      </li>
    );
  };
  return (
    <div class="panel seating" data-many={people.length > 36}>
      <h2>
        {final ? t`The final` : t`Players`} <span class="quiet">{!final && people.length}</span>
      </h2>
      {plan.length ? (
        <div class="planned">
          {plan.map((table, index) => (
            <section key={index} aria-label={t`Table ${{ code: index + 1 }}`}>
              {!final && <h3>{t`Table ${{ code: index + 1 }}`}</h3>}
              <ul class="names">{table.map((id) => person(memberById(state, id)))}</ul>
              {chosen !== null && !table.includes(chosen) && table.length < most && (
                <Button onClick={() => moveTo(table, chosen)}>{t`Move here`}</Button>
              )}
            </section>
          ))}
        </div>
      ) : (
        <ul class="names">{people.map(person)}</ul>
      )}
      <p class="quiet small">
        {final
          ? t`Everybody else is its crowd, and guesses along.`
          : movable
            ? t`Tap two people to swap them.`
            : !plan.length &&
              count > 1 &&
              plural(count, {
                one: "You will play at # table.",
                other: "You will be split by chance into # tables.",
              })}
      </p>
      {host && !final && (
        <Stepper
          label={t`Tables`}
          fewer={t`Fewer tables`}
          more={t`More tables`}
          value={count}
          least={fewest_tables}
          most={most_tables}
          onChange={mix}
        />
      )}
      {locals.length > 0 && (
        <div class="row">
          {host && people.length > 0 && (
            <Button onClick={() => mix(final ? fewest_tables : Math.min(count, most_tables))}>
              <Icon name="shuffle" /> {plan.length ? t`Mix the tables` : t`Seat them now`}
            </Button>
          )}
          {!host?.sits_out && (
            <Button onClick={() => setSharing(true)}>
              <Icon name="plus" /> {t`Share this device`}
            </Button>
          )}
        </div>
      )}
      {sharing && <ShareDialog onClose={() => setSharing(false)} />}
    </div>
  );
}
