import "./tiles.css";
import "./making.css";
import "./guessing.css";
import "./reveal.css";
import "./topics.css";
import type { KrazyWordzView, Options as Rules } from "../../generated/krazywordz";
import { Choice, Stepper } from "../../kit/fields";
import { useTable } from "../../table/context";
import type { GameUi, OptionsProps } from "../../table/game";
import { caption } from "./caption";
import { Guessing } from "./Guessing";
import { HouseRules } from "./HouseRules";
import { HowToPlay } from "./HowToPlay";
import { Making } from "./Making";
import { Finale, RoundPoints } from "./Results";
import { Reveal } from "./Reveal";
import { Tiles } from "./Tiles";
import { Topics } from "./Topics";
import { useView } from "./view";

function Screen() {
  const { pause } = useTable().state.pulse;
  const { phase, revealed, up, round } = useView();
  const last = revealed.at(-1);
  // The rules turn a word's cards all at once. The table's pause paces them, the same on every screen.
  if (last && pause && pause.name !== "points") {
    return (
      <Reveal key={last.maker} maker={last.maker} say={last.say} result={last} turned={pause.step + 1} />
    );
  }
  if (up) return <Reveal key={up.maker} maker={up.maker} say={up.say} turned={0} />;
  if (phase === "over") return pause ? <RoundPoints /> : <Finale />;
  if (phase === "deal") return round > 0 ? <RoundPoints /> : null;
  return phase === "guess" ? <Guessing key={round} /> : <Making key={round} />;
}

function Options({ options, change }: OptionsProps) {
  const { rounds = 6, open_totals = false } = options as Rules;
  return (
    <>
      <Stepper
        label="Rounds"
        value={rounds}
        most={20}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice
        label="Totals"
        value={open_totals}
        choices={[
          [false, "Secret"],
          [true, "On show"],
        ]}
        onChange={change && ((open_totals) => change({ open_totals }))}
      />
    </>
  );
}

export const krazywordz: GameUi = {
  name: "krazywordz",
  title: "Krazy Wordz",
  tagline: "Invent a word for a secret topic, and guess everyone else’s.",
  Logo: () => (
    <span class="krazy-logo">
      <span>Krazy</span> Wordz
    </span>
  ),
  Art: () => (
    <span class="tile-heap">
      <Tiles word="ZOB" />
      <Tiles word="LIK" />
    </span>
  ),
  Options,
  HouseRules,
  LobbyPanel: Topics,
  HowToPlay,
  Screen,
  caption,
  progress(view) {
    const { round, rounds } = view as KrazyWordzView;
    return `Round ${Math.max(round, 1)} of ${rounds}`;
  },
  hasSecret(view) {
    const { phase, secrets } = view as KrazyWordzView;
    return secrets !== null && ["word", "layout", "guess"].includes(phase);
  },
};
