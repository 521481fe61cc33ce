import { useEffect } from "preact/hooks";
import { readStored, useStored, writeStored } from "../browser/storage";
import { memberById, useTable } from "../table/context";
import { usePlayed } from "../table/played";

const NONE: string[] = [];
const MOST = 200;

/** The first of these lessons that the reader has yet to have. It counts as had once it has gone. */
export function useLesson<Name extends string>(...lessons: (Name | false)[]): Name | undefined {
  const { state, locals, replay } = useTable();
  const { game } = state.table;
  const [learned] = useStored("learned", NONE);
  const veteran = usePlayed().some((played) => played.game === game && played.finished);
  // People who share a device are each taught.
  const reader = locals.length > 1 ? `.${memberById(state, state.member)?.name}` : "";
  const keyOf = (lesson: string) => `${game}.${lesson}${reader}`;
  const teachable = !replay && !(veteran && !reader);
  const due = lessons.find((one): one is Name => teachable && one !== false && !learned.includes(keyOf(one)));
  const key = due && keyOf(due);
  useEffect(() => {
    if (key) return () => writeStored("learned", [...readStored("learned", NONE), key].slice(-MOST));
  }, [key]);
  return due;
}
