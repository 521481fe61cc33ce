import type { MessageDescriptor } from "@lingui/core";
import type { ComponentType } from "preact";
import type { Sheet, SheetRound } from "../generated/protocol";
import type { OptionsProps } from "../table/options";
import type { PadEditor } from "./editor";

export interface RoundProps<Draft> {
  editor: PadEditor;
  round: number;
  /** What has been typed so far. It outlasts a reload and a failed save. */
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** Counts the times that the draft was put back to the saved round. */
  undos: number;
  save: () => void;
}

/** What a game gives the score pad. */
export interface PadUi<Draft = unknown> {
  /** Whose round it is, as in “Ada deals round 2”. */
  starts(name: string, round: number, last: boolean): string;
  /** The choice of who does so first. */
  whoStarts: MessageDescriptor;
  /** The rule that picks them, if there is one. */
  firstByRule?: MessageDescriptor;
  Options: ComponentType<OptionsProps>;
  /** A blank form, or one filled in from the round to correct. */
  draftOf(players: number, round?: SheetRound | null): Draft;
  entryOf(draft: Draft): object;
  RoundForm: ComponentType<RoundProps<Draft>>;
  /** Explains a round's scores. */
  Result: ComponentType<{ sheet: Sheet; round: SheetRound }>;
  /** Buttons beside the next round. */
  Tools?: ComponentType<{ editor: PadEditor }>;
  /** The keeper's screen for dealing. */
  Dealing?: ComponentType<{ editor: PadEditor }>;
  /** A deal's layout, for everybody to see. */
  Layout?: ComponentType<{ sheet: Sheet; layout: string[] }>;
}
