import "./theme.css";
import "./cards/cards.css";
import "./play/felt.css";
import "./tally/tally.css";
import { msg, t } from "@lingui/core/macro";
import type { Count, KnukNFutzView } from "../../generated/knuknfutz";
import { useTable } from "../../table/context";
import type { GameUi } from "../game";
import { caption } from "./caption";
import { CardFace } from "./cards/CardFace";
import { useCrowd } from "./crowdPart";
import { DEFAULT_HOUSE } from "./limits";
import { DeviceSettings, HouseRules, Options } from "./Options";
import { Play } from "./play/Play";
import { loadShow } from "./showPart";
import { Scores } from "./tally/Scores";
import { Tally } from "./tally/Tally";
import { useView } from "./view";

// The next deal wipes the count from the view, and a slow reader may want another look.
let lastCount: { at: string; count: Count } | undefined;

function useCountKey(): string {
  const { table } = useTable().state;
  return `${table.code}.${table.match}.${useView().scores.length}`;
}

function Screen() {
  const { state, replay } = useTable();
  const { pause } = state.pulse;
  const { count, layout, round } = useView();
  const at = useCountKey();
  const crowd = useCrowd();
  if (count && !replay) lastCount = { at, count };
  if (count && pause?.name !== "last_move") return <Tally count={count} />;
  if (!layout) return null;
  return (
    <>
      {crowd && <crowd.Predicting layout={layout} />}
      <Play key={round} layout={layout} />
    </>
  );
}

function ScoresSoFar() {
  const at = useCountKey();
  return <Scores cards={useView().count ?? (lastCount?.at === at ? lastCount.count : undefined)} />;
}

export const knuknfutz: GameUi = {
  name: "knuknfutz",
  title: "KnukNFutz",
  tagline: msg`Nine cards, low score wins. Go out too early and you get everybody’s points.`,
  Logo: () => (
    <span class="knuk-logo" translate={false}>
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
  opening: () => ({ options: {}, house: { family_filter: true, hints_alone: true } }),
  defaultHouse: DEFAULT_HOUSE,
  HouseRules,
  DeviceSettings,
  Screen,
  loadShow,
  Scores: ScoresSoFar,
  caption,
  suspense: ["last_move"],
  loadPad: () => import("./pad"),
  loadPrint: () => import("./print"),
  progress(view) {
    const { round, rounds } = view as KnukNFutzView;
    return t`Round ${{ round: Math.max(round, 1) }} of ${rounds}`;
  },
  hasSecret(view) {
    const { layout, seat, count } = view as KnukNFutzView;
    if (!layout || count) return false;
    const drawn = layout.turn === seat && layout.held?.source === "deck" && layout.step === "place";
    return drawn || layout.peeked.some((card) => card !== null);
  },
};
