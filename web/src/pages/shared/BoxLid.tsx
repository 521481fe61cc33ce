import type { ComponentChildren } from "preact";
import { text } from "../../browser/messages";
import type { GameUi } from "../../games/game";

/** What is on a game's box, for inside a button or a link of the class `box`. */
export function BoxLid({
  game,
  label,
  children,
}: {
  game: GameUi;
  /** What a tap does, for a screen reader. */
  label: string;
  children?: ComponentChildren;
}) {
  const { tagline, Logo, Art } = game;
  return (
    <>
      <span class="unseen">{label}</span>
      <span class="box-art" aria-hidden="true">
        <Art />
      </span>
      <span class="box-words">
        <span aria-hidden="true">
          <Logo />
        </span>
        <span>{text(tagline)}</span>
        {children}
      </span>
    </>
  );
}
