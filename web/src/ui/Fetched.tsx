import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useLazy } from "./lazy";

interface Props<Part> {
  load: () => Promise<Part>;
  children: (part: Part) => ComponentChildren;
}

/** Shows a part once it has been fetched, or says that it could not be. */
export function Fetched<Part>({ load, children }: Props<Part>) {
  const part = useLazy(load);
  if (part === "failed") return <p role="alert">{t`Can’t load this. Check your Wi-Fi, and reload.`}</p>;
  return <>{part && children(part)}</>;
}
