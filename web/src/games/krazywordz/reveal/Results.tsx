import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useEffect, useState } from "preact/hooks";
import { Character } from "../../../table/Character";
import { useTable } from "../../../table/context";
import { AfterGame, Winners } from "../../../table/GameOver";
import { Player } from "../../../table/Player";
import { Prompt } from "../../../table/Prompt";
import { Ready } from "../../../table/Ready";
import { Scroll } from "../../../ui/Dialog";
import { nameAt } from "../../../ui/format";
import { Icon } from "../../../ui/Icon";
import { seatColour, Token } from "../../../ui/Token";
import { useCrowd } from "../crowdPart";
import { DictionaryButton } from "../dictionary";
import { type Exhibit, useGallery } from "../gallery";
import { Tiles } from "../Tiles";
import { Topic } from "../topics/Topic";
import { useView } from "../view";
import { Foul } from "./Foul";
import { useAnyLong } from "./topics";
import { useVoting } from "./voting";

const WORDS_ON_A_TV = 24;
const LONG_WORDS_ON_A_TV = 12;
const BIG_SCREEN = "(min-width: 100rem)";
const PAGE_MS = 9000;

export function RoundPoints() {
  const { state, locals, replay } = useTable();
  const { revealed, points, totals, round, seat } = useView();
  const long = useAnyLong(revealed.map(({ topic }) => topic));
  // At the end every total is known, but the winners' moment is still to come.
  const open = !state.finished && totals.every((total) => total !== null);
  const shared = locals.length > 1 && !open && !state.finished;
  const own =
    seat !== null && locals.length === 1 && !open && !state.finished ? (totals[seat] ?? null) : null;
  const moodOf = (maker: number) =>
    !points[maker] ? "robbed" : points[maker] === Math.max(...points) ? "smug" : "done";
  return (
    <div class="screen">
      <Prompt>
        {own !== null
          ? plural(own, {
              one: "You have # point so far. Only you know that.",
              other: "You have # points so far. Only you know that.",
            })
          : state.finished
            ? t`That was the last round.`
            : shared
              ? t`That was round ${round}. Your own total is under Scores.`
              : t`That was round ${round}.`}
      </Prompt>
      <Scroll class="waiting" label={t`This round’s points`}>
        <ul class="word-boards recap" data-long={long}>
          {revealed.map((word) => (
            <li key={word.maker} style={seatColour(word.maker)} data-foul={word.foul}>
              <span class="plate">
                <Player seat={word.maker} />
                {(open || (replay && !state.finished && word.maker === seat)) && (
                  <span class="running">{t`total ${{ total: totals[word.maker] ?? 0 }}`}</span>
                )}
                {word.foul ? (
                  <b class="chip void">{t`Foul: 0`}</b>
                ) : (
                  <b class="chip">+{points[word.maker]}</b>
                )}
              </span>
              <Character seat={word.maker} mood={moodOf(word.maker)} />
              <Tiles word={word.word} />
              <div class="meaning">
                <span>
                  <Topic topic={word.topic} />{" "}
                  <span class="got-it">
                    {word.foul ? (
                      <Keeps name={state.players[word.maker]} points={points[word.maker] ?? 0} />
                    ) : (
                      word.right.map((seat) => (
                        <Token key={seat} seat={seat} label={t`${{ name: nameAt(state, seat) }} got it`} />
                      ))
                    )}
                  </span>
                </span>
                <Foul word={word} />
              </div>
            </li>
          ))}
        </ul>
      </Scroll>
      <Ready />
    </div>
  );
}

/** What the maker of a foul still has from this round. */
function Keeps({ name, points }: { name?: string; points: number }) {
  if (!points) return null;
  return (
    <b>
      <Plural
        value={points}
        one={
          <Trans>
            <bdi>{name}</bdi> keeps # for guessing.
          </Trans>
        }
        other={
          <Trans>
            <bdi>{name}</bdi> keeps # for guessing.
          </Trans>
        }
      />
    </b>
  );
}

/** The winners, and a gallery of the game's words to pick a favourite from. */
export function Finale() {
  const { locals, replay } = useTable();
  const { totals, winners } = useView();
  const words = useGallery();
  const crowd = useCrowd();
  const favourites = words.filter(({ favourite }) => favourite);
  const favourite = favourites.map(({ word }) => word).join(", ");
  const { voters, voter, choose, vote, voteOf } = useVoting();
  const most = useAnyLong(words.map(({ topic }) => topic)) ? LONG_WORDS_ON_A_TV : WORDS_ON_A_TV;
  const page = usePaging(words.length, most, replay ? matchMedia(BIG_SCREEN).matches : !voter);
  return (
    <div class="screen">
      <Scroll class="finale" label={t`The result`}>
        <div class="podium">
          <Winners totals={totals.map((total) => total ?? 0)} winners={winners} />
          <DictionaryButton />
        </div>
        <section class="gallery">
          {crowd && <crowd.Leaders />}
          <h2>
            {voter && locals.length > 1 && <bdi>{voter.name}: </bdi>}
            {voter
              ? t`Tap your favourite word`
              : replay
                ? t`The words of the game`
                : t`Pick a favourite word on your phone`}
          </h2>
          {locals.length > 1 && (
            <ul class="packs" aria-label={t`Who is voting`}>
              {voters.map((member) => (
                <li key={member.id}>
                  <button type="button" aria-pressed={member === voter} onClick={() => choose(member.id)}>
                    {voteOf(member) && (
                      <Icon
                        name="check"
                        label={t({ message: "has voted:", comment: "For screen readers, before a name." })}
                      />
                    )}{" "}
                    <bdi>{member.name}</bdi>
                  </button>
                </li>
              ))}
            </ul>
          )}
          <p class="favourite" role="status" hidden={Boolean(replay) && !favourites.length}>
            <Icon name="heart" />{" "}
            {favourites.length ? (
              <Trans>
                Crowd favourite: <b translate={false}>{favourite}</b>
              </Trans>
            ) : (
              t`It’s for glory, not for points.`
            )}
          </p>
          <ul class="exhibits">
            {words.slice(...page).map((word) => (
              <li key={word.id} data-favourite={word.favourite} data-foul={word.foul}>
                {voter && !word.foul ? (
                  <button
                    type="button"
                    class="exhibit"
                    aria-pressed={voteOf(voter) === word.id}
                    onClick={() => vote(word.id)}
                  >
                    <Label word={word} />
                  </button>
                ) : (
                  <span class="exhibit">
                    <Label word={word} />
                  </span>
                )}
              </li>
            ))}
          </ul>
        </section>
      </Scroll>
      <AfterGame />
    </div>
  );
}

/** Nobody scrolls a TV, so a long gallery turns its own pages. Returns the range to show. */
function usePaging(count: number, most: number, paged: boolean): [number, number] {
  const [turns, setTurns] = useState(0);
  const pages = paged ? Math.ceil(count / most) : 1;
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurns((turns) => turns + 1), PAGE_MS) : 0;
    return () => clearInterval(timer);
  }, [pages]);
  const size = Math.ceil(count / pages);
  return [(turns % pages) * size, ((turns % pages) + 1) * size];
}

function Label({ word: { word, topic, maker, votes, foul } }: { word: Exhibit }) {
  const { state } = useTable();
  return (
    <>
      <b>
        <Token seat={maker} label={t`By ${{ name: nameAt(state, maker) }}:`} /> <bdi>{word}</bdi>
      </b>
      <Topic topic={topic} />
      {foul && <span class="chip void">{t`Foul: 0`}</span>}
      {votes > 0 && (
        <span class="chip">
          <Icon name="heart" label={t`Votes:`} /> {votes}
        </span>
      )}
    </>
  );
}
