import { plural, t } from "@lingui/core/macro";
import type { KrazyWordzView, Revealed } from "../../../generated/krazywordz";
import { type Award, leaders } from "../../../show/result";
import { BLANK } from "../limits";

function mostGuessed(words: Revealed[], guessers: number): Award | undefined {
  // Of words that did equally well, the shortest needed the least to do it.
  const [best] = [...words].sort((a, b) => b.right.length - a.right.length || a.word.length - b.word.length);
  if (!best?.right.length) return;
  const [word, count] = [best.word, best.right.length];
  return {
    title: t`Most-guessed word`,
    seats: [best.maker],
    why: t`${word}: ${count} of ${guessers} got it`,
  };
}

function mindReader(words: Revealed[], seats: number[]): Award | undefined {
  const best = leaders(seats.map((seat) => words.filter(({ right }) => right.includes(seat)).length));
  if (!best) return;
  const why = plural({ count: best.most }, { one: "# right guess", other: "# right guesses" });
  return { title: t`Mind reader`, seats: best.seats, why };
}

function kindredSpirits(words: Revealed[], seats: number[]): Award | undefined {
  const got = (guesser: number, maker: number) =>
    words.filter((word) => word.maker === maker && word.right.includes(guesser)).length;
  const pairs = seats.flatMap((one) => seats.slice(one + 1).map((other): [number, number] => [one, other]));
  const best = leaders(pairs.map(([a, b]) => (got(a, b) && got(b, a) ? got(a, b) + got(b, a) : 0)));
  const pair = best?.seats.length === 1 ? pairs[best.seats[0] ?? 0] : undefined;
  if (!best || !pair) return;
  return {
    title: t`Kindred spirits`,
    seats: pair,
    why: t`Got each other’s words ${{ count: best.most }} times`,
  };
}

function riddle(words: Revealed[]): Award | undefined {
  const [longest] = words.filter(({ right }) => !right.length).sort((a, b) => b.word.length - a.word.length);
  if (!longest) return;
  const { word } = longest;
  return { title: t`Unsolved mystery`, seats: [longest.maker], why: t`${word}: nobody got it` };
}

/** What was true of this game. A foul wins nothing, and a blanked word is not named. */
export function awards({ gallery, totals }: KrazyWordzView): Award[] {
  const fair = gallery.flat().filter(({ foul }) => !foul);
  const named = fair.filter(({ word }) => word !== BLANK);
  const seats = [...totals.keys()];
  return [
    mostGuessed(named, seats.length - 1),
    mindReader(fair, seats),
    kindredSpirits(fair, seats),
    riddle(named),
  ].flatMap((award) => award ?? []);
}
