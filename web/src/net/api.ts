import type { About, NewSeat, Problem, Seat, TableCode, TableOutline } from "../generated/protocol";

/** A request that was turned down, or that never arrived. The message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly code: Problem["code"] | "offline",
    message: string,
  ) {
    super(message);
  }
}

async function call<Answer>(path: string, body?: object): Promise<Answer> {
  const init = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`api/${path}`, { ...init, signal: AbortSignal.timeout(10_000) });
    answer = await response.json();
  } catch {
    throw new Refusal("offline", "Can’t reach the game. Check your Wi-Fi and try again.");
  }
  if (response.ok) return answer as Answer;
  const problem = answer as Problem;
  throw new Refusal(problem.code, problem.message);
}

export const about = () => call<About>("about");
export const createTable = (game: string) => call<TableCode>("tables", { game });
export const outlineTable = (code: string) => call<TableOutline>(`tables/${code}`);
export const takeSeat = (code: string, seat: NewSeat) => call<Seat>(`tables/${code}/seats`, seat);

/** `crypto.randomUUID` is missing over plain http, which is how most guests arrive. */
export function randomId(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
