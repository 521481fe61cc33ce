import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Count } from "../../../generated/knuknfutz";
import type { State } from "../../../generated/protocol";
import { Character } from "../../../table/Character";
import type { Mood } from "../../../table/characterArt";
import { useTable } from "../../../table/context";
import { Player } from "../../../table/Player";
import { CountUp } from "../../../ui/CountUp";
import { nameAt, signed } from "../../../ui/format";
import { Sentence } from "../../../ui/Sentence";
import { seatColour } from "../../../ui/Token";
import { columnSlots } from "../cards/faces";
import { Grid } from "../cards/Grid";
import { mood, verdict } from "../story";
import { useView } from "../view";
import { countingOrder } from "./counting";

interface Props {
  count: Count;
  /** How many hands are up, while they are being counted one by one. */
  hands?: number | null;
  /** For under the hands, on a screen that has no room for the score sheet beside them. */
  totals?: (number | null)[];
  children?: ComponentChildren;
}

function soFar(count: Count, hands: number, state: State): { headline: string; why: string } {
  const order = countingOrder(count);
  const others = order.slice(0, hands).filter((seat) => seat !== count.out);
  const lowest = signed(Math.min(...others.map((seat) => count.counts[seat] ?? 0)));
  const why = others.length ? t`The lowest so far is ${lowest}.` : t`The lowest count takes the round.`;
  if (count.out === null || hands < order.length - 1) return { headline: t`Cards up!`, why };
  return {
    headline: t`And ${{ name: nameAt(state, count.out) }}, who went out…`,
    why: t`The count to beat is ${lowest}.`,
  };
}

function moodAfter(count: Count, seat: number): Mood {
  if (mood(count) === "inherited") return seat === count.out ? "robbed" : "smug";
  return count.scores[seat] === Math.min(...count.scores) ? "smug" : "calm";
}

export function Counted({ count, hands = null, totals, children }: Props) {
  const { state } = useTable();
  const { layout } = useView();
  const counting = hands !== null;
  const { headline, why } = counting ? soFar(count, hands, state) : verdict(count, state);
  const order = countingOrder(count);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!hands) return;
    // On a phone the later hands lie below the fold, and the verdict then above it.
    const scroller = list.current?.closest(".scroll");
    list.current?.children[hands - 1]?.scrollIntoView({ block: "nearest" });
    return () => {
      if (hands === order.length && scroller) scroller.scrollTop = 0;
    };
  }, [hands]);
  return (
    <section class="counted" data-outcome={counting ? "counting" : mood(count)}>
      <div class="verdict" role="status">
        <h2>
          <Sentence keep={state.players}>{headline}</Sentence>
        </h2>
        <p>
          <Sentence keep={state.players}>{why}</Sentence>
        </p>
      </div>
      <ul ref={list} data-count={count.grids.length} style={{ "--hands": count.grids.length }}>
        {order.map((seat, step) => {
          const up = !counting || step < hands;
          const total = count.counts[seat] ?? 0;
          return (
            <li key={seat} class="board" style={seatColour(seat)} data-turn={seat === count.out} data-up={up}>
              <span class="board-heading">
                <Character seat={seat} mood={!counting ? moodAfter(count, seat) : up ? "calm" : "thinking"} />
                <Player seat={seat} />
                {seat === count.out && (
                  <span class="stamp">{t({ message: "Out", context: "a stamp on whoever went out" })}</span>
                )}
              </span>
              <Grid
                faces={(up ? count.grids[seat] : layout?.grids[seat]) ?? []}
                struck={up ? count.removed[seat]?.flatMap(columnSlots) : []}
              />
              <p class="sums">
                <span data-spot={`count.${seat}`}>
                  <Sum>{!up ? "?" : counting ? <CountUp to={total} /> : signed(total)}</Sum>
                </span>
                {!counting && (
                  <>
                    <span class="unseen">
                      {t({
                        message: "scores",
                        comment: "For a screen reader, between a count and the points that it brings.",
                      })}
                    </span>
                    <span data-spot={`score.${seat}`}>
                      <b class="score">{signed(count.scores[seat] ?? 0).replace(/^[1-9]/, "+$&")}</b>
                    </span>
                  </>
                )}
              </p>
              {totals && <p class="so-far">{t`total ${{ total: signed(totals[seat] ?? "?") }}`}</p>}
            </li>
          );
        })}
      </ul>
      {!counting && children}
    </section>
  );
}

const Sum = ({ children: count }: { children: ComponentChildren }) => (
  <Trans comment="What a player’s cards add up to. Very short.">
    count <b class="counted-up">{count}</b>
  </Trans>
);
