import { t } from "@lingui/core/macro";
import type { KnukNFutzView, OpenView } from "../../generated/knuknfutz";
import { nameAt, whoWon } from "../../ui/format";
import type { GameUi } from "../game";
import { faceName } from "./cards/faces";
import { tell, verdict } from "./story";

export const caption: GameUi["caption"] = (entry, state) => {
  const view = state.view as unknown as KnukNFutzView & Partial<OpenView>;
  const { events, layout, count, round, rounds } = view;
  if (!entry)
    return state.pulse.pause && count ? verdict(count, state).headline : whoWon(state, view.winners);
  const held = layout?.held?.card ?? view.hidden?.held;
  if (entry.from === "deck" && typeof held === "number") {
    return t`${{ name: nameAt(state, Number(entry.by)) }} drew ${{ card: faceName(held) }}, unseen by the others.`;
  }
  const told = events
    .slice(events.findLastIndex(({ type }) => type === entry.type))
    .map((event) => tell(event, { ...state, seat: null }));
  return [...(entry.type === "deal" ? [t`Round ${round} of ${rounds}.`] : []), ...told].join(" ");
};
