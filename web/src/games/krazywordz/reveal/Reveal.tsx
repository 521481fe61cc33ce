import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { canSpeak, soundIsOn, speak } from "../../../browser/sound";
import { readStored } from "../../../browser/storage";
import type { Revealed } from "../../../generated/krazywordz";
import { Actions } from "../../../table/Actions";
import { Character } from "../../../table/Character";
import { memberAt, useTable } from "../../../table/context";
import { useFeedback } from "../../../table/feedback";
import { Hold } from "../../../table/Hold";
import { useMove } from "../../../table/moves";
import { Player } from "../../../table/Player";
import { Prompt } from "../../../table/Prompt";
import { ReactionButtons } from "../../../table/Reactions";
import { useSpeaker } from "../../../table/speaker";
import { Button, ConfirmButton, IconButton, StepButton } from "../../../ui/Button";
import { Scroll } from "../../../ui/Dialog";
import { nameAt } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { seatColour } from "../../../ui/Token";
import { useUnchangedFor } from "../../../ui/timers";
import { useCrowd } from "../crowdPart";
import { HiddenInfo } from "../HiddenInfo";
import { BLANK } from "../limits";
import { Names } from "../Names";
import { Tiles } from "../Tiles";
import { Topic } from "../topics/Topic";
import { topicText } from "../topics/translations";
import { useHidden, useView } from "../view";
import { Foul } from "./Foul";
import { useAnyLong } from "./topics";

const TRUTH_MS = 1200;

interface Props {
  maker: number;
  say: string | null;
  /** Missing until the maker starts to turn the cards. */
  result?: Revealed;
  /** How many cards are face up. The last card is the topic. */
  turned: number;
}

/** One word's moment: its maker says it, the guesses turn one by one, and the truth comes last. */
export function Reveal({ maker, say, result, turned }: Props) {
  const { state, locals, ask, onTheWay } = useTable();
  const { words, topics, language } = useView();
  const hidden = useHidden();
  const crowd = useCrowd();
  const long = useAnyLong(topics);
  const { play, fly, announce } = useFeedback();
  const [send, busy] = useMove();
  const word = words[maker] ?? "";
  const name = <Names seats={[maker]} />;
  const guessers = words.map((_, step) => (maker + step) % words.length).slice(1);
  const truth = result && turned > guessers.length ? result : undefined;
  const lead = locals.find((member) => member.seat === maker);
  const topicOf = (guesser: number) =>
    topics[(result?.guesses[guesser] ?? hidden?.[guesser]?.guess?.[maker] ?? 0) - 1] ?? "";
  // A double tap on "Show my topic" must not rush the whole room past it.
  const takenIn = useUnchangedFor(truth ? "truth" : null, TRUTH_MS);
  useReading(maker, say ?? word, turned === 0 && word !== BLANK);

  const cards = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    // On a small screen the later cards lie behind the topic's, which stays in view.
    cards.current?.children[turned - 1]?.scrollIntoView({ block: "nearest" });
    const guesser = guessers[turned - 1];
    if (truth) {
      play(truth.right.length ? "right" : "wrong");
      for (const seat of truth.right) fly("truth", `point.${seat}`, { delay: 500 });
      fly("truth", "point.maker", { delay: 700 });
    } else if (guesser !== undefined) {
      play("card");
      announce(
        t`${{ name: nameAt(state, guesser) }} guessed: ${{ topic: topicText(topicOf(guesser), language) }}.`,
      );
    } else announce(t`The word is ${{ word: word.toLowerCase() }}.`);
  }, [turned]);

  const right = truth?.right ?? [];
  const paid = truth?.foul ? [] : right;
  const { pause } = state.pulse;
  const byBot = memberAt(state, maker)?.bot;
  const faceDown = (topic = "", guesser?: number) =>
    hidden ? (
      <HiddenInfo>
        <Topic topic={topic} />
      </HiddenInfo>
    ) : guesser === undefined ? (
      <b aria-hidden="true">?</b>
    ) : (
      <Character seat={guesser} />
    );
  const movingOn = onTheWay.some((frame) => frame.type === "ready" && frame.pause === pause?.key);
  const moveOn = () => pause && ask({ type: "ready", pause: pause.key }, lead);
  return (
    <div class="screen">
      <Prompt>
        {truth?.foul ? (
          t`Foul! That word scores nothing.`
        ) : truth ? (
          <>
            <span class="unseen">{t`It was ${{ topic: topicText(truth.topic, language) }}.`} </span>
            <Cheer right={right} guessers={guessers.length} />
          </>
        ) : turned ? (
          t`What did everyone guess?`
        ) : lead ? (
          locals.length > 1 ? (
            <Trans>{name}, say your word aloud, the way you mean it!</Trans>
          ) : (
            t`Say your word aloud, the way you mean it!`
          )
        ) : byBot ? (
          <Trans>Somebody say {name}’s word aloud!</Trans>
        ) : (
          <Trans>{name}, say your word aloud!</Trans>
        )}
      </Prompt>
      <Scroll class="stage" label={t`The reveal`}>
        <div class="star" style={seatColour(maker)} data-foul={truth?.foul}>
          <span class="plate">
            <Character seat={maker} mood={!truth ? "calm" : paid.length ? "smug" : "robbed"} />
            <Player seat={maker} />
            <span data-spot="point.maker">
              {paid.length > 0 && <b class="chip">+{paid.length}</b>}
              {truth?.foul && <b class="chip void">{t`Foul: 0`}</b>}
            </span>
          </span>
          <Tiles word={word} />
          {(byBot || pause?.meant) && <Meant word={word} parts={pause?.meant} />}
          {say && (
            <p>
              <Trans>
                Say it like “<bdi>{say}</bdi>”
              </Trans>
            </p>
          )}
        </div>
        <ul ref={cards} class="guesses" data-count={guessers.length} data-long={long}>
          {guessers.map((guesser, place) => {
            const up = place < turned;
            const hit = right.includes(guesser);
            return (
              <li key={`${guesser}${up}`} style={seatColour(guesser)} data-up={up} data-hit={truth && hit}>
                <span class="plate">
                  <Player seat={guesser} />
                  <span data-spot={`point.${guesser}`}>
                    {truth &&
                      (hit ? (
                        <b class={truth.foul ? "chip void" : "chip"}>{truth.foul ? 0 : "+1"}</b>
                      ) : (
                        <Icon
                          name="close"
                          label={t({ message: "wrong", comment: "For screen readers: a wrong guess." })}
                        />
                      ))}
                  </span>
                </span>
                <span class="guessed">
                  {up ? <Topic topic={topicOf(guesser)} /> : faceDown(topicOf(guesser), guesser)}
                </span>
                {truth && <Character seat={guesser} mood={hit ? "done" : "robbed"} />}
              </li>
            );
          })}
        </ul>
        {crowd && <div class="crowd-said">{truth && <crowd.WordSplit word={truth} />}</div>}
        <p key={!truth} class="topic-card" data-spot="truth" data-down={!truth}>
          {truth ? (
            <b>
              <Topic topic={truth.topic} />
            </b>
          ) : (
            faceDown(hidden?.[maker]?.topic)
          )}
        </p>
      </Scroll>
      <Actions>
        {truth && <Foul word={truth} />}
        {canSpeak && !truth && (
          <IconButton
            icon="speak"
            label={t`Read the word aloud`}
            onClick={() => speak(say ?? word, language)}
          />
        )}
        <Hold />
        {pause?.held ? null : !lead ? (
          <ReactionButtons />
        ) : turned ? (
          <Button primary off={movingOn || (truth && !takenIn)} onClick={moveOn}>
            {truth ? t`Next` : turned === guessers.length ? t`Show my topic` : t`Turn the next card`}
          </Button>
        ) : pause ? (
          <StepButton primary off={busy} onClick={() => send({ type: "reveal" })}>
            {t`Reveal the guesses`}
          </StepButton>
        ) : (
          <ConfirmButton
            primary
            off={busy}
            sure={t`Said it? Turn a card`}
            onClick={() => send({ type: "reveal" })}
          >
            {t`Reveal the guesses`}
          </ConfirmButton>
        )}
      </Actions>
    </div>
  );
}

/** How a bot meant its word. Its line is kept free until then, so that nothing jumps at the truth. */
function Meant({ word, parts }: { word: string; parts?: string[] }) {
  const { language } = useView();
  return (
    <p class="meant" aria-live="polite" lang={language} translate={false}>
      {parts && word !== BLANK && (
        <span>
          <Icon name="bot" /> {word}: {parts.join(" + ")}
        </span>
      )}
    </p>
  );
}

function Cheer({ right, guessers }: { right: number[]; guessers: number }) {
  const count = right.length;
  const names = <Names seats={right} />;
  if (count === guessers) return t`Everyone got it!`;
  if (!count) return t`Nobody got it!`;
  if (count > 2) return plural(count, { one: "# person got it!", other: "# people got it!" });
  return <Plural value={count} one={<Trans>{names} got it!</Trans>} other={<Trans>{names} got it!</Trans>} />;
}

/** Speaks a word that is up, for those who asked for it, and for a bot on the table's speaker. */
function useReading(maker: number, text: string, up: boolean): void {
  const { state, replay } = useTable();
  const { language } = useView();
  const [speaker] = useSpeaker();
  const forBot = memberAt(state, maker)?.bot && speaker && soundIsOn();
  const wanted = up && (!replay || replay.playing) && Boolean(readStored("speech", false) || forBot);
  useEffect(() => {
    if (wanted) speak(text, language);
  }, [wanted, text]);
}
