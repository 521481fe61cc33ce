import { useEffect, useState } from "preact/hooks";

const loaded = new WeakMap<object, unknown>();

/** A module that is fetched when first needed, to keep the first load small. Null while it is on its way. */
export function useLazy<T>(load: (() => Promise<T>) | undefined): T | "failed" | null {
  const [got, setGot] = useState<{ by: unknown; module: T | "failed" } | null>(null);
  useEffect(() => {
    let wanted = true;
    const keep = (module: T | "failed") => wanted && setGot({ by: load, module });
    load?.().then(keep, () => keep("failed"));
    return () => {
      wanted = false;
    };
  }, [load]);
  return got && got.by === load ? got.module : null;
}

/** A part that most tables never use, and so do not fetch. It is null until it is wanted and here. */
export function usePart<Part>(load: () => Promise<Part>, wanted: unknown): Part | null {
  const part = useLazy(wanted ? load : undefined);
  if (part && part !== "failed") loaded.set(load, part);
  // A screen that comes up later has it at once, and so does not jump.
  return wanted ? ((loaded.get(load) as Part) ?? null) : null;
}
