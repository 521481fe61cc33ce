import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import type { Revealed } from "../../../generated/krazywordz";
import type { MemberInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Token } from "../../../ui/Token";
import { useView } from "../view";

/** Lets the other people void a word that got past the referee, or take that back. Shows how the vote stands. */
export function Foul({ word }: { word: Revealed }) {
  const key = `${useView().round - 1}.${word.maker}${word.foul ? ".back" : ""}`;
  return <Vote key={key} motionKey={key} word={word} />;
}

function Vote({ motionKey: key, word }: { motionKey: string; word: Revealed }) {
  const { state, locals, ask } = useTable();
  const [open, setOpen] = useState(false);
  const motion = state.table.motions.find((motion) => motion.key === key);
  const hasVoted = ({ id }: MemberInfo) => Boolean(motion?.in_favour.includes(id));
  const voters = locals.filter(({ seat, stand_in }) => seat !== null && seat !== word.maker && !stand_in);
  const [voter] = voters;
  const question = word.foul ? t`Undo foul?` : t`Foul?`;
  const call = word.foul ? t`Undo foul!` : t`Foul!`;
  const sure = word.foul ? t`Let it count?` : t`Void it?`;
  const count = motion ? ` ${t`${{ votes: motion.in_favour.length }} of ${{ needed: motion.needed }}`}` : "";
  const tally = (
    <>
      {count}
      {motion && " "}
      {state.table.members.filter(hasVoted).map(({ id, seat, name }) => (
        <Token key={id} seat={seat ?? 0} label={t`${name} voted`} />
      ))}
    </>
  );
  const second = (member: MemberInfo, on: boolean) => ask({ type: "second", motion: key, on }, member);
  return (
    <>
      <span class="foul" data-moved={Boolean(motion)}>
        {!voter ? (
          motion && (
            <b>
              {question}
              {tally}
            </b>
          )
        ) : locals.length > 1 ? (
          <Button onClick={() => setOpen(true)}>
            {question}
            {tally}
          </Button>
        ) : hasVoted(voter) ? (
          <Button label={`${call}${count}. ${t`Take back my vote`}`} onClick={() => second(voter, false)}>
            {call}
            {tally}
          </Button>
        ) : (
          <ConfirmButton sure={sure} onClick={() => second(voter, true)}>
            {question}
            {tally}
          </ConfirmButton>
        )}
      </span>
      {open && (
        <Dialog title={<Title {...word} />} onClose={() => setOpen(false)}>
          <p>{t`Each of you votes for yourself. It takes most of the other people.`}</p>
          {voters.map((member) => {
            const { name } = member;
            return hasVoted(member) ? (
              <Button key={member.id} onClick={() => second(member, false)}>
                <span>
                  <Trans>
                    <bdi>{name}</bdi> voted. Take it back
                  </Trans>
                </span>
              </Button>
            ) : (
              <ConfirmButton key={member.id} primary sure={sure} onClick={() => second(member, true)}>
                {word.foul ? (
                  <Trans>
                    I’m <bdi>{name}</bdi>, and I say it counts
                  </Trans>
                ) : (
                  <Trans>
                    I’m <bdi>{name}</bdi>, and I say foul
                  </Trans>
                )}
              </ConfirmButton>
            );
          })}
          {motion && (
            <p role="status">
              {t`Votes:`}
              {tally}
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

function Title({ word, foul }: Revealed) {
  return (
    <span>
      {foul ? (
        <Trans>
          Let <bdi>{word}</bdi> count?
        </Trans>
      ) : (
        <Trans>
          Is <bdi>{word}</bdi> a foul?
        </Trans>
      )}
    </span>
  );
}
