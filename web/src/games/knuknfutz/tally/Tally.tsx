import { t } from "@lingui/core/macro";
import { useEffect } from "preact/hooks";
import type { Count } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { useFeedback } from "../../../table/feedback";
import { AfterGame, Winners } from "../../../table/GameOver";
import { Ready } from "../../../table/Ready";
import { Scroll } from "../../../ui/Dialog";
import { useCrowd } from "../crowdPart";
import { totalsBefore } from "../play/news";
import { useShow } from "../showPart";
import { mood } from "../story";
import { useView } from "../view";
import { Counted } from "./Counted";
import { useHandsCounted } from "./counting";
import { ScoreSheet } from "./ScoreSheet";

const LANDING_MS = 900;

/** The end of a round, or of the game. */
export function Tally({ count }: { count: Count }) {
  const { state, tv, podium } = useTable();
  const view = useView();
  const crowd = useCrowd();
  const show = useShow();
  const { fly, play } = useFeedback();
  const hands = useHandsCounted(count);
  const over = state.finished && !state.pulse.pause;
  // The last round's totals are for the finale to tell.
  const secret = hands === null && state.finished && !over;
  const totals = hands === null ? view.totals : totalsBefore(view);
  useEffect(() => {
    if (hands !== null) return hands ? play("count") : undefined;
    if (podium?.seen) return;
    if (count.outcome !== "inherited") return over ? undefined : play("right");
    for (const seat of count.counts.keys()) {
      fly(`count.${seat}`, `score.${count.out}`, { delay: (seat * 380) / count.counts.length, carry: true });
    }
    const timer = setTimeout(() => play(mood(count) === "lucky" ? "right" : "thud"), LANDING_MS);
    return () => clearTimeout(timer);
  }, [hands]);
  return (
    <div class="screen">
      <Scroll class={over ? "tally-page" : "tally-page round-end"} label={t`The count`}>
        {over && (
          <Winners totals={view.totals} winners={view.winners} lowestWins>
            {crowd && <crowd.Leaders />}
            {show && <show.Reviews />}
          </Winners>
        )}
        <Counted count={count} hands={hands} totals={secret ? totals.map(() => null) : totals}>
          {crowd && !(over && tv) && <crowd.Splits count={count} />}
        </Counted>
        <div class="panel sheet-panel" data-secret={secret}>
          <ScoreSheet counting={secret || hands !== null} />
        </div>
      </Scroll>
      {over ? <AfterGame /> : <Ready />}
    </div>
  );
}
