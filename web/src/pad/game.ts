import type { ComponentType } from "preact";
import { GAMES } from "../games";
import type { Sheet, SheetRound } from "../generated/protocol";
import { useLazy } from "../kit/lazy";
import type { OptionsProps } from "../table/game";
import type { Keeper } from "./keeper";

export interface RoundProps<Draft> {
  keeper: Keeper;
  round: number;
  /** What has been typed so far. It outlasts a reload and a failed save. */
  draft: Draft;
  setDraft: (draft: Draft) => void;
  save: (entry: object) => void;
}

/** What a game gives the score pad, as the default export of its `pad/index.tsx`. */
export interface PadUi<Draft = unknown> {
  /** What the player does whose round it is, as in "Ada deals". */
  starts: string;
  /** The rule that picks the first of them, if there is one. */
  firstByRule?: string;
  Options: ComponentType<OptionsProps>;
  /** A blank form, or one filled in from the round to correct. */
  draftOf(players: number, round?: SheetRound | null): Draft;
  RoundForm: ComponentType<RoundProps<Draft>>;
  /** Explains a round's scores. */
  Result: ComponentType<{ sheet: Sheet; round: SheetRound }>;
  /** Buttons beside the next round. */
  Tools?: ComponentType<{ keeper: Keeper }>;
  /** The keeper's screen for dealing. */
  Dealing?: ComponentType<{ keeper: Keeper }>;
  /** A deal's layout, for everybody to see. */
  Layout?: ComponentType<{ layout: string[] }>;
}

const PARTS = import.meta.glob<PadUi>("../games/*/pad/index.tsx", { import: "default" });

const partOf = (game: string) => PARTS[`../games/${game}/pad/index.tsx`];

export const PAD_GAMES = GAMES.filter(({ name }) => partOf(name));

export const usePadUi = (game = "") => useLazy(partOf(game));
