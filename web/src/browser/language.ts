import { useLayoutEffect, useReducer } from "preact/hooks";
import { activate, LANGUAGES, language, loadLanguage, MADE_UP } from "./messages";
import { readStored, useStored } from "./storage";

/** Which language is on the screen: its reader's choice, or the device's, or else the browser's. */

const ready = new Set<string>();
const listeners = new Set<() => void>();
let device = "en";
let reader: string | undefined;

const known = (choice: unknown): choice is string =>
  choice === MADE_UP || LANGUAGES.includes(choice as string);

function browserLanguage(): string {
  return navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find(known) ?? "en";
}

/** A TV has a choice of its own, because it may be a second window on somebody's laptop. */
const keyOf = (tv: boolean) => (tv ? "tv-language" : "language");

export function deviceLanguage(tv: boolean): string {
  return [readStored(keyOf(tv), null), readStored("language", null), browserLanguage()].find(known) ?? "en";
}

export function useLanguageChoice(tv: boolean): [string, (language: string) => void] {
  useStored("language", null);
  return [deviceLanguage(tv), useStored<string | null>(keyOf(tv), null)[1]];
}

/** Fetches a language ahead of its use. */
export async function prepare(wanted: string): Promise<void> {
  if (ready.has(wanted) || !known(wanted)) return;
  await loadLanguage(wanted);
  ready.add(wanted);
  show();
}

function show(): void {
  const wanted = [reader, device].find((one) => one && ready.has(one));
  if (!wanted || wanted === language()) return;
  activate(wanted);
  document.documentElement.lang = wanted;
  redrawText();
}

/** Draws the whole page again, for text that has changed or has just arrived. */
export function redrawText(): void {
  for (const listener of listeners) listener();
}

/** Nothing can be drawn until this is done. */
export function loadFirstLanguage(tv: boolean): Promise<void> {
  device = deviceLanguage(tv);
  return prepare(device);
}

/** For the top component, which it redraws when the language changes. */
export function useLanguage(tv: boolean, onFailure: () => void): void {
  const [chosen] = useLanguageChoice(tv);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  useLayoutEffect(() => {
    device = chosen;
    show();
    prepare(chosen).catch(onFailure);
  }, [chosen]);
}

/** On a shared device, shows the language of whoever is holding it. */
export function useReaderLanguage(wanted: string | undefined): void {
  useLayoutEffect(() => {
    reader = wanted;
    show();
  }, [wanted]);
  useLayoutEffect(
    () => () => {
      reader = undefined;
      show();
    },
    [],
  );
}

/** A language's name for itself, so that people can find theirs on a screen that they cannot read. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}
