import { t } from "@lingui/core/macro";
import type { ComponentType } from "preact";
import type { KrazyWordzView } from "../../../generated/krazywordz";
import type { State } from "../../../generated/protocol";
import { Ceremony } from "../../../show/Ceremony";
import { Demonstration } from "../../../show/Demo";
import { useLesson } from "../../../show/learning";
import type { Tension, Tune } from "../../../show/music";
import { RoundTitle, useBotReactions, useMusic } from "../../../show/Stage";
import { useTable } from "../../../table/context";
import { Tip } from "../../../table/Tip";
import { WithTiles } from "../Tiles";
import { useView } from "../view";
import { awards } from "./awards";
import { exampleWord, scenes } from "./scenes";

export { HowToPlay } from "./HowToPlay";

/** A bouncy stroll in C major. */
const TUNE: Tune = {
  beatsAMinute: 112,
  key: 3,
  swing: 0.3,
  lead: "sine",
  bars: [
    [[0, 4, 7], "0 . 4 7 . 4 9 7"],
    [[-3, 0, 4], ". 4 . 0 -3 . 0 ."],
    [[5, 9, 12], "5 . 9 12 . 9 5 2"],
    [[-5, -1, 2], "7 . 2 . -1 2 . ."],
    [[0, 4, 7], "0 . 4 7 . 12 11 9"],
    [[4, 8, 11], "8 . 4 . 2 4 . ."],
    [[5, 9, 12], "9 5 . 2 5 . 4 2"],
    [[-5, -1, 2], "-1 . 2 . 7 . . ."],
  ],
};

function tensionOf(view: KrazyWordzView | null, { waiting_on, pulse }: State): Tension {
  if (pulse.pause?.name === "points" || !view?.round) return "calm";
  if (view.phase === "reveal" || pulse.pause) return "suspense";
  if (view.phase === "over") return "calm";
  return waiting_on.length > 1 ? "busy" : "urgent";
}

export function Stage() {
  const { state } = useTable();
  const view = useView() as KrazyWordzView | null;
  useMusic(TUNE, tensionOf(view, state));
  const word = state.pulse.pause?.name === "truth" ? view?.revealed.at(-1) : undefined;
  useBotReactions(word ? `${view?.round}.${word.maker}` : null, (seat) => {
    const right = word?.right ?? [];
    if (seat === word?.maker) return right.length ? "love" : "groan";
    return right.length === 1 && right[0] === seat ? "laugh" : null;
  });
  return (
    <RoundTitle round={view?.round ?? 0} rounds={view?.rounds ?? 0} line={t`New tiles, and a new secret`} />
  );
}

export const Demo = ({ Screen }: { Screen: ComponentType }) => (
  <Demonstration scenes={scenes()} Screen={Screen} />
);

export function Tips({ moment }: { moment: "word" | "guess" }) {
  const lesson = useLesson(moment);
  if (!lesson) return null;
  return (
    <Tip>
      {lesson === "word" ? (
        <WithTiles
          text={t`Let it sound like your topic, as ${{ word: exampleWord() }} does for a sleepy dragon. No real words!`}
        />
      ) : (
        t`Some topics are decoys. A right guess scores for you and for the word’s maker.`
      )}
    </Tip>
  );
}

export function Finale({ onLeave }: { onLeave: () => void }) {
  const { votes, tv } = useTable();
  const view = useView();
  return (
    <Ceremony
      title="Krazy Wordz"
      totals={view.totals.map((total) => total ?? 0)}
      winners={view.winners}
      awards={awards(view)}
      next={tv ? t`The words of the game` : t`Pick a favourite word`}
      tvMovesOn={votes.length > 0}
      onLeave={onLeave}
    />
  );
}
