import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { said } from "../../../browser/messages";
import type { Secrets } from "../../../generated/krazywordz";
import type { Hint, Verdict } from "../../../generated/protocol";
import { Actions } from "../../../table/Actions";
import { useLastMoment } from "../../../table/clock";
import { useTable, waitingSeats } from "../../../table/context";
import { useDraft, useMove } from "../../../table/moves";
import { Prompt } from "../../../table/Prompt";
import { ConfirmButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { keepInSight } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { announce, toast } from "../../../ui/messages";
import { SAY_LENGTH } from "../limits";
import { Names } from "../Names";
import { useHouseRules } from "../Options";
import { useShow } from "../showPart";
import { Tiles, WithTiles } from "../Tiles";
import { Whisper } from "../topics/ReadAloud";
import { Topic } from "../topics/Topic";
import { readTopic } from "../topics/translations";
import { useView } from "../view";
import { WordBoards } from "../WordBoards";
import { Builder } from "./Builder";
import { type Pieces, spell } from "./spelling";

const DEBOUNCE_MS = 350;
const BLANK: { pieces: Pieces; say?: string } = { pieces: [] };

export function Making() {
  const { state, replay } = useTable();
  const { secrets, words, seat } = useView();
  if (secrets && seat !== null && words[seat] === null && (!replay || replay.demo))
    return <Inventing key={seat} secrets={secrets} />;
  const thinkers = waitingSeats(state);
  return (
    <div class="screen">
      <Prompt>
        {secrets && thinkers.length ? (
          <WaitingFor seats={thinkers} />
        ) : (
          t`Everyone is inventing a word for their secret topic.`
        )}
      </Prompt>
      <Scroll class="waiting" label={t`The words so far`}>
        {secrets && <SecretTopic topic={secrets.topic} />}
        {secrets && replay && <Tiles word={secrets.rack} />}
        <WordBoards />
      </Scroll>
    </div>
  );
}

function WaitingFor({ seats }: { seats: number[] }) {
  const count = seats.length;
  const names = <Names seats={seats} />;
  if (count <= 2) return <Trans>Your word is in. No hints! Waiting for {names}.</Trans>;
  return plural(count, {
    one: "Your word is in. No hints! Waiting for # more word.",
    other: "Your word is in. No hints! Waiting for # more words.",
  });
}

function SecretTopic({ topic }: { topic: string }) {
  const { replay } = useTable();
  const { language } = useView();
  return (
    <p class="topic-card secret">
      <small>
        <Icon name="lock" /> {t`Your secret topic`}
      </small>
      <b>
        <Topic topic={topic} />
      </b>
      {!replay && <Whisper topic={topic} from={language} />}
    </p>
  );
}

/** The referee's verdict on a move, asked for once the player stops changing it. */
function useVerdict(move: { word: string }): Verdict | null {
  const { request, state } = useTable();
  const [known, setKnown] = useState<{ asked: string; verdict: Verdict } | null>(null);
  const asked = JSON.stringify([move, state.table.settings.house]);
  useEffect(() => {
    let current = true;
    const check = async () => {
      const verdict = await request({ type: "check", move }).catch(() => null);
      if (current && verdict?.type === "verdict") setKnown({ asked, verdict });
    };
    const timer = move.word ? setTimeout(check, DEBOUNCE_MS) : 0;
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return known?.asked === asked ? known.verdict : null;
}

function Inventing({ secrets: { topic, rack } }: { secrets: Secrets }) {
  const { request, replay } = useTable();
  const show = useShow();
  const { seat, language } = useView();
  const [house] = useHouseRules();
  const [draft, setDraft] = useDraft(BLANK);
  const [spark, setSpark] = useState<Hint | null>(null);
  const [send, busy] = useMove();
  const move = { type: "word", word: spell(draft.pieces, rack).trim(), say: draft.say?.trim() || undefined };
  const verdict = useVerdict(move);
  useLastMoment(() => move.word && !verdict?.binding && send(move));
  const sayBox = useRef<HTMLInputElement>(null);
  const askHowToSay = () => {
    setDraft({ ...draft, say: "" });
    requestAnimationFrame(() => sayBox.current?.focus());
  };
  const askForSpark = () =>
    request({ type: "hint" }).then(
      (reply) => reply.type === "hint" && setSpark(reply),
      (refusal: Error) => toast(refusal.message),
    );
  const text = readTopic(topic, language)?.text;
  useEffect(() => {
    if (text && !replay) announce(t`Your secret topic: ${{ topic: text }}.`);
  }, [text]);
  return (
    <div class="screen">
      <Prompt>
        {busy ? (
          t`Your word is on its way.`
        ) : spark ? (
          <WithTiles text={said(spark.text, spark.wording)} />
        ) : (
          t`Make up a word. The others must guess your topic from it.`
        )}
      </Prompt>
      {show && <show.Tips moment="word" />}
      <Scroll class="making" label={t`Your word`}>
        <div class="workbench" inert={busy}>
          <SecretTopic topic={topic} />
          <Builder rack={rack} pieces={draft.pieces} onChange={(pieces) => setDraft({ ...draft, pieces })} />
          <div class="extras">
            {house.sparks && (
              <button type="button" class="plain" onClick={askForSpark}>
                <Icon name="spark" /> {spark ? t`Another idea` : t`Stuck?`}
              </button>
            )}
            {draft.say === undefined ? (
              <button type="button" class="plain" onClick={askHowToSay}>
                <Icon name="speak" /> {t`Add how to say it`}
              </button>
            ) : (
              <input
                ref={sayBox}
                class="text-box"
                aria-label={t`Say it like`}
                placeholder={t`Say it like… (secret until the reveal)`}
                maxLength={SAY_LENGTH}
                autocomplete="off"
                value={draft.say}
                onFocus={keepInSight}
                onInput={(event) => setDraft({ ...draft, say: event.currentTarget.value })}
              />
            )}
          </div>
        </div>
        <WordBoards except={seat} />
      </Scroll>
      <Actions>
        <p class="objection bad" role="status">
          {verdict?.objection && <WithTiles text={said(verdict.objection, verdict.wording)} />}
        </p>
        <ConfirmButton
          key={move.word}
          primary
          off={!move.word || busy || verdict?.binding}
          sure={t`It’s final. Hand it in?`}
          onClick={() => send(move)}
        >
          {verdict?.objection && !verdict.binding ? t`Hand it in anyway` : t`Hand in my word`}
        </ConfirmButton>
      </Actions>
    </div>
  );
}
