import { withText } from "../../browser/messages";
import { useTable } from "../../table/context";
import { usePart } from "../../ui/lazy";

const load = () => withText(import("./crowd"));

export const useCrowd = () => usePart(load, useTable().state.crowd);
