import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { play } from "../../../browser/sound";
import { useGuess, useQuestion, useSendGuess } from "../../../crowd/guessing";
import type { Layout } from "../../../generated/knuknfutz";
import type { QuestionInfo } from "../../../generated/protocol";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { ReactionButtons } from "../../../table/Reactions";
import { Button } from "../../../ui/Button";
import { nameAt } from "../../../ui/format";
import { Sentence } from "../../../ui/Sentence";
import { useView } from "../view";

export const backfireName = (number: number) => (number ? t`It backfires` : t`It pays off`);

/** The crowd's part: who takes the round and, once somebody is out, whether that was wise. */
export function Predicting({ layout }: { layout: Layout }) {
  const question = useQuestion();
  return question && <Choices key={question.prompt} question={question} layout={layout} />;
}

function Choices({ question, layout }: { question: QuestionInfo; layout: Layout }) {
  const { state } = useTable();
  const chosen = useGuess(question.name, useView().round)?.[0] ?? null;
  const send = useSendGuess(question);
  const [changing, setChanging] = useState(false);
  const { out } = layout;
  const label = out === null ? (seat: number) => <Player seat={seat} /> : backfireName;
  const { worth } = question;
  const choose = (number: number) => {
    // The same pick again would be worth less by now.
    if (number !== chosen) send([number]);
    setChanging(false);
    play("card");
  };
  if (chosen !== null && !changing) {
    return (
      <section class="predicting" aria-label={t`Your prediction`}>
        <Button onClick={() => setChanging(true)}>
          <small>{t`You say`}</small> {label(chosen)}
        </Button>
        <ReactionButtons />
      </section>
    );
  }
  return (
    <section class="predicting" aria-label={t`Your prediction`} data-open="true">
      <p role="status">
        <b>
          <Sentence keep={state.players}>
            {out === null
              ? t`Who will have the lowest count?`
              : t`${{ name: nameAt(state, out) }} is out! Will it backfire?`}
          </Sentence>
        </b>{" "}
        {out === null && worth > 1
          ? t`Worth ${worth} now, and less later.`
          : plural(worth, { one: "Worth # point.", other: "Worth # points." })}
      </p>
      {(out === null ? layout.grids.map((_, seat) => seat) : [0, 1]).map((number) => (
        <Button key={number} primary={number === chosen} onClick={() => choose(number)}>
          {label(number)}
        </Button>
      ))}
    </section>
  );
}
