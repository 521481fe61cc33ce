export const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Things that move are found by their `data-spot`. */
const spot = (name: string) => document.querySelector<HTMLElement>(`[data-spot="${name}"]`);

interface Flight {
  /** Turns over on the way. */
  flip?: boolean;
  delay?: number;
  /** Sends a copy of what is at the start instead, and leaves both ends as they are. */
  carry?: boolean;
}

/** Shows the thing that is now at one spot arriving there from another. */
export function fly(from: string, to: string, { flip, delay = 0, carry }: Flight = {}): void {
  const thing = spot(to)?.firstElementChild;
  const start = spot(from)?.getBoundingClientRect();
  if (reduced.matches || document.hidden || !thing || !start?.width) return;
  const end = thing.getBoundingClientRect();
  if (!end.width) return;
  // A copy travels, above everything, so that no panel can clip it.
  const copy = document.createElement("div");
  copy.className = "flying";
  copy.ariaHidden = "true";
  copy.append(((carry && spot(from)?.firstElementChild) || thing).cloneNode(true));
  Object.assign(copy.style, {
    opacity: 0,
    left: `${end.x}px`,
    top: `${end.y}px`,
    width: `${end.width}px`,
    height: `${end.height}px`,
    fontSize: getComputedStyle(thing.parentElement ?? thing).fontSize,
  });
  document.body.append(copy);
  const dx = start.x + start.width / 2 - end.x - end.width / 2;
  const dy = start.y + start.height / 2 - end.y - end.height / 2;
  const scale = Math.min(start.height / end.height, 2.5);
  const duration = 520;
  if (!carry) thing.animate({ opacity: [0, 0] }, { duration: duration + delay });
  const path = [
    `translate(${dx}px, ${dy}px) scale(${scale}) rotateY(${flip ? 90 : 0}deg)`,
    "translate(0, 0) scale(1) rotateY(0deg)",
  ];
  const flight = copy.animate(
    { transform: path, opacity: [1, 1] },
    { duration, delay, easing: "ease-in-out", fill: "forwards" },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}
