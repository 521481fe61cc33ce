import { useRef, useState } from "preact/hooks";
import { useStored } from "../browser/storage";
import { useTable } from "./context";

/** Sends a move for the current prompt. Taps are ignored while one is on its way. */
export function useMove(): [(move: object) => Promise<boolean>, boolean] {
  const { state, ask } = useTable();
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);
  const send = async (move: object) => {
    if (underWay.current) return false;
    underWay.current = true;
    setBusy(true);
    const taken = await ask({ type: "move", prompt: state.prompt, move: { ...move, by: state.seat } });
    underWay.current = false;
    setBusy(false);
    return taken;
  };
  return [send, busy];
}

/** A half-made choice. It outlasts a reload, and is forgotten when the prompt, or the given moment, changes. */
export function useDraft<T>(blank: T, moment?: string): [T, (draft: T) => void] {
  const { state, locals, replay } = useTable();
  const about = [state.table.code, state.table.match, state.member, moment ?? state.prompt].join();
  const place = locals.findIndex((member) => member.id === state.member);
  const [stored, keep] = useStored<{ about: string; draft: T } | null>(`draft.${place}`, null);
  if (replay) return [(replay.demo?.draft as T) ?? blank, () => {}];
  return [stored?.about === about ? stored.draft : blank, (draft) => keep({ about, draft })];
}
