import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useGuess, useLastCall, useSendGuess } from "../../../crowd/guessing";
import type { QuestionInfo } from "../../../generated/protocol";
import { useLastMoment } from "../../../table/clock";
import { useTable } from "../../../table/context";
import { useDraft } from "../../../table/moves";
import { Prompt } from "../../../table/Prompt";
import { Board } from "../guessing/Board";
import { useView } from "../view";

/** The crowd matches every word. Guesses go in once they are whole, or at the last moment as far as they got. */
export function GuessingAlong({ question }: { question: QuestionInfo }) {
  const { onTheWay } = useTable();
  const { words, round } = useView();
  const sent = useGuess(question.name, round);
  const send = useSendGuess(question);
  const [draft, setDraft] = useDraft({ numbers: sent ?? words.map(() => null), picked: 0 }, question.prompt);
  const { numbers, picked } = draft;
  const whole = !numbers.includes(null);
  const handedIn = String(sent) === String(numbers);
  const lastCall = useLastCall();
  useLastMoment(() => handedIn || numbers.every((number) => number === null) || send(numbers), lastCall);
  const change = (next: typeof draft) => {
    setDraft(next);
    if ((sent || !next.numbers.includes(null)) && String(next.numbers) !== String(sent)) send(next.numbers);
  };
  const word = words[picked];
  return (
    <div class="screen">
      <Prompt up={!whole}>
        {!whole ? (
          <Trans>
            Tap the topic that fits <bdi>{word}</bdi>.
          </Trans>
        ) : !handedIn ? (
          t`That was not saved. Tap a topic to try again.`
        ) : onTheWay.some(({ type }) => type === "crowd_guess") ? (
          t`Your guesses are on their way.`
        ) : (
          t`Your guesses are in. You can change them until the reveal.`
        )}
      </Prompt>
      <Board makers={words.map((_, maker) => maker)} {...draft} swap={whole} onChange={change} />
    </div>
  );
}
