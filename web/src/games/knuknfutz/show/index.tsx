import { t } from "@lingui/core/macro";
import type { ComponentType } from "preact";
import type { KnukNFutzView } from "../../../generated/knuknfutz";
import { Ceremony } from "../../../show/Ceremony";
import { Demonstration } from "../../../show/Demo";
import type { Tension, Tune } from "../../../show/music";
import { RoundTitle, useBotReactions, useMusic } from "../../../show/Stage";
import { useTable } from "../../../table/context";
import { ranking } from "../../../table/ranking";
import { nameAt, signed } from "../../../ui/format";
import { useView } from "../view";
import { awards } from "./awards";
import { scenes } from "./scenes";

export { HowToPlay } from "./HowToPlay";
export { Reviews } from "./Review";
export { Tips } from "./Tips";

/** A sly tiptoe in D minor. */
const TUNE: Tune = {
  beatsAMinute: 100,
  key: 5,
  swing: 0.12,
  lead: "triangle",
  bars: [
    [[0, 3, 7], "0 . . 3 . 2 3 ."],
    [[0, 3, 7], "7 . 6 7 . . 3 ."],
    [[-7, -4, 0], "5 . . 8 . 7 5 ."],
    [[-5, -1, 2], "2 . -1 . 7 . . ."],
    [[0, 3, 7], "12 . 7 . 3 5 7 ."],
    [[-4, 0, 3], "8 . 3 . 0 . 3 5"],
    [[-5, -1, 2], "7 . 5 . 2 . -1 ."],
    [[0, 3, 7], "0 . . . -5 . . ."],
  ],
};
const NEARLY_OUT = 2;

function tensionOf(view: KnukNFutzView | null, pausing: boolean): Tension {
  if (!view?.layout || view.count) return view?.count && pausing ? "suspense" : "calm";
  if (view.layout.out !== null) return "urgent";
  const faceDown = view.layout.grids.map((faces) => faces.filter((face) => face === "down").length);
  return Math.min(...faceDown) <= NEARLY_OUT ? "busy" : "calm";
}

export function Stage() {
  const { state } = useTable();
  const view = useView() as KnukNFutzView | null;
  useMusic(TUNE, tensionOf(view, state.pulse.pause !== null));
  const event = view?.events.findLast(({ type }) => type === "steal" || type === "out");
  useBotReactions(event ? `${state.table.match}.${event.n}` : null, (seat) => {
    if (event?.type === "steal")
      return seat === event.victim ? "groan" : seat === event.seat ? "laugh" : null;
    return seat === event?.seat ? null : event?.called ? "wow" : "laugh";
  });
  const [first, second] = ranking(view?.totals ?? [], true);
  const line =
    first && second?.place !== 1
      ? t`${{ name: nameAt(state, first.seat) }} leads, with ${{ total: signed(first.total) }}`
      : t`The lowest total wins`;
  return <RoundTitle round={view?.round ?? 0} rounds={view?.rounds ?? 0} line={line} />;
}

export const Demo = ({ Screen }: { Screen: ComponentType }) => (
  <Demonstration scenes={scenes()} Screen={Screen} />
);

export function Finale({ onLeave }: { onLeave: () => void }) {
  const { state } = useTable();
  const view = useView();
  return (
    <Ceremony
      title="KnukNFutz"
      totals={view.totals}
      winners={view.winners}
      lowestWins
      awards={awards(view)}
      next={state.seat === null ? t`The last round` : t`Last round and review`}
      onLeave={onLeave}
    />
  );
}
