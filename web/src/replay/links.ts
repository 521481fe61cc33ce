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
export function leaveForReplay(): void {
  origin = location.hash;
}

export const wayBack = () => origin;
