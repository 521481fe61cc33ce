import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { said } from "../../../browser/messages";
import { play } from "../../../browser/sound";
import type { PadAnswer, PadQuestion } from "../../../generated/krazywordz";
import type { Refusal } from "../../../net/api";
import type { PadEditor } from "../../../pad/editor";
import { nextRound } from "../../../pad/sheet";
import { usePadDraft } from "../../../pad/stored";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { keepInSight } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Sentence } from "../../../ui/Sentence";
import { QUESTION_LENGTH } from "../limits";

export function AskTheReferee({ editor }: { editor: PadEditor }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button onClick={() => setAsking(true)}>
        <Icon name="help" /> {t`Real word?`}
      </Button>
      {asking && (
        <Dialog title={t`Is that a real word?`} onClose={() => setAsking(false)}>
          <Referee editor={editor} />
        </Dialog>
      )}
    </>
  );
}

/** Judges a word. Without a `topic` it offers a box for one. */
export function Referee({ editor, topic }: { editor: PadEditor; topic?: string }) {
  // A word is kept until it is judged, and a secret one only behind its own topic's curtain.
  const [kept, keep] = usePadDraft<PadQuestion>(editor.sheet, `word.${topic ?? nextRound(editor.sheet)}`);
  const [question, setQuestion] = useState(kept ?? { word: "", topic: topic ?? "" });
  const [ruling, setRuling] = useState<Partial<PadAnswer> | null>(null);
  const latest = useRef(question);
  latest.current = question;
  const box = (field: "word" | "topic") => ({
    value: question[field],
    autocomplete: "off",
    maxLength: QUESTION_LENGTH,
    onFocus: keepInSight,
    onInput: (event: Event) => {
      const typed = { ...question, [field]: (event.currentTarget as HTMLInputElement).value };
      setQuestion(typed);
      keep(typed);
      setRuling(null);
    },
  });
  const judge = async (event: Event) => {
    event.preventDefault();
    const answer: Partial<PadAnswer> = await editor
      .ask<PadAnswer>(question)
      .catch((refusal: Refusal) => ({ reason: refusal.message }));
    if (latest.current !== question) return;
    setRuling(answer);
    if (answer.allowed !== undefined) keep(undefined);
    // A sound would tell the room about a word that is still secret.
    if (!topic) play(answer.allowed ? "right" : "wrong");
  };
  return (
    <form class="name-form" onSubmit={judge}>
      {!topic && (
        <input
          class="text-box"
          aria-label={t`Its topic (optional)`}
          placeholder={t`Its topic (optional)`}
          {...box("topic")}
        />
      )}
      <div class="entry">
        <input
          class="text-box code-box"
          aria-label={t`The word`}
          placeholder={t`The word`}
          autocapitalize="characters"
          // The lower-case prop sets a boolean property, to which "off" means true.
          autoCorrect="off"
          spellcheck={false}
          autofocus={!topic}
          {...box("word")}
        />
        <Button primary={!topic} submit off={!question.word.trim()}>
          {t({ message: "Check", comment: "A button: ask the referee about a word." })}
        </Button>
      </div>
      <div role="status">
        {ruling && (
          <p class="ruling" data-allowed={ruling.allowed}>
            {ruling.allowed !== undefined && <b>{ruling.allowed ? t`Allowed!` : t`Not allowed`}</b>}
            <span>
              <Sentence keep={[question.word.trim().toUpperCase()]}>
                {said(ruling.reason ?? "", ruling.wording)}
              </Sentence>
            </span>
          </p>
        )}
      </div>
    </form>
  );
}
