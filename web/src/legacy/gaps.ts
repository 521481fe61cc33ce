/** A flex box's `gap` as margins. Where its lines break depends on the content, so no stylesheet can do it. */

import { restyle } from "./styles";

type Side = "left" | "right" | "top" | "bottom";

interface Item {
  node: Node;
  /** The margins that the stylesheet gives it. Bare text has none, and can be given none. */
  margins?: Record<Side, string>;
}

interface Box {
  items: Item[];
  /** The sides of an item that face the one before, and the one after. */
  sides: [Side, Side];
  gap: number;
  /** The gap between lines, if it is a row that may wrap. */
  lineGap?: number;
}

const SIDES: Record<string, [Side, Side]> = {
  row: ["left", "right"],
  "row-reverse": ["right", "left"],
  column: ["top", "bottom"],
  "column-reverse": ["bottom", "top"],
};

function itemOf(node: Node): Item[] {
  if (node instanceof Text) return node.data.trim() ? [{ node }] : [];
  if (!(node instanceof Element)) return [];
  const { display, position } = getComputedStyle(node);
  if (display === "none" || position === "absolute" || position === "fixed") return [];
  // Unlike `getComputedStyle`, this tells `auto` from a length. Every engine that comes here has it.
  const style = node.computedStyleMap?.();
  const of = (side: Side) => String(style?.get(`margin-${side}`));
  return [{ node, margins: { left: of("left"), right: of("right"), top: of("top"), bottom: of("bottom") } }];
}

function boxOf(element: HTMLElement): Box[] {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(element);
  const sides = SIDES[flexDirection];
  if (!display.endsWith("flex") || !sides) return [];
  const [across, down] = [Number.parseFloat(columnGap) || 0, Number.parseFloat(rowGap) || 0];
  const items = [...element.childNodes].flatMap(itemOf);
  const lineGap = flexDirection === "row" && flexWrap === "wrap" ? down : undefined;
  return [{ items, sides, gap: flexDirection.startsWith("row") ? across : down, lineGap }];
}

/** Adds to an item's margin, and says whether it could. */
function widen({ node, margins }: Item, side: Side, pixels: number): boolean {
  if (!margins || margins[side] === "auto") return false;
  restyle(node as HTMLElement, `margin-${side}`, `calc(${margins[side]} + ${pixels}px)`);
  return true;
}

function rectOf({ node }: Item): DOMRect {
  if (node instanceof Element) return node.getBoundingClientRect();
  const range = new Range();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

function startsLine(item: Item, previous: Item): boolean {
  const [rect, before] = [rectOf(item), rectOf(previous)];
  if (!rect.height && !before.height) return false;
  return rect.left + rect.right <= before.left + before.right || rect.top >= before.bottom;
}

const pairs = ({ items }: Box) => items.slice(1).map((item, index) => [item, items[index]] as [Item, Item]);

/** The first item of a line has no gap before it, and every later line has one above. */
function spaceLines(box: Box, lineGap: number): void {
  const lower: Item[] = [];
  for (const [item, previous] of pairs(box)) {
    const starts = startsLine(item, previous);
    if (starts || lower.length) lower.push(item);
    if (!starts || !widen(item, "left", 0) || startsLine(item, previous)) continue;
    // Without the gap it would slip back onto the line before.
    widen(item, "left", box.gap / 2);
    widen(item, "right", box.gap / 2);
  }
  for (const item of lower) widen(item, "top", lineGap);
}

export function spaceItems(elements: HTMLElement[]): void {
  const boxes = elements.flatMap(boxOf);
  for (const box of boxes) {
    for (const [item, previous] of pairs(box)) {
      if (!widen(item, box.sides[0], box.gap)) widen(previous, box.sides[1], box.gap);
    }
  }
  for (const box of boxes) if (box.lineGap !== undefined) spaceLines(box, box.lineGap);
}
