import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Count } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { useFeedback } from "../../../table/feedback";
import { AfterGame, Winners } from "../../../table/GameOver";
import { Player } from "../../../table/Player";
import { Ready } from "../../../table/Ready";
import { Scroll } from "../../../ui/Dialog";
import { signed } from "../../../ui/format";
import { Sentence } from "../../../ui/Sentence";
import { seatColour } from "../../../ui/Token";
import { columnSlots } from "../cards/faces";
import { Grid } from "../cards/Grid";
import { useCrowd } from "../crowdPart";
import { mood, verdict } from "../story";
import { useView } from "../view";
import { Reviews } from "./Review";

const CARDS_UP_MS = 900;

/** The end of a round, or of the game. */
export function Tally({ count }: { count: Count }) {
  const { state } = useTable();
  const view = useView();
  const crowd = useCrowd();
  const { fly, play } = useFeedback();
  const heir = count.outcome === "inherited" ? count.out : null;
  const players = count.counts.length;
  useEffect(() => {
    if (heir === null) return;
    for (let seat = 0; seat < players; seat++) {
      fly(`count.${seat}`, `score.${heir}`, { delay: CARDS_UP_MS + seat * 120, carry: true });
    }
    const timer = setTimeout(() => play(mood(count) === "lucky" ? "right" : "wrong"), CARDS_UP_MS);
    return () => clearTimeout(timer);
  }, [heir, players]);
  return (
    <div class="screen">
      <Scroll class="tally-page" label={t`The count`}>
        {state.finished && (
          <Winners totals={view.totals} winners={view.winners} lowestWins>
            {crowd && <crowd.Leaders />}
            <Reviews />
          </Winners>
        )}
        <Counted count={count}>{crowd && <crowd.Splits count={count} />}</Counted>
        <div class="panel sheet-panel">
          <ScoreSheet />
        </div>
      </Scroll>
      {state.finished ? <AfterGame /> : <Ready />}
    </div>
  );
}

export function Counted({ count, children }: { count: Count; children?: ComponentChildren }) {
  const { state } = useTable();
  const { headline, why } = verdict(count, state);
  return (
    <section class="counted" data-outcome={mood(count)}>
      <div class="verdict" role="status">
        <h2>
          <Sentence keep={state.players}>{headline}</Sentence>
        </h2>
        <p>
          <Sentence keep={state.players}>{why}</Sentence>
        </p>
      </div>
      <ul data-count={count.grids.length}>
        {count.grids.map((cards, seat) => (
          <li key={seat} class="board" style={seatColour(seat)} data-turn={seat === count.out}>
            <span class="board-heading">
              <Player seat={seat} />
              {seat === count.out && (
                <span class="stamp">{t({ message: "Out", context: "a stamp on whoever went out" })}</span>
              )}
            </span>
            <Grid faces={cards} struck={count.removed[seat]?.flatMap(columnSlots)} />
            <p class="sums">
              <span data-spot={`count.${seat}`}>
                <Trans comment="What a player’s cards add up to. Very short.">
                  count <b class="counted-up">{{ count: signed(count.counts[seat] ?? 0) }}</b>
                </Trans>
              </span>
              <span class="unseen">
                {t({
                  message: "scores",
                  comment: "For a screen reader, between a count and the points that it brings.",
                })}
              </span>
              <span data-spot={`score.${seat}`}>
                <b class="score">{signed(count.scores[seat] ?? 0).replace(/^[1-9]/, "+$&")}</b>
              </span>
            </p>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

export function ScoreSheet() {
  const { scores, totals } = useView();
  const lowest = Math.min(...totals);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboard users must be able to scroll it
    <div class="sheet" tabIndex={0}>
      <table>
        <caption>{t`Score sheet: lowest wins`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            <th scope="col">{t`Total`}</th>
            {scores.map((_, round) => (
              <th key={round} scope="col" aria-label={t`Round ${{ round: round + 1 }}`}>
                {t({
                  message: `R${{ round: round + 1 }}`,
                  comment: "A narrow column’s heading. R is for round.",
                })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {totals.map((total, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Player seat={seat} />
              </th>
              <td>
                <b class={scores.length && total === lowest ? "score" : undefined}>{signed(total)}</b>
              </td>
              {scores.map((row, round) => (
                <td key={round}>{signed(row[seat] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
