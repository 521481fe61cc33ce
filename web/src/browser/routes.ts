import { useEffect, useState } from "preact/hooks";
import type { HeldTable } from "../generated/protocol";
import { PAD_INITIAL, WATCH_INITIAL } from "../limits";

/** Routes live in the fragment (`#/CODE`, `#/CODE/tv`), so the app works under any path. */
interface Route {
  code: string;
  tv: boolean;
  /** Split at the slashes. A page's name has a vowel, so it is never a code. */
  path: string[];
}

/** From a code as it was typed, or from a whole link to a table or a pad. */
export const readCode = (typed: string) =>
  (/#\/?(?:pad\/|replay\/)?([^/?\s]*)/.exec(typed)?.[1] ?? typed)
    .replace(/%20|[^a-z0-9]/gi, "")
    .toUpperCase();

export const tableLink = (code: string) => `#/${code}`;
export const tvLink = (code: string) => `#/${code}/tv`;

export const MOVE_LINK = "#/move";

/** It holds the seats’ own tokens, so it can be made with no server. A browser sends no fragment anywhere. */
export const seatsLink = (tables: HeldTable[]) =>
  [MOVE_LINK, ...tables.map(({ code, tokens }) => [code, ...tokens].join("."))].join("/");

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
  return readRoute(hash);
}

export function readRoute(hash: string): Route {
  const path = hash.replace(/^#\/?/, "").split("/");
  const [code = "", mode] = path;
  return { code: readCode(code), tv: mode?.toLowerCase() === "tv", path };
}

/** A seat, everything shown, or a spectator. */
export type Viewpoint = number | "all" | null;

export const GAMES_LINK = "#/replay";
export const FILE_LINK = "#/replay/file";

export const replayLink = (code: string, match: number) => `#/replay/${code}/${match}`;

/** In a link, as on screen, steps count from 1. */
export const momentLink = (link: string, viewpoint: Viewpoint, step: number) =>
  `${link}/${viewpoint ?? "spectator"}/${step + 1}`;

export function readViewpoint(text: string): Viewpoint {
  if (text === "all") return text;
  return /^\d$/.test(text) ? Number(text) : null;
}

let origin = GAMES_LINK;

/** For a link to a replay: closing it comes back to this page. */
export function markReplayOrigin(): void {
  origin = location.hash;
}

export const replayOrigin = () => origin;

/** A score pad’s code starts with a letter that no table’s code has. */
export const isPadCode = (code: string) => code.startsWith(PAD_INITIAL);

/** So does the code with which a table can only be watched. */
export const isWatchCode = (code: string) => code.startsWith(WATCH_INITIAL);

/** Whether this is a table's TV view or a pad's scoreboard. */
export const isOnTv = ({ code, tv, path }: Route) =>
  tv || isPadCode(code) || (path[0] === "pad" && path[2] === "tv");

export const padLink = (code: string, ...rest: (string | number)[]) => ["#/pad", code, ...rest].join("/");
