import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { play } from "../../../browser/sound";
import type { PadEntry } from "../../../generated/krazywordz";
import type { RoundProps } from "../../../pad/game";
import { PlayerName } from "../../../pad/PlayerName";
import { inTurn, named, nextRound } from "../../../pad/sheet";
import { Button, useTooSoon } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { seatColour, Token } from "../../../ui/Token";
import { languageOf } from "../language";
import { TopicText } from "../topics/Topic";
import { AskTheReferee } from "./Referee";

export interface Draft extends Required<PadEntry> {
  /** Which word is up, counted from the starting player's. */
  step: number;
}

const toggled = (seats: number[], seat: number) =>
  seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat].sort();

/** The words one by one, in the order in which they are revealed. */
export function RoundForm({ editor, round, draft, setDraft, save }: RoundProps<Draft>) {
  const { sheet } = editor;
  const { right, fouls } = draft;
  const correcting = round < nextRound(sheet);
  // Leafing through a saved round is no change to it.
  const [leafed, leafTo] = useState(0);
  const step = correcting ? leafed : draft.step;
  const order = inTurn(sheet, round);
  const maker = order[step] ?? 0;
  const name = sheet.players[maker];
  const guessers = right[maker] ?? [];
  const foul = fouls.includes(maker);
  const last = step === order.length - 1;
  const topic = !correcting && sheet.deal?.laid_out && sheet.deal.secrets?.[maker];
  const turnTo = (step: number) => (correcting ? leafTo(step) : setDraft({ ...draft, step }));
  // Each word's buttons are where the last one's were, and the last word's is Score it.
  const tooSoon = useTooSoon(step);
  const tick = (seat: number) => {
    play("tap");
    setDraft({ ...draft, right: right.with(maker, toggled(guessers, seat)) });
  };
  return (
    <div class="screen pad-narrow">
      <Scroll class="pad-stack" label={t`The guesses`}>
        <ol class="pad-words" aria-label={t`Whose word`}>
          {order.map((seat, index) => (
            <li key={seat}>
              <button
                type="button"
                aria-label={t`${{ name: named(sheet, seat) }}’s word`}
                aria-current={index === step}
                onClick={() => turnTo(index)}
              >
                <Token seat={seat} />
              </button>
            </li>
          ))}
        </ol>
        <div class="pad-headline" style={seatColour(maker)} role="status">
          <h2>
            <Trans>
              Who guessed <bdi>{name}</bdi>’s word?
            </Trans>
          </h2>
        </div>
        <section class="panel">
          {topic && (
            <Truth
              key={topic}
              topic={topic}
              from={languageOf(sheet.options)}
              number={(sheet.deal?.layout?.indexOf(topic) ?? 0) + 1}
            />
          )}
          <div class="pad-picks">
            {order
              .filter((seat) => seat !== maker)
              .map((seat) => (
                <button
                  key={seat}
                  type="button"
                  class="pad-pick"
                  style={seatColour(seat)}
                  aria-pressed={guessers.includes(seat)}
                  onClick={() => tick(seat)}
                >
                  <PlayerName players={sheet.players} seat={seat} />
                  {guessers.includes(seat) && <Icon name="check" />}
                </button>
              ))}
          </div>
          <p class={foul ? "bad" : "quiet"}>
            {foul ? t`A foul: this word earns nobody anything.` : t`Tick everyone who got it right.`}
          </p>
        </section>
        <div class="row">
          <AskTheReferee editor={editor} />
          <Button onClick={() => setDraft({ ...draft, fouls: toggled(fouls, maker) })}>
            {foul ? t`Allow it` : t`Call a foul`}
          </Button>
        </div>
      </Scroll>
      <div class="actions">
        {step > 0 && (last || !correcting) && (
          <Button off={tooSoon} onClick={() => turnTo(step - 1)}>
            {t`Previous`}
          </Button>
        )}
        {!last && (
          <Button primary={!correcting} off={tooSoon} onClick={() => turnTo(step + 1)}>
            {t`Next word`}
          </Button>
        )}
        {(last || correcting) && (
          <Button primary off={tooSoon || editor.saving} onClick={save}>
            {t`Score it`}
          </Button>
        )}
      </div>
    </div>
  );
}

function Truth({ topic, from, number }: { topic: string; from: string; number: number }) {
  const [turned, setTurned] = useState(false);
  return (
    <button type="button" class="topic-card pad-truth" aria-live="polite" onClick={() => setTurned(!turned)}>
      {turned ? (
        <b key={topic}>
          {`${number}. `}
          <TopicText topic={topic} from={from} />
        </b>
      ) : (
        t`Turn over its topic`
      )}
    </button>
  );
}
