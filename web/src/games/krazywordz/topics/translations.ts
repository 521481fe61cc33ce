import { redrawText } from "../../../browser/language";
import { language, MADE_UP } from "../../../browser/messages";
import type { Translations } from "../../../generated/protocol";
import { fetchJson, type Refusal } from "../../../net/api";

/** Built-in topics in the reader's language. Whole packs are fetched, so a request gives no secret away. */

export interface Reading {
  text: string;
  language: string;
}

type Texts = Map<string, string>;

const PATIENCE_MS = 3000;
const RETRY_MS = 3000;
const NONE: Texts = new Map();

const fetched = new Map<string, Texts>();
const asked = new Set<string>();

export const readerLanguage = () => (language() === MADE_UP ? "en" : language());

/** Undefined until they are here. Asking fetches them, and the page is drawn again when they come. */
export function textsFor(from: string, to: string): Texts | undefined {
  if (from === to) return NONE;
  const query = String(new URLSearchParams({ from, to }));
  if (!asked.has(query)) void load(query);
  return fetched.get(query);
}

async function load(query: string): Promise<void> {
  const show = (texts: Texts) => {
    fetched.set(query, texts);
    redrawText();
  };
  asked.add(query);
  // On a bad link, the table's language is better than no topic at all.
  const patience = setTimeout(() => show(NONE), PATIENCE_MS);
  try {
    const { texts } = await fetchJson<Translations>(`games/krazywordz/translations?${query}`);
    clearTimeout(patience);
    show(new Map(Object.entries(texts)));
  } catch (refusal) {
    // The app may have a language that the packs lack.
    if ((refusal as Refusal).code === "bad_request") return show(NONE);
    // The next drawing asks again, unless nothing on the page needs them any more.
    setTimeout(() => asked.delete(query) && redrawText(), RETRY_MS);
  }
}

/** A topic of a game in the language `from`, as this reader gets it. A player's own stays as it was typed. */
export function readTopic(topic: string, from: string, to = readerLanguage()): Reading | undefined {
  const texts = textsFor(from, to);
  const text = texts?.get(topic);
  return texts && (text ? { text, language: to } : { text: topic, language: from });
}

export const topicText = (topic: string, from: string) => readTopic(topic, from)?.text ?? "…";
