import { useStored } from "../browser/storage";
import { homeCode, useTable } from "./context";

/** Whether this screen makes the table's sound, and the way to overrule that for one table. */
export function useSpeaker(): [boolean, (on: boolean) => void] {
  const table = useTable();
  const { state, tv, head, locals, room } = table;
  const { members, settings } = state.table;
  const [chosen, choose] = useStored<{ code: string; on: boolean } | null>("speaker", null);
  const code = homeCode(table);
  const onlyDevice = members.every((member) => member.bot || locals.includes(member));
  // People who chat, or play over days, cannot hear the host's phone. A room's tables would drown each other.
  const apart = Boolean(settings.chat || settings.days);
  const usual = tv || (!state.pulse.tv && !room && (head !== undefined || onlyDevice || apart));
  return [chosen?.code === code ? chosen.on : usual, (on) => choose({ code, on })];
}
