import { withShowText, withText } from "../../browser/messages";
import { usePart } from "../../ui/lazy";

const loadChat = () => withText(import("./Chat"));
const loadOverDays = () => withText(import("./OverDays"));
const loadGroup = () => withText(import("./group"));
const loadPicker = () => withShowText(import("../../show/Picker"));
const loadRoom = () => withText(import("./room"));

export const useChat = (wanted: unknown) => usePart(loadChat, wanted);
export const useOverDays = (wanted: unknown) => usePart(loadOverDays, wanted);
export const useGroup = (wanted: unknown) => usePart(loadGroup, wanted);
export const useRoom = (wanted: unknown) => usePart(loadRoom, wanted);
export const usePicker = (wanted: unknown) => usePart(loadPicker, wanted);
