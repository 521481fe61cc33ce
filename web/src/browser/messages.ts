import { type MessageDescriptor, type Messages, setupI18n } from "@lingui/core";
import type { Wording } from "../generated/protocol";

/** The catalogues of messages. Each is fetched only for the languages, and the pages, that need it. */

export type Catalogue = "app" | "extras" | "server" | "show";

const FILES = import.meta.glob<Messages>("../../locales/*/*.po", { import: "messages" });

export const LANGUAGES = [...new Set(Object.keys(FILES).map((path) => path.split("/")[3] ?? ""))];

/** English with longer words, for testing layouts. No menu offers it. */
export const MADE_UP = "en-XA";

const lingui = setupI18n();
const catalogues = new Set<Catalogue>(["app"]);
const languages = new Set<string>();

async function fetchCatalogue(language: string, catalogue: Catalogue): Promise<Messages | undefined> {
  if (language === MADE_UP) {
    return (await import("./madeUp")).stretch((await FILES[`../../locales/en/${catalogue}.po`]?.()) ?? {});
  }
  // The server sends its own English.
  if (language === "en" && catalogue === "server") return;
  return FILES[`../../locales/${language}/${catalogue}.po`]?.();
}

async function load(language: string, catalogue: Catalogue): Promise<void> {
  lingui.load(language, (await fetchCatalogue(language, catalogue)) ?? {});
}

export async function loadLanguage(language: string): Promise<void> {
  languages.add(language);
  try {
    await Promise.all([...catalogues].map((catalogue) => load(language, catalogue)));
  } catch (error) {
    languages.delete(language);
    throw error;
  }
}

/** Fetches these for every language in use, now and later. */
export async function loadCatalogues(...wanted: Catalogue[]): Promise<void> {
  for (const catalogue of wanted) catalogues.add(catalogue);
  await Promise.all([...languages].flatMap((language) => wanted.map((one) => load(language, one))));
}

/** For a part of the app that is fetched when first needed, along with its text. */
export const withText = async <Part>(part: Promise<Part>) =>
  (await Promise.all([part, loadCatalogues("extras", "server")]))[0];

export const withShowText = async <Part>(part: Promise<Part>) =>
  (await Promise.all([part, loadCatalogues("show")]))[0];

export const activate = (language: string) => lingui.activate(language);

/** The language on the screen. */
export const language = () => lingui.locale;

// Lingui decodes `\x41` in what it returns, which would change a name that a person typed.
const protect = (value: unknown) => (typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value);

/** The text of a `msg`, in the language on the screen. */
export function text({ id, values = {} }: MessageDescriptor): string {
  return lingui._(id, Object.fromEntries(Object.entries(values).map(([name, v]) => [name, protect(v)])));
}

/** The same in another language that has been loaded, for somebody who is not reading the screen. */
export function textIn(wanted: string, message: MessageDescriptor): string {
  const shown = language();
  if (languages.has(wanted)) activate(wanted);
  const words = text(message);
  activate(shown);
  return words;
}

/** What the `t` macro calls. */
export const i18n = { _: text };

/** “Ada, Bo and Cy”. British English, like ours, has no comma before the last. */
export const listOf = (items: string[]) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);

/** What the server said, in the language on the screen, or else in its own English. */
export function said(english: string, wording?: Wording | null): string {
  return wording && wording.id in lingui.messages ? fill(wording) : english;
}

function fill({ id, values = {} }: Wording): string {
  const word = (value: string | Wording) => (typeof value === "string" ? value : fill(value));
  const filled = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : Array.isArray(value) ? listOf(value.map(word)) : word(value),
  ]);
  return text({ id, values: Object.fromEntries(filled) });
}
