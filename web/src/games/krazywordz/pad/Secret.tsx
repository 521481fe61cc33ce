import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "preact/hooks";
import { useRestoreFocus } from "../../../browser/page";
import type { PadEditor } from "../../../pad/editor";
import { named } from "../../../pad/sheet";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { announce } from "../../../ui/messages";
import { Token } from "../../../ui/Token";
import { languageOf } from "../language";
import { Whisper } from "../topics/ReadAloud";
import { TopicText } from "../topics/Topic";
import { Referee } from "./Referee";

interface Props {
  editor: PadEditor;
  seat: number;
  topic: string;
  /** Its number, once the topics are laid out. */
  number?: number;
  done: () => void;
  skip: () => void;
}

/** One player's topic, behind a curtain. */
export function Secret({ editor, seat, topic, number, done, skip }: Props) {
  const [looking, setLooking] = useState(false);
  const name = editor.sheet.players[seat];
  const from = languageOf(editor.sheet.options);
  useRestoreFocus();
  useEffect(() => announce(t`Pass to ${{ name: named(editor.sheet, seat) }}.`), [name]);
  if (!looking) {
    return (
      <div class="curtain">
        <Token seat={seat} />
        <h2>
          <Trans>
            Pass to <bdi>{name}</bdi>
          </Trans>
        </h2>
        <p>{t`A secret topic is waiting. No peeking, the rest of you!`}</p>
        <ConfirmButton primary sure={t`All alone? Show me`} onClick={() => setLooking(true)}>
          <Trans>
            I’m <bdi>{name}</bdi>
          </Trans>
        </ConfirmButton>
        <Button onClick={skip}>{t`Not now`}</Button>
      </div>
    );
  }
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack pad-secret" label={t`Your secret`}>
        <p class="topic-card">
          <span>
            <Trans comment="The topic follows unchanged, as a heading, so it cannot take a case.">
              <bdi>{name}</bdi>, invent a word for
            </Trans>
          </span>
          <b>
            <TopicText topic={topic} from={from} />
          </b>
          <Whisper topic={topic} from={from} />
          {number && <span>{t`It’s number ${number}. Put that card under your board.`}</span>}
        </p>
        <section class="panel">
          <p>{t`Got a word already? See if it’s allowed.`}</p>
          <Referee editor={editor} topic={topic} />
        </section>
      </Scroll>
      <div class="actions">
        <Button primary onClick={done}>
          {t`Got it. Hide it!`}
        </Button>
      </div>
    </div>
  );
}
