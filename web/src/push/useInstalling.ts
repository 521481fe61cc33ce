import { useEffect } from "preact/hooks";
import { useVisits } from "../table/seats";

/** Over plain http nothing can be installed, so nothing is fetched. */
export function useInstalling(): void {
  const codes = useVisits().map(({ code }) => code);
  useEffect(() => {
    if (isSecureContext)
      import("./installing").then(
        ({ keepUp }) => keepUp(codes),
        () => {},
      );
  }, [codes.join()]);
}
