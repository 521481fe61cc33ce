import { useDrag } from "../../../ui/dragging";
import type { Pile, Turn } from "./turn";

/** The slot of the player's own grid that is under a finger. */
const slotAt = ({ clientX, clientY }: PointerEvent) =>
  document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".own [data-slot]")) as
    | HTMLElement
    | undefined;

/** Lets a card be carried from a pile, or from the hand, to its place. */
export function useCardDrag(turn: Turn) {
  const drag = useDrag();
  return (from: Pile, onTap: () => void) => ({
    "data-draggable": turn.canDrag(from),
    ...drag(onTap, () => {
      if (!turn.canDrag(from)) return null;
      let under: HTMLElement | undefined;
      return {
        over(event) {
          under?.removeAttribute("data-under");
          under = event && from !== "deck" ? slotAt(event) : undefined;
          under?.setAttribute("data-under", "");
        },
        drop(event) {
          const slot = slotAt(event)?.dataset.slot;
          turn.drop(from, slot === undefined ? null : Number(slot));
        },
      };
    }),
  });
}
