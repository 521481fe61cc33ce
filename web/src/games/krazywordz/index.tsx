import "./theme.css";
import "./tiles.css";
import "./making/making.css";
import "./guessing/guessing.css";
import "./reveal/reveal.css";
import "./scores/scores.css";
import "./topics/topics.css";
import { msg, t } from "@lingui/core/macro";
import type { KrazyWordzView } from "../../generated/krazywordz";
import { isLastCall, useTable } from "../../table/context";
import type { GameUi } from "../game";
import { caption } from "./caption";
import { useCrowd } from "./crowdPart";
import { Guessing } from "./guessing/Guessing";
import { BLANK, DEFAULT_HOUSE } from "./limits";
import { Making } from "./making/Making";
import { HouseRules, Options } from "./Options";
import { opening } from "./opening";
import { Finale, RoundPoints } from "./reveal/Results";
import { Reveal } from "./reveal/Reveal";
import { Scores } from "./scores/Scores";
import { loadShow } from "./showPart";
import { Tiles } from "./Tiles";
import { SecondLanguage, useTopicsReady } from "./topics/Topic";
import { TopicsFold } from "./topics/TopicsFold";
import { useView } from "./view";

function Screen() {
  const { state } = useTable();
  const { pause } = state.pulse;
  const crowd = useCrowd();
  const question = state.crowd?.own && state.crowd.tally.question;
  const { phase, revealed, up, round, language } = useView();
  useTopicsReady(language);
  const last = revealed.at(-1);
  if (crowd && question && (phase === "guess" || isLastCall(state)))
    return <crowd.GuessingAlong key={round} question={question} />;
  if (isLastCall(state)) return <Guessing key={round} />;
  // The rules turn a word's cards all at once. The table's pause paces them, the same on every screen.
  if (last && pause && pause.name !== "points" && pause.name !== "up") {
    return (
      <Reveal key={last.maker} maker={last.maker} say={last.say} result={last} turned={pause.step + 1} />
    );
  }
  if (up) return <Reveal key={up.maker} maker={up.maker} say={up.say} turned={0} />;
  if (phase === "over") return pause ? <RoundPoints /> : <Finale />;
  if (phase === "deal") return round > 0 ? <RoundPoints /> : null;
  return phase === "guess" ? <Guessing key={round} /> : <Making key={round} />;
}

export const krazywordz: GameUi = {
  name: "krazywordz",
  title: "Krazy Wordz",
  tagline: msg`Invent a word for a secret topic, and guess everyone else’s.`,
  Logo: () => (
    <span class="krazy-logo">
      <span>Krazy</span> Wordz
    </span>
  ),
  Art: () => (
    <span class="tile-heap">
      <Tiles word="ZOK" />
      <Tiles word="LIK" />
    </span>
  ),
  Options,
  opening,
  defaultHouse: DEFAULT_HOUSE,
  HouseRules,
  DeviceSettings: SecondLanguage,
  LobbyPanel: TopicsFold,
  Screen,
  loadShow,
  Scores,
  caption,
  suspense: ["guess"],
  wordsOnShow(view) {
    const { words, gallery } = view as KrazyWordzView;
    const all = [...words, ...gallery.flat().map(({ word }) => word)];
    return [...new Set(all.flatMap((word) => (word && word !== BLANK ? word : [])))];
  },
  loadPad: () => import("./pad"),
  loadPrint: () => import("./print"),
  progress(view) {
    const { round, rounds } = view as KrazyWordzView;
    return t`Round ${{ round: Math.max(round, 1) }} of ${rounds}`;
  },
  hasSecret(view) {
    const { phase, secrets } = view as KrazyWordzView;
    return secrets !== null && ["word", "layout", "guess"].includes(phase);
  },
};
