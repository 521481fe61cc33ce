/** Does for the lowered stylesheet what `:has()`, container queries and `aspect-ratio` do, on each change. */

import { spaceItems } from "./gaps";
import { restyle, unstyle } from "./styles";

interface Size {
  width: number;
  height: number;
}

/** What the stylesheet relies on, from `tools/legacy/stylesheet.js`. */
declare const NEEDS: {
  relations: { name: string; subject: string; inner: string }[];
  queries: {
    name: string;
    subject: string;
    size: keyof Size;
    atLeast: boolean;
    limit: number;
    unit: string;
  }[];
  containers: string[];
  ratios: string[];
  gaps: string[];
};

const needs = NEEDS;
const root = document.documentElement;
const HAS_RATIOS = CSS.supports("aspect-ratio", "1");
// Chromium 83 alone has no gaps in a flex box. It also lacks this, which came with them in 84.
const HAS_GAPS = HAS_RATIOS || "getAnimations" in document;
/** A container's size may depend on that of one around it, so they are measured until none changes. */
const MOST_ROUNDS = 4;

const all = (selectors: string | string[]) => [...document.querySelectorAll<HTMLElement>(String(selectors))];
const sizes = new WeakMap<Element, Size>();

function contentBox(element: HTMLElement) {
  const style = getComputedStyle(element);
  const sum = (...names: string[]) =>
    names.reduce((total, name) => total + (Number.parseFloat(style.getPropertyValue(name)) || 0), 0);
  const inside = (size: string, ...sides: string[]) =>
    Math.max(0, sum(size) - sum(...sides.flatMap((side) => [`padding-${side}`, `border-${side}-width`])));
  return { width: inside("width", "left", "right"), height: inside("height", "top", "bottom") };
}

function markRelations(): void {
  for (const { name, subject, inner } of needs.relations) {
    for (const element of all([subject, `[${name}]`])) {
      element.toggleAttribute(name, element.matches(subject) && element.querySelector(inner) !== null);
    }
  }
}

function keepRatios(): void {
  const heights = all(needs.ratios).flatMap((element) => {
    const style = getComputedStyle(element);
    const [across, down = 1] = style.getPropertyValue("--aspect-ratio").split("/").map(Number);
    // A picture keeps its own shape.
    if (!across || element instanceof SVGElement) return [];
    return { element, height: (Number.parseFloat(style.width) * down) / across };
  });
  for (const { element, height } of heights) restyle(element, "height", `${height}px`);
}

/** Sets the container units, and says whether any has changed. */
function measureContainers(): boolean {
  const changed = all(needs.containers).flatMap((element) => {
    const type = getComputedStyle(element).getPropertyValue("--container-type").trim();
    const [old, size] = [sizes.get(element), contentBox(element)];
    if (type !== "size") size.height = 0;
    const same = old && Math.abs(old.width - size.width) + Math.abs(old.height - size.height) < 0.1;
    return type && !same ? { element, size } : [];
  });
  for (const { element, size } of changed) {
    sizes.set(element, size);
    element.style.setProperty("--cqw", `${size.width / 100}px`);
    element.style.setProperty("--cqh", `${size.height / 100}px`);
  }
  return changed.length > 0;
}

function answerQueries(): void {
  const rem = Number.parseFloat(getComputedStyle(root).fontSize);
  for (const { name, subject, size, atLeast, limit, unit } of needs.queries) {
    const pixels = unit === "rem" ? limit * rem : limit;
    for (const element of all(subject)) {
      const container = element.parentElement?.closest(String(needs.containers));
      const room = (container && sizes.get(container)?.[size]) ?? Number.NaN;
      element.toggleAttribute(name, atLeast ? room >= pixels : room <= pixels);
    }
  }
}

function layOut(): void {
  // Taking the margins off shortens a list for a moment, which would lose its reader's place.
  const scrolled = HAS_RATIOS ? [] : all("*").filter((box) => box.scrollTop || box.scrollLeft);
  const places = scrolled.map((box) => ({ box, left: box.scrollLeft, top: box.scrollTop }));
  root.style.setProperty("--dvh", `${innerHeight / 100}px`);
  markRelations();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    unstyle();
    answerQueries();
    if (!HAS_RATIOS) keepRatios();
    if (!HAS_GAPS) spaceItems(all(needs.gaps));
    if (!HAS_RATIOS) keepRatios();
    if (!measureContainers()) break;
  }
  for (const { box, left, top } of places) box.scrollTo(left, top);
}

export function watchLayout(): void {
  const update = () => {
    layOut();
    // Its own changes need no second look.
    observer.takeRecords();
  };
  const observer = new MutationObserver(update);
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("resize", update);
  document.fonts.addEventListener("loadingdone", update);
  update();
}
