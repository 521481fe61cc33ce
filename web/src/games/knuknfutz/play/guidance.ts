import { t } from "@lingui/core/macro";
import { text } from "../../../browser/messages";
import type { Entry, Layout } from "../../../generated/knuknfutz";
import type { State } from "../../../generated/protocol";
import { nameAt } from "../../../ui/format";
import { explain, faceName, isWordCard, slotName, WORD_CARDS } from "../cards/faces";
import type { Choice } from "./choice";

interface SoFar {
  legal: Entry[];
  choice: Choice;
  move: Entry | undefined;
  sending: Entry | undefined;
}

/** What to do now. It never hints at calling "KnukNFutz!", because forgetting is part of the game. */
export function instruction(
  state: State,
  layout: Layout,
  { legal, choice, move, sending }: SoFar,
  shared: boolean,
): string {
  const held = layout.held?.card;
  const top = layout.discards.at(-1);
  const name = nameAt(state, layout.turn);
  const last = layout.out !== null;
  if (layout.step === "counted") return t`That was the last turn. Cards up!`;
  if (layout.step === "reshuffle") return t`Shuffling…`;
  if (sending) return onItsWay(sending, layout);
  if (!legal.length) {
    const whose = last ? t`${name}’s last turn.` : t`${name}’s turn.`;
    return isWordCard(held) ? `${whose} ${text(WORD_CARDS[held].theirs)}` : whose;
  }
  switch (layout.step) {
    case "draw": {
      const yours = yourTurn(shared ? name : null, last);
      if (choice.from === "discard" && isWordCard(top)) return explain(top);
      if (move?.type === "clear") return `${yours} ${t`Press the button to clear them, or take a card.`}`;
      if (legal.some((move) => move.type === "clear" && !layout.kept.includes(move.column)))
        return `${yours} ${t`Take a card. You may clear your matching column first.`}`;
      return `${yours} ${t`Tap the deck or the discard pile.`}`;
    }
    case "place":
      return move
        ? t`Tap it again, or pick another card.`
        : t`Tap the card that your ${{ card: faceName(held) }} replaces. You must play it.`;
    case "steal":
      return choice.loot
        ? t`Now tap the card of yours to leave in its place.`
        : t`Steal! Tap a rival’s face-up card to take.`;
    case "peek":
      return t`Peek! Tap a column to look at its face-down cards.`;
    case "switch":
      return t`Switch! Tap two of your cards to swap them.`;
    case "columns": {
      if (move?.type !== "clear") return t`The column that you kept stays. End your turn.`;
      const card = cardIn(move, layout);
      return card < 0
        ? t`Three ${{ card: faceName(card) }}s! Keep them, and they take ${{ points: -3 * card }} off your count.`
        : t`Three ${{ card: faceName(card) }}s! Cleared, they count 0.`;
    }
  }
}

function yourTurn(name: string | null, last: boolean): string {
  if (name === null) return last ? t`Your last turn!` : t`Your turn!`;
  return last ? t`${name}, your last turn!` : t`${name}, your turn!`;
}

export const cardIn = ({ by, column }: Extract<Entry, { type: "clear" }>, layout: Layout) =>
  Number(layout.grids[by]?.[column]);

/** What a move that has been sent is doing. */
export function onItsWay(move: Entry, layout: Layout): string {
  switch (move.type) {
    case "draw":
      return move.from === "deck"
        ? t`Drawing a card…`
        : t`Taking the ${{ card: faceName(layout.discards.at(-1)) }}…`;
    case "place":
      return t`Putting the ${{ card: faceName(layout.held?.card) }} (${{ place: slotName(move.slot) }})…`;
    case "steal":
      return t`Stealing the ${{ card: faceName(layout.grids[move.victim]?.[move.take]) }} (${{ place: slotName(move.slot) }})…`;
    case "clear":
      return t`Clearing the ${{ card: faceName(cardIn(move, layout)) }}s…`;
    case "peek":
      return t`Peeking…`;
    case "switch":
      return t`Switching them…`;
    default:
      return t`Ending your turn…`;
  }
}

/** The answer to a call that the rules do not take. */
export function whyNoCall({ out, turn, called }: Layout, seat: number | null): string {
  if (out === seat) return t`You have gone out already.`;
  if (out !== null) return t`Nobody calls in the last lap: somebody has gone out already.`;
  if (turn === seat && called) return t`We heard you!`;
  return t`Not now! Call it in your turn, just before you turn your last card.`;
}

/** The words on the button that makes a move. */
export function action(move: Entry, layout: Layout): string {
  switch (move.type) {
    case "draw":
      return move.from === "deck"
        ? t`Draw a card`
        : t`Take the ${{ card: faceName(layout.discards.at(-1)) }}`;
    case "place":
      return t`Put the ${{ card: faceName(layout.held?.card) }} here`;
    case "steal":
      return t`Steal the ${{ card: faceName(layout.grids[move.victim]?.[move.take]) }}`;
    case "clear":
      return t`Clear the ${{ card: faceName(cardIn(move, layout)) }}s`;
    case "peek":
      return t`Peek here`;
    case "keep":
      return t`End my turn`;
    default:
      return t`Switch them`;
  }
}
