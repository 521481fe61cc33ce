import { useRef } from "preact/hooks";

const STILL_A_TAP_PX = 8;

/** What happens while one thing is carried. */
export interface Drag {
  /** With null, it has been let go. */
  over: (event: PointerEvent | null) => void;
  drop: (event: PointerEvent) => void;
}

/** Gives handlers with which a button can be dragged, by finger or mouse, as well as tapped. */
export function useDrag() {
  const dragged = useRef(false);
  return (onTap: () => void, grab: () => Drag | null) => ({
    onClick(event: MouseEvent) {
      // A drag ends in a click too. One from the keyboard has no detail.
      if (!dragged.current || !event.detail) onTap();
    },
    // Otherwise a quick drag counts as a fling, and the browser swallows the next tap to stop it.
    onTouchMove(event: TouchEvent) {
      if (dragged.current && event.cancelable) event.preventDefault();
    },
    onPointerDown(down: PointerEvent) {
      dragged.current = false;
      const thing = down.currentTarget as HTMLElement;
      const drag = down.button ? null : grab();
      if (!drag) return;
      const distance = (event: PointerEvent) =>
        Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      thing.setPointerCapture(down.pointerId);
      thing.onpointermove = (event) => {
        dragged.current ||= distance(event) > STILL_A_TAP_PX;
        if (!dragged.current) return;
        thing.style.transform = `translate(${event.clientX - down.clientX}px, ${event.clientY - down.clientY}px)`;
        thing.style.zIndex = "5";
        thing.toggleAttribute("data-dragged", true);
        drag.over(event);
      };
      thing.onpointerup = thing.onpointercancel = (event) => {
        thing.onpointermove = thing.onpointerup = thing.onpointercancel = null;
        thing.style.transform = thing.style.zIndex = "";
        thing.removeAttribute("data-dragged");
        drag.over(null);
        if (!dragged.current || event.type !== "pointerup") return;
        const slipped = distance(event) < thing.getBoundingClientRect().width / 2;
        if (slipped) onTap();
        else drag.drop(event);
      };
    },
  });
}
