import type { ComponentChildren, ComponentType } from "preact";

export interface KitProps {
  /** Draws the form around the game's own fields, given the options that they stand for. */
  children: (options: object, fields: ComponentChildren) => ComponentChildren;
}

/** What a game's `print/index.tsx` exports. */
interface PrintPart {
  Kit: ComponentType<KitProps>;
  /** Two elements, each shown as a sheet with a few pieces on it. */
  Sample: ComponentType;
}

const PARTS = import.meta.glob<PrintPart>("../games/*/print/index.tsx");

export const printPartOf = (game: string) => PARTS[`../games/${game}/print/index.tsx`];
