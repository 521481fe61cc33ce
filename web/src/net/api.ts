import { t } from "@lingui/core/macro";
import { loadCatalogues, said } from "../browser/messages";
import type {
  About,
  Grant,
  HeldTable,
  ListReading,
  NewGuest,
  NewSeat,
  Problem,
  Seat,
  SeatMove,
  TableCode,
  TableOutline,
  TableStatuses,
  Token,
  Tokens,
  Wording,
} from "../generated/protocol";
import { REQUEST_BYTES, TABLES_ASKED_ABOUT } from "../limits";

/** A request that was turned down, or that never arrived. The message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: Problem["code"] | "offline",
    private given: string,
    private wording?: Wording | null,
  ) {
    super();
  }

  /** In the language on the screen, which may have changed since. */
  override get message(): string {
    return said(this.given, this.wording);
  }
}

/** If it cannot be had, the server's own English is shown. */
export const loadServerText = () => loadCatalogues("server").catch(() => {});

const TIMEOUT_MS = 20_000;

export async function fetchOk(path: string, body?: object): Promise<Response> {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const init = body && {
    method: "POST",
    headers: { "content-type": type },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  let problem: Problem;
  try {
    const response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.ok) return response;
    problem = await response.json();
  } catch {
    throw new Refusal("offline", t`Can’t reach the game. Check your Wi-Fi and try again.`);
  }
  await loadServerText();
  throw new Refusal(problem.code, problem.message, problem.wording);
}

export const fetchJson = async <Answer>(path: string, body?: object): Promise<Answer> =>
  (await fetchOk(path, body)).json();

const HEALTH_MS = 3000;

/** Whether gamenight itself answers, well or not, and not just a proxy in front of it. */
export const serverAnswers = () =>
  fetch("healthz", { signal: AbortSignal.timeout(HEALTH_MS) })
    .then((response) => response.json())
    .then(Boolean, () => false);

export const about = () => fetchJson<About>("about");
export const createTable = (game: string, password: string | null, options?: object, house?: object) =>
  fetchJson<TableCode>("tables", { game, password, options, settings: { house, auto_reveal: true } });
export const outlineTable = (code: string) => fetchJson<TableOutline>(`tables/${code}`);
export const takeSeat = (code: string, seat: NewSeat) => fetchJson<Seat>(`tables/${code}/seats`, seat);
export const joinCrowd = (code: string, guest: NewGuest) => fetchJson<Token>(`tables/${code}/crowd`, guest);

/** Has the server keep a spare copy of these tokens in a cookie. Gives those that still have a seat, old ones too. */
export const recallSeats = async (code: string, tokens: string[]) =>
  (await fetchJson<Tokens>(`tables/${code}/recall`, { tokens })).tokens;

export const grantSeat = (code: string, grant: Grant) => fetchJson<Seat>(`tables/${code}/grant`, grant);

export const moveSeat = (code: string, move: SeatMove) => fetchJson<Seat>(`tables/${code}/move-seat`, move);

/** How things stand at those of the first so many tables where a token still has a seat. */
export async function myTables(held: HeldTable[]) {
  const tables = held.slice(0, TABLES_ASKED_ABOUT).map(({ code, tokens }) => ({ code, tokens }));
  return (await fetchJson<TableStatuses>("my-tables", { tables })).tables;
}

export const writeList = async (game: string, items: string[]) =>
  (await fetchOk(`games/${game}/write-list`, { items })).blob();

export function readList(game: string, file: File, column?: string): Promise<ListReading> {
  const query = new URLSearchParams({ filename: file.name, ...(column === undefined ? {} : { column }) });
  // A little more than the server takes is enough for it to say why, and spares sending a whole video.
  return fetchJson(`games/${game}/read-list?${query}`, file.slice(0, REQUEST_BYTES + 1));
}

/** `crypto.randomUUID` is missing over plain http, which is how most guests arrive. */
export function randomId(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
