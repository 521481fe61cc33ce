import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useRef, useState } from "preact/hooks";
import { useKeptDraft } from "../../../browser/drafts";
import type { MemberInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Button, ConfirmButton, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { keepInSight } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";

type Edit = (slips: string[]) => string[];

const invitation = () =>
  t({
    message: "Slip in a secret one. It’s sure to come up.",
    comment: "Under the heading Topics: add a topic of your own.",
  });

/** A request holds all of a person's slips, so each edit waits for the one before. They all show at once. */
function useSlips() {
  const { stateOf, ask } = useTable();
  const [pending, setPending] = useState<{ member: number; edit: Edit }[]>([]);
  const last = useRef(Promise.resolve(true));
  const saved = (member: MemberInfo) => stateOf(member)?.slips ?? [];
  return {
    shown: (member: MemberInfo) =>
      pending.reduce((slips, next) => (next.member === member.id ? next.edit(slips) : slips), saved(member)),
    /** How many came with a seat that was handed over. They are played, but not shown. */
    sealed(member: MemberInfo) {
      const count = stateOf(member)?.table.members.find(({ id }) => id === member.id)?.slips ?? 0;
      return count - saved(member).length;
    },
    change(member: MemberInfo, edit: Edit) {
      const mine = { member: member.id, edit };
      setPending((all) => [...all, mine]);
      last.current = last.current
        .then(() => ask({ type: "slip", items: edit(saved(member)) }, member))
        .finally(() => setPending((all) => all.filter((other) => other !== mine)));
      return last.current;
    },
  };
}

/** Everybody's blank cards. On a shared device each person opens their own. */
export function Slips() {
  const { state, locals, host, ask } = useTable();
  const slips = useSlips();
  const [opened, open] = useState<number | null>(null);
  const alone = locals.length === 1 ? locals[0] : undefined;
  const writer = locals.find(({ id }) => id === opened);
  const name = writer?.name;
  const others = state.table.members.filter((member) => member !== alone && member.slips > 0);
  return (
    <div class="slips">
      {alone ? (
        <SlipBox key={alone.id} member={alone} slips={slips} />
      ) : (
        <>
          <p>{invitation()}</p>
          <div class="row">
            {locals.map(({ id, name }) => (
              <ConfirmButton key={id} sure={t`Nobody peeking?`} onClick={() => open(id)}>
                <Trans>
                  I’m <bdi>{name}</bdi>
                </Trans>
              </ConfirmButton>
            ))}
          </div>
        </>
      )}
      {state.table.settings.approve && !host && (
        <p class="quiet small">{t`The host reads each one first.`}</p>
      )}
      <ul>
        {others.map(({ id, name, slips: count }) => (
          <li key={id} class="quiet">
            <span>
              <Plural
                value={count}
                one={
                  <Trans>
                    <bdi>{name}</bdi> slipped in #
                  </Trans>
                }
                other={
                  <Trans>
                    <bdi>{name}</bdi> slipped in #
                  </Trans>
                }
              />
            </span>
            {host && (
              <ConfirmButton
                label={t`Take out ${name}’s topics`}
                sure={t`Sure?`}
                onClick={() => ask({ type: "clear_slips", member: id }, host)}
              >
                <Icon name="close" />
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
      {writer && !alone && (
        <Dialog
          title={
            <span>
              <Trans>
                <bdi>{name}</bdi>’s secret topics
              </Trans>
            </span>
          }
          onClose={() => open(null)}
        >
          <SlipBox member={writer} slips={slips} />
          <Button primary onClick={() => open(null)}>
            {t`Done. Hide them`}
          </Button>
        </Dialog>
      )}
    </div>
  );
}

function SlipBox({ member, slips }: { member: MemberInfo; slips: ReturnType<typeof useSlips> }) {
  const { code } = useTable().state.table;
  const [typed, setTyped] = useKeptDraft(`krazywordz.slip.${code}.${member.id}`, "");
  const box = useRef<HTMLInputElement>(null);
  const shown = slips.shown(member);
  const sealed = slips.sealed(member);
  const add = async (event: Event) => {
    event.preventDefault();
    const topic = typed.trim().replace(/\s+/g, " ");
    if (!topic) return;
    setTyped(undefined);
    const taken = await slips.change(member, (all) => [...new Set([...all, topic])]);
    if (!taken && !box.current?.value) setTyped(typed);
  };
  const takeOut = (topic: string) => slips.change(member, (all) => all.filter((other) => other !== topic));
  return (
    <form class="slip-box" onSubmit={add}>
      <label for="slip">{invitation()}</label>
      <div class="entry">
        <input
          ref={box}
          id="slip"
          class="text-box"
          placeholder={t({ message: "Gran’s secret sauce", comment: "An example of a player’s own topic." })}
          autocomplete="off"
          value={typed}
          onFocus={keepInSight}
          onInput={(event) => setTyped(event.currentTarget.value || undefined)}
        />
        <Button submit off={!typed.trim()}>
          {t`Add`}
        </Button>
      </div>
      <ul>
        {shown.map((topic) => (
          <li key={topic}>
            <bdi>{topic}</bdi>
            {sealed > 0 && shown.length === 1 ? (
              <ConfirmButton
                label={t`Take out ${topic}`}
                sure={t`The hidden ones too?`}
                onClick={() => takeOut(topic)}
              >
                <Icon name="close" />
              </ConfirmButton>
            ) : (
              <IconButton icon="close" label={t`Take out ${topic}`} onClick={() => takeOut(topic)} />
            )}
          </li>
        ))}
        {sealed > 0 && (
          <li class="quiet">
            <span>
              {plural(sealed, {
                one: "# from before this seat moved, hidden but still in",
                other: "# from before this seat moved, hidden but still in",
              })}
            </span>
            <ConfirmButton
              label={t`Take out all my topics`}
              sure={t`All of yours?`}
              onClick={() => slips.change(member, () => [])}
            >
              <Icon name="close" />
            </ConfirmButton>
          </li>
        )}
      </ul>
    </form>
  );
}
