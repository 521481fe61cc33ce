import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useKeptDraft } from "../../browser/drafts";
import { Button, ConfirmButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { keepInSight } from "../../ui/fields";
import { signed } from "../../ui/format";
import { CardFace } from "./cards/CardFace";
import { type Card, faceName, WORD_CARDS } from "./cards/faces";
import { type Counts, useStoredDeck } from "./decks";
import { GRID_SIZE, HIGHEST_CARD, LOWEST_CARD, MOST_CARDS, SPARE_CARDS } from "./limits";

const FEWEST_PLAYERS = 2;
const USUAL_NUMBERS = Array.from({ length: 18 }, (_, index) => index - 5);

interface Props {
  start: Counts;
  /** How many are to play with it. */
  players?: number;
  /** Hands the deck to the server, which judges it. */
  submit: (counts: Counts) => Promise<unknown>;
  onClose: () => void;
}

/** For those who own the box: how many of each card it really has. */
export function DeckEditor({ start, players = FEWEST_PLAYERS, submit, onClose }: Props) {
  const [, keep] = useStoredDeck();
  const saved = Object.fromEntries(Object.entries(start).map(([card, copies]) => [card, String(copies)]));
  const [typed, setTyped] = useKeptDraft("knuknfutz.deck", saved);
  const [another, setAnother] = useKeptDraft("knuknfutz.deck.another", "");
  const [problem, setProblem] = useState("");
  const numbers = new Set([...USUAL_NUMBERS, ...Object.keys(typed).map(Number).filter(Number.isInteger)]);
  const cards = [...[...numbers].sort((one, other) => one - other), ...Object.keys(WORD_CARDS)] as Card[];
  const filled = cards.filter((card) => typed[card]?.trim());
  const counts = Object.fromEntries(filled.map((card) => [card, Number(typed[card])]));
  const size = Object.values(counts).reduce((sum, copies) => sum + copies, 0);
  const unreadable = filled.find(
    (card) => !/^\s*\d+\s*$/.test(typed[card] ?? "") || Number(typed[card]) > MOST_CARDS,
  );

  const dropDraft = () => {
    setTyped(undefined);
    setAnother(undefined);
    setProblem("");
  };
  const use = () => {
    if (unreadable !== undefined) {
      return setProblem(
        t`The count for ${{ card: faceName(unreadable) }} must be a whole number, up to ${{ most: MOST_CARDS }}.`,
      );
    }
    // The server takes any deck that two could play with, and that must not replace the kept box.
    const seats = Math.max(players, FEWEST_PLAYERS);
    const needed = GRID_SIZE * seats + SPARE_CARDS;
    if (size < needed) {
      return setProblem(
        plural(size, {
          one: `The deck has # card, and ${seats} players need at least ${needed}.`,
          other: `The deck has # cards, and ${seats} players need at least ${needed}.`,
        }),
      );
    }
    submit(counts).then(
      () => {
        keep(counts);
        dropDraft();
        onClose();
      },
      (refusal: Error) => setProblem(refusal.message),
    );
  };
  const add = () => {
    const number = another.trim().replace("−", "-");
    if (!/^-?\d+$/.test(number) || Number(number) < LOWEST_CARD || Number(number) > HIGHEST_CARD) {
      return setProblem(
        t`A card’s number is from ${{ lowest: signed(LOWEST_CARD) }} to ${{ highest: HIGHEST_CARD }}.`,
      );
    }
    setTyped({ [Number(number)]: "", ...typed });
    setAnother(undefined);
    setProblem("");
  };
  return (
    <Dialog title={t`The cards in your box`} onClose={onClose}>
      <p class="quiet">{t`Count each card in your box. This browser keeps the counts for next time.`}</p>
      <div class="deck-counts">
        {cards.map((card) => (
          <label key={card}>
            <CardFace card={card} />
            <input
              class="text-box"
              inputMode="numeric"
              placeholder="0"
              aria-label={t`How many of ${{ card: faceName(card) }}`}
              value={typed[card] ?? ""}
              onFocus={keepInSight}
              onInput={(event) => setTyped({ ...typed, [card]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      <div class="entry">
        <input
          class="text-box"
          aria-label={t`Another number`}
          placeholder={t`Another number`}
          value={another}
          onFocus={keepInSight}
          onInput={(event) => setAnother(event.currentTarget.value)}
        />
        <Button onClick={add}>{t`Add`}</Button>
      </div>
      <p class="bad" role="alert">
        {problem}
      </p>
      <Button primary onClick={use}>
        {unreadable === undefined && size > 1
          ? plural(size, { one: "Use this card", other: "Use these # cards" })
          : t`Use these cards`}
      </Button>
      {typed !== saved && (
        <ConfirmButton sure={t`Lose what you typed?`} onClick={dropDraft}>
          {t`Undo my changes`}
        </ConfirmButton>
      )}
    </Dialog>
  );
}
