import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { HostRequest, HostStatus } from "../../generated/protocol";
import { fetchJson, type Refusal } from "../../net/api";

const POLL_MS = 1500;

export type Ask = (wish?: Omit<HostRequest, "secret">) => void;

/** How the server stands, kept up to date until it has stopped. */
export function useHostStatus(secret: string): { status?: HostStatus; ended?: Refusal | "quit"; ask: Ask } {
  const [status, setStatus] = useState<HostStatus>();
  const [ended, setEnded] = useState<Refusal | "quit">();
  // One at a time, so that an old answer cannot undo a tap on the screen.
  const queue = useRef(Promise.resolve());
  const ask = useCallback<Ask>(
    (wish) => {
      const send = async () => {
        setStatus(await fetchJson<HostStatus>("host", { secret, ...wish }));
        setEnded((old) => (wish?.quit || old === "quit" ? "quit" : undefined));
      };
      queue.current = queue.current.then(send).catch((refusal) => setEnded((old) => old ?? refusal));
    },
    [secret],
  );
  const worthAsking = !ended || (ended !== "quit" && ended.code === "offline");
  useEffect(() => {
    if (!worthAsking) return;
    ask();
    const timer = setInterval(ask, POLL_MS);
    return () => clearInterval(timer);
  }, [ask, worthAsking]);
  return { status, ended, ask };
}
