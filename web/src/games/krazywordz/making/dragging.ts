import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

const STILL_A_TAP_PX = 8;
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
  const dragged = useRef(false);

  const handlers = (onTap: () => void, onDrop: (place: number | null) => void) => ({
    onClick(event: MouseEvent) {
      // A drag ends in a click too. One from the keyboard has no detail.
      if (!dragged.current || !event.detail) onTap();
    },
    // Otherwise a quick drag counts as a fling, and the browser swallows the next tap to stop it.
    onTouchMove(event: TouchEvent) {
      if (dragged.current && event.cancelable) event.preventDefault();
    },
    onPointerDown(down: PointerEvent) {
      const tile = down.currentTarget as HTMLElement;
      const surface = board.current;
      if (!surface || down.button) return;
      const boxes = [...surface.querySelectorAll("button")].map((piece) => piece.getBoundingClientRect());
      const place = (event: PointerEvent) => placeAt(surface, boxes, event.clientX, event.clientY);
      dragged.current = false;
      tile.setPointerCapture(down.pointerId);
      tile.onpointermove = (event) => {
        const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
        dragged.current ||= Math.hypot(dx, dy) > STILL_A_TAP_PX;
        if (!dragged.current) return;
        tile.style.transform = `translate(${dx}px, ${dy}px)`;
        tile.style.zIndex = "5";
        setCaret(place(event));
      };
      tile.onpointerup = tile.onpointercancel = (event) => {
        tile.onpointermove = tile.onpointerup = tile.onpointercancel = null;
        tile.style.transform = tile.style.zIndex = "";
        setCaret(null);
        if (!dragged.current || event.type !== "pointerup") return;
        const home = tile.getBoundingClientRect();
        const slipped =
          Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < home.width / 2;
        if (slipped) onTap();
        else onDrop(place(event));
      };
    },
  });
  return { caret, handlers };
}
