/** A step across and down, each −1, 0 or 1. */
export type Direction = [number, number];

/** For left and right: how much worse it is to be off the row than to be further on. */
const SIDEWAYS = 20;

/** An element's extent along a direction, and across it. */
function project(element: Element, [across, down]: Direction) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [a, b] = across ? [left * across, right * across] : [top * down, bottom * down];
  return {
    near: Math.min(a, b),
    far: Math.max(a, b),
    low: across ? top : left,
    high: across ? bottom : right,
  };
}

/** The element that the eye would come to next, going from one in a direction. */
export function nearest<T extends Element>(from: T, others: T[], direction: Direction): T | undefined {
  const here = project(from, direction);
  const ahead = others.flatMap((element) => {
    const { near, far, low, high } = project(element, direction);
    if (near < (here.near + here.far) / 2 || far <= here.far) return [];
    const aside = Math.max(0, low - here.high, here.low - high);
    // Up and down visit every row, wherever in it the controls are. Left and right keep to their own.
    const cost = direction[0] ? near + aside * SIDEWAYS : near + aside / 100;
    return { element, cost };
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.element;
}
