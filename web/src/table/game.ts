import type { ComponentType } from "preact";
import type { State, Step } from "../generated/protocol";

export type Options = Record<string, unknown>;

export interface OptionsProps {
  options: Options;
  players: number;
  /** Missing for those who may only look. */
  change?: (options: Options) => void;
}

/** What a game gives the shell. Its components get their view from `useTable`. */
export interface GameUi {
  name: string;
  title: string;
  tagline: string;
  Logo: ComponentType;
  Art: ComponentType;
  Options: ComponentType<OptionsProps>;
  /** House rules, which the host may change during a match too. */
  HouseRules?: ComponentType;
  /** A panel of the game's own in the lobby. */
  LobbyPanel?: ComponentType;
  HowToPlay: ComponentType;
  Screen: ComponentType;
  Scores?: ComponentType;
  /** A few words for the top bar, such as the round. */
  progress: (view: unknown) => string;
  /** A line about a replay's step. The entry is null for its later pauses, and for what follows them. */
  caption?: (entry: Step["entry"], state: State) => string;
  /** Whether the screen for this view must be kept from the others who share the device. */
  hasSecret: (view: unknown) => boolean;
}
