import { useEffect, useState } from "preact/hooks";

const loaded = new WeakMap<object, unknown>();

/** A module that is fetched when first needed, to keep the first load small. Null while it is on its way. */
export function useLazy<T>(load: (() => Promise<T>) | undefined): T | "failed" | null {
  const [tried, setTried] = useState<{ load: unknown } | null>(null);
  useEffect(() => {
    let wanted = true;
    const settle = () => wanted && setTried({ load });
    load?.()
      .then((module) => loaded.set(load, module))
      .then(settle, settle);
    return () => {
      wanted = false;
    };
  }, [load]);
  if (!load) return null;
  // A screen that comes up later has it at once, and so does not jump.
  if (loaded.has(load)) return loaded.get(load) as T;
  return tried?.load === load ? "failed" : null;
}

/** A part that a table can do without. It is null until it is wanted and here. */
export function usePart<Part>(load: () => Promise<Part>, wanted: unknown): Part | null {
  const part = useLazy(wanted ? load : undefined);
  return part === "failed" ? null : part;
}
