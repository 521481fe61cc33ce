import type { MessageDescriptor } from "@lingui/core";
import type { ComponentType } from "preact";
import type { GameOutline, State, Step } from "../generated/protocol";
import type { PadUi } from "../pad/game";
import type { PrintUi } from "../print/game";
import type { Options, OptionsProps } from "../table/options";

/** What teaches a game and stages it. A table fetches it while people gather, and can be played without it. */
export interface GameShow {
  HowToPlay: ComponentType;
  /** The music, the rounds' titles and the bots' reactions. */
  Stage: ComponentType;
  Demo: ComponentType<{ Screen: ComponentType }>;
  /** `onLeave` goes on to the game's own last screen. */
  Finale: ComponentType<{ onLeave: () => void }>;
}

/** What a game gives the pages. Its components get their view from `useTable`. */
export interface GameUi {
  name: string;
  title: string;
  tagline: MessageDescriptor;
  Logo: ComponentType;
  Art: ComponentType;
  Options: ComponentType<OptionsProps>;
  /** What a table or a pad that is made in the app starts with, in place of the server's defaults. */
  opening?: (outline?: GameOutline) => { options: Options; house: Options };
  /** The server's defaults for its house rules. */
  defaultHouse: Options;
  /** House rules, which the host may change during a match too. */
  HouseRules?: ComponentType;
  /** A panel of the game's own in the lobby. */
  LobbyPanel?: ComponentType;
  /** Its own lines in the menu, for what each device chooses for itself. */
  DeviceSettings?: ComponentType;
  Screen: ComponentType;
  loadShow: () => Promise<GameShow>;
  Scores?: ComponentType;
  /** A few words for the top bar, such as the round. */
  progress: (view: unknown) => string;
  /** A line about a replay's step. The entry is null for its later pauses, and for what follows them. */
  caption?: (entry: Step["entry"], state: State) => string;
  /** Whether the screen for this view must be kept from the others who share the device. */
  hasSecret: (view: unknown) => boolean;
  /** The pauses in which the rules have counted what the screens have yet to show. */
  suspense?: string[];
  /** What people have made up that is on the screens, for a host to blank. */
  wordsOnShow?: (view: unknown) => string[];
  /** The score pad and the printed kit are fetched when first needed, to keep the first load small. */
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own draft, which the pad only stores
  loadPad?: () => Promise<{ default: PadUi<any> }>;
  loadPrint?: () => Promise<PrintUi>;
}
