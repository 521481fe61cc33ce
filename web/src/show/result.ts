import { plural, t } from "@lingui/core/macro";
import type { State } from "../generated/protocol";
import type { Placed } from "../table/ranking";

export interface Award {
  title: string;
  /** Who gets it: seats or, for the crowd, a name. */
  seats: number[];
  name?: string;
  why: string;
}

/** All that the finale shows, and its picture. */
export interface Result {
  /** The game's name. */
  title: string;
  headline: string;
  places: Placed[];
  awards: Award[];
}

const MOST_SHARING = 2;
const MOST_ON_THE_PODIUM = 4;

/** The seats with the most of something, if there is any of it and they stand out. */
export function leaders(amounts: number[]): { seats: number[]; most: number } | null {
  const most = Math.max(...amounts);
  const seats = amounts.flatMap((amount, seat) => (amount === most ? seat : []));
  return most > 0 && seats.length <= MOST_SHARING && seats.length < amounts.length ? { seats, most } : null;
}

export function crowdAward(state: State): Award[] {
  const best =
    state.crowd?.tally.leaders.filter(({ place, points, name }) => place === 1 && points && name) ?? [];
  const points = best[0]?.points;
  if (!points) return [];
  const name =
    best
      .slice(0, MOST_SHARING)
      .map(({ name }) => name)
      .join(", ") + (best.length > MOST_SHARING ? "…" : "");
  return [
    {
      title: t`Best of the crowd`,
      seats: [],
      name,
      why: plural(points, { one: "# point", other: "# points" }),
    },
  ];
}

/** Those on the podium from left to right, with the winner in the middle, and the rest in order. */
export function arrange(places: Placed[]): { podium: Placed[]; rest: Placed[] } {
  const upTo = (last: number) => places.filter(({ place }) => place <= last);
  const top = [3, 2].map(upTo).find(({ length }) => length <= MOST_ON_THE_PODIUM) ?? upTo(1);
  const side = (odd: number) => top.filter((_, index) => index % 2 === odd);
  return { podium: [...side(1).reverse(), ...side(0)], rest: places.slice(top.length) };
}
