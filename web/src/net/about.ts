import { useEffect, useState } from "preact/hooks";
import type { About } from "../generated/protocol";
import { about } from "./api";

const RETRY_MS = 3000;
const WATCH_MS = 10_000;

let known: About | null = null;

/** Whether only devices on the same network can open a link. */
export const isHomeLink = (link: string) =>
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^[^.:]+$|^\[(f[cde]|::1])|\.(local|lan|home|box)$/.test(
    new URL(link).hostname,
  );

/** What the server says of itself and its games, or null until it has. With `watch` it is asked again and again. */
export function useAbout(watch = false): About | null {
  const [answer, setAnswer] = useState(known);
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const load = async () => {
      if (watch || !known) known = await about().catch(() => known);
      if (!wanted) return;
      setAnswer(known);
      if (watch || !known) timer = setTimeout(load, known ? WATCH_MS : RETRY_MS);
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);
  return answer;
}

export const useOutline = (game: string) => useAbout()?.games.find(({ name }) => name === game);

/** Where guests go: the public address if there is one, and never "localhost". At home that can change at any time. */
export function useAddress(): { full: string; short: string } {
  const said = useAbout(isHomeLink(location.href));
  const full = said?.public_address ?? said?.address ?? location.origin + location.pathname;
  return { full, short: full.replace(/^https?:\/\/|\/$/g, "") };
}
