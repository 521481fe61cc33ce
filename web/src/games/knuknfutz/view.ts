import type { KnukNFutzView, OpenView } from "../../generated/knuknfutz";
import { useTable } from "../../table/context";

export const useView = () => useTable().state.view as unknown as KnukNFutzView;

/** The face-down cards, in a replay with everything shown. */
export const useHidden = () => (useView() as Partial<OpenView>).hidden;
