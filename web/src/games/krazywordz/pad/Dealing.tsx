import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useRestoreFocus } from "../../../browser/page";
import { padLink } from "../../../browser/routes";
import { play } from "../../../browser/sound";
import type { PadEditor } from "../../../pad/editor";
import { PlayerName } from "../../../pad/PlayerName";
import { inTurn, nextRound } from "../../../pad/sheet";
import { usePadDraft } from "../../../pad/stored";
import { ConfirmButton, StepButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Layout } from "./Layout";
import { Packs } from "./Packs";
import { AskTheReferee } from "./Referee";
import { Secret } from "./Secret";

export function Dealing({ editor }: { editor: PadEditor }) {
  const { secrets, layout, laid_out } = editor.sheet.deal ?? {};
  const [afresh, setAfresh] = useState(false);
  useRestoreFocus();
  if (!secrets || !layout || afresh) return <Packs editor={editor} dealt={() => setAfresh(false)} />;
  const dealt = { editor, secrets, layout, laidOut: Boolean(laid_out), again: () => setAfresh(true) };
  return <Dealt key={layout[0]} {...dealt} />;
}

interface Props {
  editor: PadEditor;
  secrets: string[];
  layout: string[];
  laidOut: boolean;
  again: () => void;
}

function Dealt({ editor, secrets, layout, laidOut, again }: Props) {
  const { sheet } = editor;
  const round = nextRound(sheet);
  const order = inTurn(sheet, round);
  // No topic comes up twice, so what has been seen of another deal matches nothing in this one.
  const [seen = [], setSeen] = usePadDraft<string[]>(sheet, "seen");
  const waiting = order.filter((seat) => !seen.includes(secrets[seat] ?? ""));
  const [holder, setHolder] = useState(laidOut ? undefined : waiting[0]);
  useRestoreFocus();
  if (holder !== undefined) {
    const topic = secrets[holder] ?? "";
    const done = () => {
      setSeen(secrets.filter((secret) => secret === topic || seen.includes(secret)));
      setHolder(laidOut ? undefined : waiting.find((seat) => seat !== holder));
    };
    return (
      <Secret
        key={holder}
        editor={editor}
        seat={holder}
        topic={topic}
        number={laidOut ? layout.indexOf(topic) + 1 : undefined}
        done={done}
        skip={() => setHolder(undefined)}
      />
    );
  }
  const layOut = async () => (await editor.change({ type: "lay_out" })) && play("swoosh");
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack" label={t`This round’s topics`}>
        <p class="prompt">
          {laidOut
            ? t`Which word is which? Put a number on each of the others’ words.`
            : t`Make your words! When they’re all on the table, show the list.`}
        </p>
        {laidOut && <Layout sheet={sheet} layout={layout} />}
        <section class="panel">
          <h2>{t`Forgotten your topic?`}</h2>
          <div class="pad-picks">
            {order.map((seat) => (
              <button key={seat} type="button" class="pad-pick" onClick={() => setHolder(seat)}>
                <PlayerName players={sheet.players} seat={seat} />
                <Icon
                  name={waiting.includes(seat) ? "lock" : "peek"}
                  label={waiting.includes(seat) ? t`not seen yet` : undefined}
                />
              </button>
            ))}
          </div>
        </section>
        <div class="row">
          <AskTheReferee editor={editor} />
          <ConfirmButton sure={t`New topics for all?`} onClick={again}>
            {t`Deal again`}
          </ConfirmButton>
        </div>
      </Scroll>
      <div class="actions">
        {laidOut ? (
          <StepButton primary onClick={() => location.replace(padLink(sheet.code, "round", round))}>
            {t`Score round ${round}`}
          </StepButton>
        ) : (
          <ConfirmButton primary sure={t`Is every word in?`} onClick={layOut}>
            {t`Show the list`}
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}
