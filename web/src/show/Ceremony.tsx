import "./ceremony.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { Character } from "../table/Character";
import { useTable } from "../table/context";
import { useFeedback } from "../table/feedback";
import { AfterGame } from "../table/GameOver";
import { Player } from "../table/Player";
import { type Placed, ranking } from "../table/ranking";
import { Button, StepButton } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { CountUp } from "../ui/CountUp";
import { Scroll } from "../ui/Dialog";
import { nameAt, namesAt, namingWinners, signed, whoWon } from "../ui/format";
import { Sentence } from "../ui/Sentence";
import { seatColour } from "../ui/Token";
import { useCues } from "../ui/timers";
import { type Award, arrange, crowdAward } from "./result";
import { SharePicture } from "./SharePicture";

const PLACE_MS = 1400;
const PODIUM_MS = 2000;
const AWARD_MS = 1300;
const SHORT_HEADLINE = 22;
const MOST_AWARDS = 4;
const LAST_LOOK_MS = 6000;

/** When this page began each match's ceremony, so that a pause or a curtain does not start it again. */
const started = new Map<string, number>();
const left = new Set<string>();

interface Props {
  title: string;
  totals: number[];
  winners: number[];
  lowestWins?: boolean;
  awards: Award[];
  /** What the button that leaves the podium says. */
  next: string;
  /** Whether a TV should leave by itself, once the ceremony has been seen. */
  tvMovesOn?: boolean;
  onLeave: () => void;
}

/** The totals, counted up from the last place to the podium, and then the awards. */
export function Ceremony({ title, totals, winners, lowestWins, next, tvMovesOn, onLeave, ...game }: Props) {
  const { state, tv } = useTable();
  const { play, announce } = useFeedback();
  const [, redraw] = useState(0);
  const key = `${state.table.code}.${state.table.match}`;
  if (!started.has(key)) started.set(key, performance.now());
  const crowd = crowdAward(state);
  const awards = [...game.awards.slice(0, MOST_AWARDS - crowd.length), ...crowd];
  const places = ranking(totals, lowestWins);
  const order = [...new Set(places.map(({ place }) => place))].reverse();
  const lengths = [
    ...order.map((place) => (place > 3 ? PLACE_MS : PODIUM_MS)),
    ...awards.map(() => AWARD_MS),
  ];
  const cue = useCues([...lengths, LAST_LOOK_MS], started.get(key) ?? 0);
  const isShown = ({ place }: Placed) => order.indexOf(place) < cue;
  const [crowned, done] = [cue >= order.length, cue >= lengths.length];
  const headline = whoWon(state, winners);

  useEffect(() => {
    if (crowned) return cue > order.length && cue <= lengths.length ? play("right") : undefined;
    for (const { seat, place, total } of places.filter(({ place }) => place === order[cue - 1])) {
      announce(t`Place ${place}: ${{ name: nameAt(state, seat) }}, with ${{ total: signed(total) }}.`);
    }
    if (cue) play("count");
  }, [cue]);
  useEffect(() => {
    if (!crowned) return;
    play("win");
    announce(namingWinners(state, winners));
  }, [crowned]);
  const moveOn = tv && tvMovesOn && cue > lengths.length;
  useEffect(() => {
    // Only once, so that somebody with the remote can come back.
    if (moveOn && !left.has(key)) {
      left.add(key);
      onLeave();
    }
  }, [moveOn]);

  const { podium, rest } = arrange(places);
  const skip = () => {
    started.set(key, Number.NEGATIVE_INFINITY);
    redraw(1);
  };
  return (
    <div class="screen ceremony" data-done={done}>
      {crowned && <Confetti />}
      <h2 key={crowned} data-long={crowned && headline.length > SHORT_HEADLINE}>
        {crowned ? <Sentence keep={state.players}>{headline}</Sentence> : t`And the totals are…`}
      </h2>
      <Scroll class="honours" label={t`The result`}>
        <ol class="steps">
          {podium.map((placed) => (
            <Step key={placed.seat} placed={placed} shown={isShown(placed)} />
          ))}
        </ol>
        {rest.length > 0 && (
          <ol class="also-ran">
            {rest.map((placed) => (
              <li key={placed.seat} data-shown={isShown(placed)}>
                <span>{placed.place}</span>
                <Character seat={placed.seat} mood={placed === rest.at(-1) ? "robbed" : "calm"} />
                <Player seat={placed.seat} />
                <b>{isShown(placed) && <CountUp to={placed.total} />}</b>
              </li>
            ))}
          </ol>
        )}
        <ul class="awards" aria-label={t`Awards`}>
          {awards.map(({ title, seats, name, why }, index) => (
            <li key={title} data-shown={cue > order.length + index}>
              {seats[0] !== undefined && <Character seat={seats[0]} mood="done" />}
              <p>
                <b>{title}</b> <bdi>{name ?? namesAt(state, seats)}</bdi>{" "}
                <small>
                  <Sentence keep={state.players}>{why}</Sentence>
                </small>
              </p>
            </li>
          ))}
        </ul>
      </Scroll>
      <div class="ceremony-foot">
        {done ? (
          <>
            <div class="actions">
              <SharePicture result={{ title, headline, places, awards }} />
              <StepButton onClick={onLeave}>{next}</StepButton>
            </div>
            <AfterGame />
          </>
        ) : (
          <div class="actions">{!tv && <Button onClick={skip}>{t`Skip`}</Button>}</div>
        )}
      </div>
    </div>
  );
}

function Step({ placed: { seat, place, total }, shown }: { placed: Placed; shown: boolean }) {
  return (
    <li style={shown ? seatColour(seat) : undefined} data-place={shown ? place : undefined}>
      {shown && <Character seat={seat} mood={place === 1 ? "smug" : "done"} />}
      <div class="plinth">
        {shown && <span class="medal">{place}</span>}
        {shown && <Player seat={seat} />}
        <b>{shown ? <CountUp to={total} /> : "?"}</b>
      </div>
    </li>
  );
}
