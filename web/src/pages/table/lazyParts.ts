import { withText } from "../../browser/messages";
import { useLazy } from "../../ui/lazy";

/** The parts that most tables never use, and so do not fetch. Each is null until it is wanted and here. */

const loadChat = () => withText(import("./Chat"));
const loadOverDays = () => withText(import("./OverDays"));

function usePart<Part>(load: () => Promise<Part>, wanted: boolean | undefined): Part | null {
  const part = useLazy(wanted ? load : undefined);
  return part === "failed" ? null : part;
}

export const useChat = (wanted?: boolean) => usePart(loadChat, wanted);
export const useOverDays = (wanted?: boolean) => usePart(loadOverDays, wanted);
