import { plural, t } from "@lingui/core/macro";
import type { Event, Reason } from "../../generated/knuknfutz";
import type { State } from "../../generated/protocol";
import { type Named, nameAt, namesAt, signed } from "../../ui/format";
import { faceName } from "./cards/faces";

/** Putting what happened into words. */

export function tell(event: Event, state: State): string {
  const mine = event.seat === state.seat;
  const name = nameAt(state, event.seat);
  const [card, old] = [faceName(event.card), faceName(event.gave)];
  switch (event.type) {
    case "deal":
      return mine ? t`You dealt.` : t`${name} dealt.`;
    case "reshuffle":
      return t`The discards were shuffled into a new deck.`;
    case "draw":
      if (event.source === "discard") {
        return mine ? t`You took the ${card} from the pile.` : t`${name} took the ${card} from the pile.`;
      }
      if (event.card === undefined) return mine ? t`You drew a card.` : t`${name} drew a card.`;
      return mine ? t`You drew ${card}.` : t`${name} drew ${card}.`;
    case "place":
      return mine ? t`You played ${card}, threw out ${old}.` : t`${name} played ${card}, threw out ${old}.`;
    case "call":
      return mine ? t`You called “KnukNFutz!”` : t`${name} called “KnukNFutz!”`;
    case "clear":
      return mine ? t`You cleared a column of ${card}s.` : t`${name} cleared a column of ${card}s.`;
    case "keep":
      return mine ? t`You kept a matching column.` : t`${name} kept a matching column.`;
    case "steal": {
      if (event.victim === state.seat) return t`${name} stole ${card} from you, left ${old}.`;
      const victim = nameAt(state, event.victim ?? 0);
      return mine
        ? t`You stole ${card} from ${victim}, left ${old}.`
        : t`${name} stole ${card} from ${victim}, left ${old}.`;
    }
    case "no_steal":
      return mine ? t`You got Steal, with nothing to take.` : t`${name} got Steal, with nothing to take.`;
    case "lose_turn":
      return mine
        ? t`You lost a turn. Play changes direction!`
        : t`${name} lost a turn. Play changes direction!`;
    case "peek": {
      const byColumn = mine
        ? [
            t`You peeked at the left column.`,
            t`You peeked at the middle column.`,
            t`You peeked at the right column.`,
          ]
        : [
            t`${name} peeked at the left column.`,
            t`${name} peeked at the middle column.`,
            t`${name} peeked at the right column.`,
          ];
      return byColumn[event.column ?? 0] ?? "";
    }
    case "switch":
      return mine ? t`You switched two cards.` : t`${name} switched two cards.`;
    case "out":
      if (event.called) return mine ? t`You went out! Last lap.` : t`${name} went out! Last lap.`;
      return mine
        ? t`You went out without calling! Last lap.`
        : t`${name} went out without calling! Last lap.`;
  }
}

const sumOf = ({ counts }: Reason) => counts.reduce((total, one) => total + one);

/** How the round feels for whoever went out: to inherit a sum that is not above zero is no blow. */
export const mood = (count: Reason) =>
  count.outcome === "inherited" && sumOf(count) <= 0 ? "lucky" : count.outcome;

export function verdict(count: Reason, state: Named): { headline: string; why: string } {
  const { counts, out, penalty } = count;
  if (out === null) {
    return {
      headline: t`Nobody went out`,
      why: t`The round ran out of turns, so everyone scores their own count.`,
    };
  }
  const least = Math.min(...counts);
  const seats = counts.flatMap((own, seat) => (own === least ? [seat] : []));
  const [name, best] = [nameAt(state, out), namesAt(state, seats)];
  const [own, lowest] = [signed(counts[out] ?? 0), signed(least)];
  const fine = penalty ? [t`${name} forgot to call “KnukNFutz!”: ${penalty} more points.`] : [];
  const told = (headline: string, ...why: string[]) => ({ headline, why: [...why, ...fine].join(" ") });
  if (count.outcome === "tie") {
    return told(t`A tie for lowest`, t`${best} tied on ${lowest}, so everyone scores their own count.`);
  }
  if (count.outcome !== "inherited") {
    return told(
      t`${name} takes the round`,
      t`${name} went out with ${own}, the lowest count. Everyone scores their own.`,
    );
  }
  const sum = sumOf(count);
  const undercut = plural(
    { rivals: seats.length },
    {
      one: `${name} went out with ${own}, but ${best} had only ${lowest}.`,
      other: `${name} went out with ${own}, but ${best} had only ${lowest}.`,
    },
  );
  const points = Math.abs(sum);
  if (sum > 0) {
    return told(
      plural(points, { one: `${name} inherits # point!`, other: `${name} inherits all # points!` }),
      undercut,
      t`Everyone else scores 0.`,
    );
  }
  return told(
    sum
      ? plural(points, { one: `Lucky ${name}! # point off`, other: `Lucky ${name}! # points off` })
      : t`Lucky ${name}! Nothing to inherit`,
    undercut,
    t`So ${name} scores all the counts together, which come to ${{ sum: signed(sum) }}.`,
    t`Everyone else scores 0.`,
  );
}
