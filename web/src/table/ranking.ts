export interface Placed {
  seat: number;
  /** From 1. Equal totals share one. */
  place: number;
  total: number;
}

/** Best first. */
export function ranking(totals: number[], lowestWins?: boolean): Placed[] {
  const beats = (one: number, other: number) => (lowestWins ? one < other : one > other);
  return totals
    .map((total, seat) => ({ seat, total, place: 1 + totals.filter((other) => beats(other, total)).length }))
    .sort((one, other) => one.place - other.place);
}
