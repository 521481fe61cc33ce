import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useLayoutEffect } from "preact/hooks";
import { play } from "../../../browser/sound";
import type { Secrets } from "../../../generated/krazywordz";
import { Actions } from "../../../table/Actions";
import { useLastMoment } from "../../../table/clock";
import { useTable, waitingSeats } from "../../../table/context";
import { useDraft } from "../../../table/moves";
import { Prompt } from "../../../table/Prompt";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { announce } from "../../../ui/messages";
import { seatColour, Token } from "../../../ui/Token";
import { HiddenInfo } from "../HiddenInfo";
import { Names } from "../Names";
import { Tiles } from "../Tiles";
import { ReadAloud, Whisper } from "../topics/ReadAloud";
import { Topic } from "../topics/Topic";
import { useHidden, useView } from "../view";
import { WordBoards } from "../WordBoards";
import { useLocking } from "./locking";

export function Guessing() {
  const { locals, replay } = useTable();
  const { secrets, seat, topics, language } = useView();
  const hidden = useHidden();
  if (secrets && seat !== null) return <Matching key={seat} seat={seat} secrets={secrets} />;
  return (
    <div class="screen">
      <Prompt>{t`Which word goes with which topic? No thinking aloud!`}</Prompt>
      <Scroll class="guess-show" label={t`Words and topics`}>
        <WordBoards />
        <ol class="topics">
          {topics.map((topic, index) => (
            <li key={topic}>
              <span class="topic">
                <b class="number">{index + 1}</b> <Topic topic={topic} />
                {hidden && <Owner seat={hidden.findIndex(({ number }) => number === index + 1)} />}
              </span>
              {locals.length > 0 && !replay && <ReadAloud topic={topic} from={language} number={index + 1} />}
            </li>
          ))}
        </ol>
      </Scroll>
    </div>
  );
}

function Owner({ seat }: { seat: number }) {
  const { players } = useTable().state;
  return (
    <HiddenInfo>
      {seat < 0 ? (
        t({ message: "decoy", comment: "A topic that is nobody’s." })
      ) : (
        <Token seat={seat} label={players[seat]} />
      )}
    </HiddenInfo>
  );
}

function WaitingFor({ seats }: { seats: number[] }) {
  const count = seats.length;
  const names = <Names seats={seats} />;
  if (count <= 2) return <Trans>Guesses in! Waiting for {names}.</Trans>;
  return plural(count, {
    one: "Guesses in! Waiting for # other.",
    other: "Guesses in! Waiting for # others.",
  });
}

function Matching({ seat, secrets }: { seat: number; secrets: Secrets }) {
  const { state, replay } = useTable();
  const still = Boolean(replay);
  const { words, topics, language } = useView();
  const makers = words.flatMap((_, maker) => (maker === seat ? [] : [maker]));
  const [{ numbers, picked }, setDraft] = useDraft({
    numbers: secrets.guess ?? words.map(() => null),
    picked: still ? seat : (makers[0] ?? 0),
  });
  const { locked, sending, lock } = useLocking();
  const unmatched = makers.filter((maker) => numbers[maker] === null).length;
  const handedIn = String(locked) === String(numbers);
  const others = waitingSeats(state).filter((other) => other !== seat);
  const word = words[picked];
  const lockIn = {
    primary: true,
    off: unmatched > 0 || handedIn,
    onClick: () => lock(numbers),
  };

  // Once guesses are in, a change is sent at once: the last player may lock in at any moment.
  useLayoutEffect(() => {
    if (locked && !handedIn && !unmatched && !still) lock(numbers);
  }, [String(numbers)]);

  useLastMoment(() => {
    const spare = topics
      .map((_, index) => index + 1)
      .filter((n) => n !== secrets.number && !numbers.includes(n));
    const filled = numbers.map((number, maker) => (maker === seat ? null : (number ?? spare.pop() ?? null)));
    if (unmatched === makers.length) return;
    lock(filled);
    setDraft({ numbers: filled, picked });
  });

  const put = (number: number) => {
    // There is one card for each number, so it comes off any word that had it. Locked guesses swap, to stay whole.
    const swapped = locked ? (numbers[picked] ?? null) : null;
    const next = numbers.map((old, maker) => (maker === picked ? number : old === number ? swapped : old));
    const bare = makers.filter((maker) => next[maker] === null);
    const following = bare.find((maker) => maker > picked) ?? bare[0];
    setDraft({ numbers: next, picked: following ?? picked });
    play("card");
    announce(
      following === undefined
        ? t`Every word has a card.`
        : t`Next word: ${{ word: words[following]?.toLowerCase() ?? "" }}.`,
    );
  };

  return (
    <div class="screen">
      <Prompt>
        {handedIn ? (
          sending ? (
            t`Your guesses are on their way.`
          ) : (
            <WaitingFor seats={others} />
          )
        ) : unmatched ? (
          <Trans>
            Tap the topic that fits <bdi>{word}</bdi>.
          </Trans>
        ) : (
          t`Happy? Lock them in, or tap a word to change it.`
        )}
      </Prompt>
      <Scroll class="matching" label={t`Words and topics`}>
        <ul class="picks">
          {makers.map((maker) => (
            <li key={maker}>
              <button
                type="button"
                style={seatColour(maker)}
                aria-pressed={maker === picked}
                aria-disabled={still}
                onClick={() => setDraft({ numbers, picked: maker })}
              >
                <Token seat={maker} label={state.players[maker]} />
                <Tiles word={words[maker] ?? ""} />
                <b class="number" data-empty={numbers[maker] === null}>
                  {numbers[maker] ?? "?"}
                </b>
              </button>
            </li>
          ))}
        </ul>
        <ol class="topics">
          {topics.map((topic, index) => {
            const own = index + 1 === secrets.number;
            const maker = numbers.indexOf(index + 1);
            return (
              <li key={topic}>
                <button
                  type="button"
                  class="topic"
                  style={maker < 0 ? undefined : seatColour(maker)}
                  disabled={own}
                  aria-pressed={maker === picked}
                  aria-disabled={own || still}
                  onClick={() => still || put(index + 1)}
                >
                  <b class="number">{index + 1}</b> <Topic topic={topic} />
                  {own && (
                    <small>
                      <Icon name="lock" />{" "}
                      {t({ message: "yours", comment: "Marks the player’s own topic in the list." })}
                    </small>
                  )}
                  {maker >= 0 && (
                    <Token
                      seat={maker}
                      label={t`matched to ${{ word: words[maker]?.toLowerCase() ?? "" }}`}
                    />
                  )}
                </button>
                {!still &&
                  (own ? (
                    <Whisper topic={topic} from={language} />
                  ) : (
                    <ReadAloud topic={topic} from={language} number={index + 1} />
                  ))}
              </li>
            );
          })}
        </ol>
      </Scroll>
      <Actions>
        {others.length ? (
          <Button {...lockIn}>
            {handedIn
              ? sending
                ? t`Locking in…`
                : t`Locked in. You can still change`
              : locked
                ? t`Lock in my changes`
                : t`Lock in my guesses`}
          </Button>
        ) : (
          <ConfirmButton {...lockIn} sure={t`You’re last, so it’s final. Go?`}>
            {t`Lock in my guesses`}
          </ConfirmButton>
        )}
      </Actions>
    </div>
  );
}
