import { useEffect, useRef, useState } from "preact/hooks";
import type { Secrets } from "../../generated/krazywordz";
import { ConfirmButton } from "../../kit/Button";
import { Scroll } from "../../kit/Dialog";
import { keepInSight } from "../../kit/fields";
import { Icon } from "../../kit/Icon";
import { announce } from "../../kit/messages";
import { namesAt, useTable, waitingSeats } from "../../table/context";
import { useDraft, useMove } from "../../table/moves";
import { Prompt } from "../../table/Prompt";
import { Builder } from "./Builder";
import { type Pieces, spell } from "./spelling";
import { useView } from "./view";
import { WordBoards } from "./WordBoards";

const SETTLE_MS = 350;
const BLANK: { pieces: Pieces; say?: string } = { pieces: [] };

export function Making() {
  const { state } = useTable();
  const { secrets, words, seat } = useView();
  if (secrets && seat !== null && words[seat] === null) return <Inventing key={seat} secrets={secrets} />;
  const thinkers = waitingSeats(state);
  const waiting = thinkers.length > 2 ? `${thinkers.length} more words` : namesAt(state, thinkers);
  return (
    <div class="screen">
      <Prompt>
        {secrets && thinkers.length
          ? `Your word is in. No hints! Waiting for ${waiting}.`
          : "Everyone is inventing a word for their secret topic."}
      </Prompt>
      <Scroll class="waiting" label="The words so far">
        {secrets && <SecretTopic topic={secrets.topic} />}
        <WordBoards />
      </Scroll>
    </div>
  );
}

function SecretTopic({ topic }: { topic: string }) {
  return (
    <p class="topic-card secret">
      <small>
        <Icon name="lock" /> Your secret topic
      </small>
      <b>{topic}</b>
    </p>
  );
}

/** The referee's objection to a word, asked for once the player stops changing it. */
function useObjection(word: string): string | null {
  const { request } = useTable();
  const [verdict, setVerdict] = useState({ word: "", objection: null as string | null });
  useEffect(() => {
    let current = true;
    const check = async () => {
      const answer = await request({ type: "check", move: { type: "word", word } }).catch(() => null);
      if (current && answer?.type === "verdict") setVerdict({ word, objection: answer.objection });
    };
    const timer = word ? setTimeout(check, SETTLE_MS) : 0;
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [word]);
  return verdict.word === word ? verdict.objection : null;
}

function Inventing({ secrets: { topic, rack } }: { secrets: Secrets }) {
  const { seat } = useView();
  const [draft, setDraft] = useDraft(BLANK);
  const [send, busy] = useMove();
  const word = spell(draft.pieces, rack).trim();
  const objection = useObjection(word);
  const sayBox = useRef<HTMLInputElement>(null);
  const askHowToSay = () => {
    setDraft({ ...draft, say: "" });
    requestAnimationFrame(() => sayBox.current?.focus());
  };
  useEffect(() => announce(`Your secret topic: ${topic}.`), [topic]);
  return (
    <div class="screen">
      <Prompt>Make up a word for your topic.</Prompt>
      <Scroll class="making" label="Your word">
        <div class="workbench">
          <SecretTopic topic={topic} />
          <Builder rack={rack} pieces={draft.pieces} onChange={(pieces) => setDraft({ ...draft, pieces })} />
          {draft.say === undefined ? (
            <button type="button" class="plain saying" onClick={askHowToSay}>
              <Icon name="speak" /> Add how to say it
            </button>
          ) : (
            <input
              ref={sayBox}
              class="text-box saying"
              aria-label="Say it like"
              placeholder="Say it like… (secret until the reveal)"
              maxLength={40}
              autocomplete="off"
              value={draft.say}
              onFocus={keepInSight}
              onInput={(event) => setDraft({ ...draft, say: event.currentTarget.value })}
            />
          )}
        </div>
        <WordBoards except={seat} />
      </Scroll>
      <div class="actions">
        <p class="objection bad" role="status">
          {objection}
        </p>
        <ConfirmButton
          key={word}
          primary
          off={!word || busy || objection !== null}
          sure="It’s final. Hand it in?"
          onClick={() => send({ type: "word", word, say: draft.say?.trim() || undefined })}
        >
          Hand in my word
        </ConfirmButton>
      </div>
    </div>
  );
}
