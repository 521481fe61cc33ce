import { useRef } from "preact/hooks";
import { useTable } from "./context";

/** For the host: starts a match, first filling the table with bots if there are too few players. */
export function useStart(level = "normal"): () => Promise<void> {
  const { state, host, ask } = useTable();
  const starting = useRef(false);
  return async () => {
    if (starting.current) return;
    starting.current = true;
    for (let added = 0; added < state.table.missing; added++) await ask({ type: "add_bot", level }, host);
    await ask({ type: "start", demo: true }, host);
    starting.current = false;
  };
}
