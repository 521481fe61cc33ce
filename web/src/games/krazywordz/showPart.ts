import { withShowText } from "../../browser/messages";
import { useTable } from "../../table/context";
import { usePart } from "../../ui/lazy";

export const loadShow = () => withShowText(import("./show"));

export const useShow = () => usePart(loadShow, !useTable().replay);
