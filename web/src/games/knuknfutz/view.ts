import type { KnukNFutzView } from "../../generated/knuknfutz";
import { useTable } from "../../table/context";

export const useView = () => useTable().state.view as unknown as KnukNFutzView;
