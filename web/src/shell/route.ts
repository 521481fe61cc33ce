import { useEffect, useState } from "preact/hooks";

/** Routes live in the fragment (`#/CODE`, `#/CODE/tv`), so the app works under any path. */
interface Route {
  code: string;
  tv: boolean;
  /** Split at the slashes. A page's name has a vowel, so it is never a code. */
  path: string[];
}

export const readCode = (typed: string) => typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();

export const tableLink = (code: string) => `#/${code}`;
export const tvLink = (code: string) => `#/${code}/tv`;

export function go(link: string): void {
  location.hash = link;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  const path = hash.replace(/^#\/?/, "").split("/");
  const [code = "", mode] = path;
  return { code: readCode(code), tv: mode?.toLowerCase() === "tv", path };
}
