import { readStored, useStored, writeStored } from "../browser/storage";

/** The seats that this device holds, newest table first. Several people may share it. */
interface Visit {
  code: string;
  tokens: string[];
  /** When a seat was last taken or given up. */
  at?: number;
  /** The latest match there that was taken off this device’s list of games. */
  forgot?: number;
  /** The language of each person who shares the device and has chosen one, by their token. */
  languages?: Record<string, string>;
  /** The id of the latest line of the chat that was read here. */
  read?: number;
  /** The latest round whose end was seen here, as "MATCH.ROUND". */
  sawEnd?: string;
}

const KEY = "visits";
const NONE: Visit[] = [];

export const useVisits = () => useStored(KEY, NONE)[0];

const visitTo = (code: string) => readStored(KEY, NONE).find((visit) => visit.code === code);

export const useVisit = (code: string) => useVisits().find((visit) => visit.code === code);

export const tokensAt = (code: string) => visitTo(code)?.tokens ?? [];

function change(code: string, edit: (tokens: string[]) => string[]): void {
  const tokens = edit(tokensAt(code));
  const others = readStored(KEY, NONE).filter((visit) => visit.code !== code);
  writeStored(KEY, tokens.length ? [{ ...visitTo(code), code, tokens, at: Date.now() }, ...others] : others);
}

export function note(code: string, some: Partial<Visit>): void {
  writeStored(
    KEY,
    readStored(KEY, NONE).map((visit) => (visit.code === code ? { ...visit, ...some } : visit)),
  );
}

export const forgotAt = (code: string) => visitTo(code)?.forgot ?? 0;

export const noteForgotten = (code: string, match: number) =>
  note(code, { forgot: Math.max(match, forgotAt(code)) });

export const languagesAt = (code: string) => visitTo(code)?.languages ?? {};

export const chooseLanguage = (code: string, token: string, language: string) =>
  note(code, { languages: { ...languagesAt(code), [token]: language } });

export const addSeat = (code: string, token: string) => change(code, (old) => [...new Set([...old, token])]);
export const dropSeats = (code: string) => change(code, () => []);
export const dropSeat = (code: string, token: string) =>
  change(code, (old) => old.filter((t) => t !== token));
