import { useEffect, useReducer } from "preact/hooks";

/** What this device remembers across reloads. Where storage is blocked or full, it lasts for the visit. */

const PREFIX = "gamenight.";
const unsaved = new Map<string, string | null>();
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of [...listeners]) listener();
}

addEventListener("storage", notify);

export function recall<T>(key: string, fallback: T): T {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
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
export function useMemory<T>(key: string, fallback: T): [T, (value: T) => void] {
  const value = recall(key, fallback);
  const shown = JSON.stringify(value);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const check = () => JSON.stringify(recall(key, fallback)) !== shown && redraw();
    listeners.add(check);
    check();
    return () => listeners.delete(check);
  }, [key, shown, fallback]);
  return [value, (next) => remember(key, next)];
}
