import { useEffect, useState } from "preact/hooks";

const loaded = new WeakMap<object, unknown>();

/** A module that is fetched when first needed, to keep the first load small. Null while it is on its way. */
export function useLazy<T>(load: (() => Promise<T>) | undefined): T | "failed" | null {
  const [got, setGot] = useState<{ by: unknown; module: T | "failed" } | null>(null);
  useEffect(() => {
    let wanted = true;
    const keep = (module: T | "failed") => {
      if (load && module !== "failed") loaded.set(load, module);
      if (wanted) setGot({ by: load, module });
    };
    load?.().then(keep, () => keep("failed"));
    return () => {
      wanted = false;
    };
  }, [load]);
  // A screen that comes up later has it at once, and so does not jump.
  return (load && (loaded.get(load) as T)) ?? (got && got.by === load ? got.module : null);
}

/** A part that a table can do without. It is null until it is wanted and here. */
export function usePart<Part>(load: () => Promise<Part>, wanted: unknown): Part | null {
  const part = useLazy(wanted ? load : undefined);
  return part === "failed" ? null : part;
}
