import type { KrazyWordzView, OpenView } from "../../generated/krazywordz";
import { useTable } from "../../table/context";

export const useView = () => useTable().state.view as unknown as KrazyWordzView;

/** Every seat's secrets, in a replay with everything shown. */
export const useHidden = () => (useView() as Partial<OpenView>).hidden;
