import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useTable } from "../../../table/context";
import { Button, ConfirmButton, IconButton } from "../../../ui/Button";
import { keepInSight } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";

/** A thousand rows would be no use to anybody. */
const AT_A_TIME = 40;
const FEW = 12;

/** The names and slips that wait for the host. "Allow all" means those on the screen that the filter passed. */
export function Waiting() {
  const { guests, head, ask } = useTable();
  const held = guests?.crowd.filter((guest) => guest.held) ?? [];
  const names = held.slice(0, AT_A_TIME);
  const slips = guests?.slips.slice(0, AT_A_TIME) ?? [];
  if (!names.length && !slips.length) return null;
  const plain = names.filter(({ filtered }) => !filtered).map(({ id }) => id);
  const count = plain.length + slips.length;
  const allow = (members: number[], slips: string[]) => ask({ type: "approve", members, slips }, head);
  return (
    <section class="waiting-list" aria-label={t`Waiting to be allowed`}>
      <h3>{t`Waiting to be allowed`}</h3>
      {count > 1 && (
        <Button
          primary
          onClick={() =>
            allow(
              plain,
              slips.map(({ text }) => text),
            )
          }
        >
          {count < names.length + slips.length ? t`Allow all but the rude ones` : t`Allow these ${count}`}
        </Button>
      )}
      <ul class="people">
        {names.map(({ id, name, filtered }) => (
          <li key={id}>
            <span class="who">
              <bdi>{name}</bdi>
              {filtered && <span class="tag bad">{t`may be rude`}</span>}
            </span>
            <IconButton icon="check" label={t`Allow ${name}`} onClick={() => allow([id], [])} />
            <IconButton
              icon="close"
              label={t`Refuse ${name}`}
              onClick={() => ask({ type: "remove", member: id }, head)}
            />
            <KeepOut id={id} name={name} />
          </li>
        ))}
        {slips.map(({ member, name: by, text: name }) => (
          <li key={`${member} ${name}`}>
            <span class="who">
              <bdi>“{name}”</bdi>
              <bdi class="tag">{by}</bdi>
            </span>
            <IconButton icon="check" label={t`Allow ${name}`} onClick={() => allow([], [name])} />
            <IconButton
              icon="close"
              label={t`Refuse ${name}`}
              onClick={() => ask({ type: "refuse_slip", member, text: name }, head)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function KeepOut({ id, name }: { id: number; name: string }) {
  const { head, ask } = useTable();
  return (
    <ConfirmButton
      label={t`Remove ${name} and keep them out`}
      sure={t`Keep out?`}
      onClick={() => ask({ type: "remove", member: id, keep_out: true }, head)}
    >
      <Icon name="lock" />
    </ConfirmButton>
  );
}

/** Players and crowd, to be moved between the two or put out. */
export function Everybody() {
  const { state, locals, guests, head, ask } = useTable();
  const [sought, seek] = useState("");
  const { members, room, free_seats } = state.table;
  const people = [
    ...members
      .filter((m) => !m.bot && !m.new_device && !locals.includes(m))
      .map((m) => ({ ...m, seated: true })),
    ...(guests?.crowd ?? []).filter(({ held }) => !held).map((guest) => ({ ...guest, seated: false })),
  ];
  if (!people.length) return null;
  const found = people.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()));
  const more = found.length - AT_A_TIME;
  return (
    <>
      <h3>{t`Guests`}</h3>
      {people.length > FEW && (
        <input
          class="text-box"
          aria-label={t`Find a name`}
          placeholder={t`Find a name`}
          value={sought}
          onFocus={keepInSight}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <ul class="people">
        {found.slice(0, AT_A_TIME).map(({ id, name, seated }) => {
          const reseat = () => ask({ type: "reseat", member: id, seated: !seated }, head);
          return (
            <li key={id}>
              <span class="who">
                <bdi>{name}</bdi>
                {!seated && <span class="tag">{t`crowd`}</span>}
              </span>
              {seated && !state.view && !room && (
                <IconButton icon="crowd" label={t`Move ${name} to the crowd`} onClick={reseat} />
              )}
              {!seated && Boolean(free_seats) && (
                <IconButton icon="plus" label={t`Give ${name} a seat`} onClick={reseat} />
              )}
              <ConfirmButton
                label={t`Remove ${name}`}
                sure={t`Remove?`}
                onClick={() => ask({ type: "remove", member: id }, head)}
              >
                <Icon name="close" />
              </ConfirmButton>
              <KeepOut id={id} name={name} />
            </li>
          );
        })}
      </ul>
      {more > 0 && <p class="quiet">{plural(more, { one: "And # more.", other: "And # more." })}</p>}
    </>
  );
}
