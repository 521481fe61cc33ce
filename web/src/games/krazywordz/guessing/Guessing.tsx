import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useLayoutEffect } from "preact/hooks";
import type { Secrets } from "../../../generated/krazywordz";
import { Actions } from "../../../table/Actions";
import { useLastMoment } from "../../../table/clock";
import { useTable, waitingSeats } from "../../../table/context";
import { useDraft } from "../../../table/moves";
import { Prompt } from "../../../table/Prompt";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { Token } from "../../../ui/Token";
import { HiddenInfo } from "../HiddenInfo";
import { Names } from "../Names";
import { useShow } from "../showPart";
import { ReadAloud } from "../topics/ReadAloud";
import { Topic } from "../topics/Topic";
import { useHidden, useView } from "../view";
import { WordBoards } from "../WordBoards";
import { Board } from "./Board";
import { useLocking } from "./locking";

export function Guessing() {
  const { tv } = useTable();
  const { secrets, seat, topics, language, phase } = useView();
  const hidden = useHidden();
  if (secrets && seat !== null && phase === "guess")
    return <Matching key={seat} seat={seat} secrets={secrets} />;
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
              {!tv && <ReadAloud topic={topic} from={language} number={index + 1} />}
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
  const show = useShow();
  const still = Boolean(replay);
  const { words, topics } = useView();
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
      {show && <show.Tips moment="guess" />}
      <Board
        makers={makers}
        numbers={numbers}
        picked={picked}
        ownNumber={secrets.number}
        swap={Boolean(locked)}
        onChange={setDraft}
      />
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
