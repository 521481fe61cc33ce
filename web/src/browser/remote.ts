/** A TV's remote: the arrows move the focus, OK presses, and Back closes a dialog. */

import "./remote.css";
import { type Direction, nearest } from "./nearest";

const DIRECTIONS: Record<string, Direction> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
// Not for reading: the names of keys.
const BACK_KEYS = ["GoBack", "BrowserBack", "XF86Back", "Backspace"];
/** LG's and Samsung's Back keys have no name. */
const BACK_CODES = [461, 10009];
// Not for reading: a selector.
const CONTROLS = "a[href], button, input, select, textarea, summary, .scroll";

const root = document.documentElement;
const handled = new WeakSet<Event>();
const openDialog = () => [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].pop();

/** The pages on the way to the TV view, and the view. Elsewhere the arrows are a keyboard's. */
const isForRemote = () =>
  document.querySelector("main.front, [data-tv]") !== null && !document.querySelector(".replay");

const isTextBox = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) &&
  element.selectionStart !== null;

/** Left and right move a caret until it reaches the end, and step through a list of choices. */
function keepsKey(element: Element | null, [across]: Direction): boolean {
  if (element instanceof HTMLSelectElement) return across !== 0;
  if (!isTextBox(element) || (!across && element instanceof HTMLInputElement)) return false;
  return (
    element.selectionEnd !== element.selectionStart ||
    element.selectionStart !== (across < 0 ? 0 : element.value.length)
  );
}

function controls(): HTMLElement[] {
  return [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) =>
      control.offsetWidth > 0 &&
      !control.matches(":disabled") &&
      getComputedStyle(control).visibility === "visible" &&
      // A part that scrolls is a stop only if there is more to see, and nothing in it to move to.
      (!control.matches(".scroll") ||
        (control.scrollHeight > control.clientHeight && !control.querySelector(CONTROLS))),
  );
}

/** Says whether there was any further to go. */
function scroll(box: Element | null | undefined, down: number): boolean {
  if (!box) return false;
  const before = box.scrollTop;
  box.scrollTop += (down * box.clientHeight) / 3;
  return box.scrollTop !== before;
}

function move(direction: Direction): void {
  const all = controls();
  const from = all.find((control) => control === document.activeElement);
  if (from?.matches(".scroll") && scroll(from, direction[1])) return;
  const next = from ? nearest(from, all, direction) : (all.find(isTextBox) ?? all[0]);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
  if (!next) scroll(from?.closest(".scroll") ?? document.scrollingElement, direction[1]);
}

function onKey(event: KeyboardEvent): void {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (handled.has(event) || event.defaultPrevented || modified || !isForRemote()) return;
  handled.add(event);
  const [direction, focused, dialog] = [DIRECTIONS[event.key], document.activeElement, openDialog()];
  const isBack = BACK_KEYS.includes(event.key) || BACK_CODES.includes(event.keyCode);
  if (direction) root.toggleAttribute("data-remote", true);
  if (direction && !keepsKey(focused, direction)) move(direction);
  // A keyboard picks these with the space bar, which a remote lacks.
  else if (event.key === "Enter" && focused?.matches("[type=radio], [type=checkbox]"))
    (focused as HTMLElement).click();
  else if (isBack && dialog && !(event.key === "Backspace" && isTextBox(focused))) dialog.close();
  else return;
  event.preventDefault();
}

/** Many TVs keep Back for themselves and go back a page, so an open dialog is given a page to go back from. */
function guardDialog(): void {
  if (root.matches("[data-remote][data-tv]") && openDialog() && !history.state?.dialog) {
    history.pushState({ dialog: true }, "");
  }
}

addEventListener("keydown", onKey);
addEventListener("focusin", guardDialog);
addEventListener("popstate", () => openDialog()?.close());
addEventListener("pointerdown", () => root.removeAttribute("data-remote"));

/** For the presses that came while this was being fetched. */
export const follow = onKey;
