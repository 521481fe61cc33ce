import type { ComponentChildren } from "preact";
import { useTable } from "./context";

/** The row of buttons at the foot of a game's screen. A replay has none. */
export function Actions({ children }: { children: ComponentChildren }) {
  return useTable().replay ? null : <div class="actions">{children}</div>;
}
