import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import type { Earned, KrazyWordzView } from "../../../generated/krazywordz";
import type { MemberInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { seatColour } from "../../../ui/Token";
import { useHidden, useView } from "../view";

/** What each finished round gave, and why. Secret totals are shown only to their owners. */
export function Scores() {
  const { state, locals, stateOf } = useTable();
  const { earned, phase, round, seat } = useView();
  const laidOpen = Boolean(useHidden());
  const [peek, setPeek] = useState<{ member: MemberInfo; round: number } | null>(null);
  const { pause } = state.pulse;
  // The rules have counted the last word, and at the end opened every total, before the table has seen it.
  const counting = pause && pause.name !== "points" && phase !== "reveal";
  const open = laidOpen || Boolean(state.table.options.open_totals) || (state.finished && !pause);
  const sheet = (owner: number, all = earned) => (
    <Sheet key={owner} seat={owner} rounds={all[owner]?.slice(0, counting ? -1 : undefined) ?? []} />
  );
  const rule = (
    <p class="quiet small">{t`A right guess gives 1 point to the guesser, and 1 to the word’s maker.`}</p>
  );
  if (open)
    return (
      <>
        {earned.map((_, owner) => sheet(owner))}
        {rule}
      </>
    );

  const people = locals.filter((member) => member.seat !== null);
  const shared = locals.length > 1;
  const holder = peek?.round === round ? stateOf(peek.member) : undefined;
  const own = (holder ?? (shared ? undefined : state))?.view as KrazyWordzView | undefined;
  return (
    <>
      <p>
        <Icon name="lock" /> {t`Totals are secret until the end.`}{" "}
        {(people.length > 0 || seat !== null) && t`You can see only your own.`}
      </p>
      {own && own.seat !== null && sheet(own.seat, own.earned)}
      {holder ? (
        <Button primary onClick={() => setPeek(null)}>
          {t`Hide my total`}
        </Button>
      ) : (
        shared &&
        people.map((member) => {
          const { name } = member;
          return (
            <ConfirmButton
              key={member.id}
              sure={t`Nobody peeking? Show me`}
              onClick={() => setPeek({ member, round })}
            >
              <Trans>
                I’m <bdi>{name}</bdi>
              </Trans>
            </ConfirmButton>
          );
        })
      )}
      {rule}
    </>
  );
}

function Sheet({ seat, rounds }: { seat: number; rounds: Earned[] }) {
  const total = rounds.reduce((sum, { for_word, for_guesses }) => sum + for_word + for_guesses, 0);
  return (
    <section class="earnings" style={seatColour(seat)}>
      <h3 class="plate">
        <Player seat={seat} />
        <b class="chip">{plural(total, { one: "# point", other: "# points" })}</b>
      </h3>
      {rounds.length ? (
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Round`}</th>
              <th scope="col">{t`Own word`}</th>
              <th scope="col">
                {t({ message: "Guesses", comment: "Heads a narrow column: points for guessing." })}
              </th>
            </tr>
          </thead>
          <tbody>
            {rounds.map(({ word, foul, for_word, for_guesses }, index) => (
              <tr key={index}>
                <th scope="row">
                  {index + 1}. <bdi>{word}</bdi>
                </th>
                <td>{foul ? t`Foul: 0` : for_word}</td>
                <td>{for_guesses}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="quiet">{t`A round counts once all its words are revealed.`}</p>
      )}
    </section>
  );
}
