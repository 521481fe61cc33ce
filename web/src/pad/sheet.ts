import { t } from "@lingui/core/macro";
import type { Sheet } from "../generated/protocol";
import { namesAt, signed, whoWon } from "../ui/format";

const LONGEST_HEADLINE = 48;

export const gained = (points: number) => (points > 0 ? `+${points}` : signed(points));

export const named = (sheet: Sheet, ...seats: number[]) => namesAt(sheet, seats);

export const roundsOf = (sheet: Sheet) => sheet.options.rounds as number;

export const nextRound = (sheet: Sheet) => sheet.rounds.length + 1;

export const progress = (sheet: Sheet) =>
  sheet.starter === null
    ? t`Finished`
    : t`Round ${{ round: nextRound(sheet) }} of ${{ rounds: roundsOf(sheet) }}`;

/** The seats in the order of play, from the one whose round it is. */
export function inTurn(sheet: Sheet, round: number): number[] {
  const first = (sheet.options.first as number) + round - 1;
  return sheet.players.map((_, step) => (first + step) % sheet.players.length);
}

export const victory = (sheet: Sheet) => whoWon(sheet, sheet.winners, LONGEST_HEADLINE);
