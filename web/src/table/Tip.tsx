import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";

/** Advice for this player, which stays for as long as it applies. */
export function Tip({ children }: { children: ComponentChildren }) {
  return (
    <p class="tip" role="note" aria-live="polite">
      <Icon name="spark" />
      <span>{children}</span>
    </p>
  );
}
