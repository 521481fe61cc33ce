import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { useDrag } from "../../../ui/dragging";

const NEAR_THE_BOARD_PX = 16;

/** Where on the board a point falls: before which piece, or null if it is off the board. */
function placeAt(board: HTMLElement, boxes: DOMRect[], x: number, y: number): number | null {
  const { top, bottom } = board.getBoundingClientRect();
  if (y < top - NEAR_THE_BOARD_PX || y > bottom + NEAR_THE_BOARD_PX) return null;
  const level = Math.min(Math.max(y, boxes[0]?.top ?? y), boxes.at(-1)?.bottom ?? y);
  return boxes.filter((box) => level > box.bottom || (level >= box.top && x > box.x + box.width / 2)).length;
}

/** Lets tiles be dragged, by finger or mouse, as well as tapped. */
export function useDragging(board: RefObject<HTMLElement | null>) {
  const [caret, setCaret] = useState<number | null>(null);
  const drag = useDrag();
  const handlers = (onTap: () => void, onDrop: (place: number | null) => void) =>
    drag(onTap, () => {
      const surface = board.current;
      if (!surface) return null;
      const boxes = [...surface.querySelectorAll("button")].map((piece) => piece.getBoundingClientRect());
      const place = (event: PointerEvent) => placeAt(surface, boxes, event.clientX, event.clientY);
      return { over: (event) => setCaret(event && place(event)), drop: (event) => onDrop(place(event)) };
    });
  return { caret, handlers };
}
