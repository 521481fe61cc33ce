import { channel } from "../ui/channel";

export type DialogName =
  "scores" | "help" | "menu" | "standings" | "delete" | "share" | "move" | "controls" | "room";

/** Lets any screen open one of the top bar's dialogs. */
export const dialogWanted = channel<DialogName>();
