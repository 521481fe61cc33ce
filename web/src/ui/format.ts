import { plural, t } from "@lingui/core/macro";
import { listOf } from "../browser/messages";
import type { State } from "../generated/protocol";

const LONGEST_HEADLINE = 36;

/** With a real minus sign. */
export const signed = (value: number | string | undefined) => String(value).replace("-", "−");

export type Named = Pick<State, "players">;

/** A name to put inside a sentence. The marks stop a right-to-left name from reordering the rest. */
export function nameAt(state: Named, seat: number): string {
  const name = state.players[seat] ?? "";
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

export const namesAt = (state: Named, seats: number[]) => listOf(seats.map((seat) => nameAt(state, seat)));

export function namingWinners(state: Named, winners: number[]): string {
  if (winners.length === state.players.length) return t`Everybody shares the win!`;
  const names = namesAt(state, winners);
  const count = winners.length;
  return plural(count, { one: `${names} wins!`, other: `${names} share the win!` });
}

/** Several long names would push the list that names them off a TV. */
export function whoWon(state: Named, winners: number[], longest = LONGEST_HEADLINE): string {
  const named = namingWinners(state, winners);
  return winners.length > 1 && named.length > longest ? t`A shared win!` : named;
}
