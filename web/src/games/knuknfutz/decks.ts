import { t } from "@lingui/core/macro";
import { useStored } from "../../browser/storage";

export type Counts = Record<string, number>;

export const decks = (): [string, string][] => [
  ["classic", t`Classic`],
  ["surprise", t`Surprise`],
  ["own", t`Our box`],
];

/** Kept on the host's device. It is users' data, so it must stay readable in later versions. */
export const useStoredDeck = () => useStored<Counts | null>("knuknfutz.deck", null);
