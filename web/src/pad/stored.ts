import { t } from "@lingui/core/macro";
import { readStored, useStored, writeStored } from "../browser/storage";
import type { KeptPad, Sheet } from "../generated/protocol";
import { nextRound, roundsOf } from "./sheet";

/** The pads that this device keeps. These shapes are users' data, so they must stay readable. */
export interface StoredPad {
  code: string;
  token: string;
  game: string;
  players: string[];
  /** When it was started, in Unix milliseconds, or 0 if this device got it back from the server. */
  made: number;
  /** Always in English, as `progress` writes it. */
  progress: string;
}

// Not for reading: `progressOf` translates it.
export const FIRST_ROUND = "Round 1";

const progress = (sheet: Sheet) =>
  // Not for reading: `progressOf` translates it.
  sheet.starter === null ? "Finished" : `Round ${nextRound(sheet)} of ${roundsOf(sheet)}`;

export function progressOf(pad: StoredPad): string {
  const [round, rounds] = pad.progress.match(/\d+/g) ?? [];
  if (!round) return t`Finished`;
  return rounds ? t`Round ${round} of ${rounds}` : t`Round ${round}`;
}

const NONE: StoredPad[] = [];
const BLANK: Record<string, unknown> = {};

export const useStoredPads = () => useStored("pads", NONE)[0];

export const storePad = (pad: StoredPad) => writeStored("pads", [pad, ...readStored("pads", NONE)]);

export function restorePad({ token, sheet }: KeptPad): void {
  const { code, game, players } = sheet;
  const pads = readStored("pads", NONE);
  const old = pads.find((pad) => pad.code === code);
  const restored = { code, token, game, players, made: old?.made ?? 0, progress: progress(sheet) };
  if (old?.token !== token) writeStored("pads", [...pads.filter((pad) => pad !== old), restored]);
}

/** What was half typed stays, in case the pad comes back to this device. */
export function dropKey(token: string): void {
  const others = readStored("pads", NONE).filter((pad) => pad.token !== token);
  writeStored("pads", others);
}

export function updateStoredPad(sheet: Sheet): void {
  const news = { players: sheet.players, progress: progress(sheet) };
  const pads = readStored("pads", NONE).map((pad) => (pad.code === sheet.code ? { ...pad, ...news } : pad));
  writeStored("pads", pads);
}

export function forgetPad(code: string): void {
  writeStored(`pad.${code}`, null);
  const others = readStored("pads", NONE).filter((pad) => pad.code !== code);
  writeStored("pads", others);
}

/** Something typed for this match that is not yet on the sheet. Undefined deletes it. */
export function usePadDraft<T>({ code, match }: Sheet, name: string): [T | undefined, (value?: T) => void] {
  const [page, key] = [`pad.${code}`, `${match}.${name}`] as const;
  const [drafts] = useStored(page, BLANK);
  return [
    drafts[key] as T | undefined,
    (value) => writeStored(page, { ...readStored(page, BLANK), [key]: value }),
  ];
}
