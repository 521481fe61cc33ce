import "./cards.css";
import "./felt.css";
import "./tally.css";
import type { Count, KnukNFutzView, Options as Rules } from "../../generated/knuknfutz";
import { Choice, Stepper } from "../../kit/fields";
import { useTable } from "../../table/context";
import type { GameUi, OptionsProps } from "../../table/game";
import { CardFace } from "./CardFace";
import { HowToPlay } from "./HowToPlay";
import { Play } from "./Play";
import { Counted, ScoreSheet, Tally } from "./Tally";
import { useView } from "./view";

// The next deal wipes the count from the view, and a slow reader may want another look.
let lastCount: { at: string; count: Count } | undefined;

function useCountKey(): string {
  const { table } = useTable().state;
  return `${table.code}.${table.match}.${useView().scores.length}`;
}

function Screen() {
  const { pause } = useTable().state.pulse;
  const { count, layout, round } = useView();
  const at = useCountKey();
  if (count) lastCount = { at, count };
  if (count && pause?.name !== "last_move") return <Tally count={count} />;
  return layout && <Play key={round} layout={layout} />;
}

function Scores() {
  const at = useCountKey();
  return (
    <>
      <ScoreSheet />
      {lastCount?.at === at && <Counted count={lastCount.count} />}
    </>
  );
}

function Options({ options, players, change }: OptionsProps) {
  const { deck = "classic", rounds = Math.max(players, 2), ties = "lowest" } = options as Rules;
  return (
    <>
      <Stepper
        label="Rounds"
        value={rounds}
        most={50}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice<unknown>
        label="Deck"
        value={deck}
        choices={[
          ["classic", "Classic"],
          ["surprise", "With Peek and Switch"],
        ]}
        onChange={change && ((deck) => change({ deck }))}
      />
      <Choice
        label="Whoever went out is saved by"
        value={ties}
        choices={[
          ["lowest", "Any tie for lowest"],
          ["going_out", "Their own tie"],
        ]}
        onChange={change && ((ties) => change({ ties }))}
      />
    </>
  );
}

export const knuknfutz: GameUi = {
  name: "knuknfutz",
  title: "KnukNFutz",
  tagline: "Nine cards, low score wins. Go out too early and you get everybody’s points.",
  Logo: () => (
    <span class="knuk-logo">
      Knuk<span>N</span>Futz
    </span>
  ),
  Art: () => (
    <span class="fan">
      <CardFace card="down" />
      <CardFace card={9} />
      <CardFace card={-5} />
    </span>
  ),
  Options,
  HowToPlay,
  Screen,
  Scores,
  progress(view) {
    const { round, rounds } = view as KnukNFutzView;
    return `Round ${Math.max(round, 1)} of ${rounds}`;
  },
  hasSecret(view) {
    const { layout, seat, count } = view as KnukNFutzView;
    if (!layout || count) return false;
    const drawn = layout.turn === seat && layout.held?.source === "deck" && layout.step === "place";
    return drawn || layout.peeked.some((card) => card !== null);
  },
};
