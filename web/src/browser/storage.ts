import { useEffect, useReducer } from "preact/hooks";

/** What this device remembers across reloads. Where storage is blocked or full, it lasts for the visit. */

/** These keys and their values are users’ data: a value may gain optional fields, and nothing else may change. */
type StorageKey =
  | "theme"
  | "language"
  | "tv-language"
  | "sound"
  | "speech"
  | "speaker"
  | "music"
  | "learned"
  | "unfolded"
  | "name"
  | "browser"
  | "password"
  | "paper"
  | "visits"
  | "played"
  | "moving"
  | "move-key"
  | `draft.${number}`
  | "drafts"
  | "pads"
  | `pad.${string}`
  | "pad-players"
  | `pad-options.${string}`
  // A game's own keys begin with its name.
  | `${string}.packs`
  | `${string}.pad-packs`
  | `${string}.second-language`
  | `${string}.deck`
  | `${string}.quick`;

const PREFIX = "gamenight.";
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of [...listeners]) listener();
}

addEventListener("storage", notify);

export function readStored<T>(key: StorageKey, fallback: T): T {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : fallback;
  } catch {
    return fallback;
  }
}

export function writeStored(key: StorageKey, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  notify();
}

/** Like `useState`, but kept across reloads and shared between tabs. */
export function useStored<T>(key: StorageKey, fallback: T): [T, (value: T) => void] {
  const value = readStored(key, fallback);
  const shown = JSON.stringify(value);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const check = () => JSON.stringify(readStored(key, fallback)) !== shown && redraw();
    listeners.add(check);
    check();
    return () => listeners.delete(check);
  }, [key, shown, fallback]);
  return [value, (next) => writeStored(key, next)];
}
