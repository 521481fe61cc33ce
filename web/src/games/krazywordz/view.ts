import type { KrazyWordzView } from "../../generated/krazywordz";
import { useTable } from "../../table/context";

export const useView = () => useTable().state.view as unknown as KrazyWordzView;
