import { t } from "@lingui/core/macro";
import type { KrazyWordzView } from "../../../generated/krazywordz";
import type { Scene } from "../../../show/Demo";
import { readerLanguage } from "../topics/translations";

const RACK_SIZE = 9;
const TILE_SECONDS = 0.4;

export const exampleWord = () =>
  t({ message: "SNORB", comment: "Tiles, A to Z: an invented word that hints at a sleepy dragon." });

/** One round, in which the reader's word is for the dragon. */
export function scenes(): Scene[] {
  const word = exampleWord();
  const words = [
    word,
    t({ message: "FIZZOLA", comment: "Tiles, A to Z: an invented word that hints at a fizzy drink." }),
    t({ message: "TISHU", comment: "Tiles, A to Z: an invented word that hints at a tiny sneeze." }),
  ];
  const topic = t`a sleepy dragon`;
  const topics = [
    t`a tiny sneeze`,
    t`a new dance`,
    topic,
    t`a fizzy drink`,
    t`a grumpy king`,
    t`a smelly cheese`,
  ];
  const letters = [...`${word}EKAUT`.slice(0, RACK_SIZE)];
  const rack = [...letters.keys()].sort((one, other) => ((one * 4) % RACK_SIZE) - ((other * 4) % RACK_SIZE));
  const pieces = [...word].map((_, index) => rack.indexOf(index));
  const secrets = { topic, rack: rack.map((index) => letters[index]).join(""), number: 3, guess: null };
  const making: KrazyWordzView = {
    game: "krazywordz",
    language: readerLanguage(),
    seat: 0,
    phase: "word",
    round: 1,
    rounds: 1,
    starter: 0,
    secrets,
    words: [null, null, null],
    topics: [],
    guessed: [false, false, false],
    up: null,
    revealed: [],
    points: [0, 0, 0],
    totals: [0, null, null],
    earned: [[], null, null],
    winners: [],
    gallery: [],
  };
  const guessing: KrazyWordzView = { ...making, phase: "guess", words, topics };
  const up: KrazyWordzView = { ...guessing, phase: "reveal", up: { maker: 0, say: null } };
  const result = {
    maker: 0,
    word,
    say: null,
    topic,
    number: 3,
    guesses: [null, 3, 5],
    right: [1],
    foul: false,
  };
  const turned = (seconds: number, caption: string, name: string, step: number): Scene => ({
    seconds,
    caption,
    view: { ...up, revealed: [result] },
    pause: { name, step, lead: 0, ms: 0 },
  });
  const invent = t`Make up a word that sounds like your topic. No real words!`;
  const match = t`Match each of the other words to a topic.`;
  const turn = t`Then you see what the others guessed.`;
  return [
    { seconds: 4, caption: t`You get a secret topic and nine tiles.`, view: making },
    ...pieces.map((_, laid) => ({
      seconds: laid < pieces.length - 1 ? TILE_SECONDS : 6 - laid * TILE_SECONDS,
      caption: invent,
      view: making,
      draft: { pieces: pieces.slice(0, laid + 1) },
    })),
    {
      seconds: 4,
      caption: t`Everybody’s topics are laid out, with some decoys.`,
      view: guessing,
      draft: { numbers: [null, null, null], picked: 1 },
    },
    { seconds: 2, caption: match, view: guessing, draft: { numbers: [null, 4, null], picked: 2 } },
    { seconds: 2.5, caption: match, view: guessing, draft: { numbers: [null, 4, 1], picked: 2 } },
    { seconds: 3.5, caption: t`Say your word aloud, the way you mean it!`, view: up },
    turned(1.7, turn, "guess", 0),
    turned(1.8, turn, "guess", 1),
    turned(6.5, t`A right guess is a point for the guesser, and one for you.`, "truth", 2),
  ];
}
