import type { ComponentChildren, ComponentType } from "preact";

export interface KitProps {
  /** Draws the form around the game's own fields, given the options that they stand for. */
  children: (options: object, fields: ComponentChildren) => ComponentChildren;
}

/** What a game's `print/index.tsx` exports. */
interface PrintPart {
  Kit: ComponentType<KitProps>;
  /** A few of its pieces, to show on a sheet. */
  Sample: ComponentType;
}

const PARTS = import.meta.glob<PrintPart>("../games/*/print/index.tsx");

export const printPartOf = (game: string) => PARTS[`../games/${game}/print/index.tsx`];
