import { plural, t } from "@lingui/core/macro";
import type { Layout } from "../../../generated/knuknfutz";
import { seatColour, Token } from "../../../ui/Token";
import { CardFace } from "../cards/CardFace";
import { type Face, faceName } from "../cards/faces";
import { useHidden } from "../view";
import { useCardDrag } from "./dragging";
import { sayWhatItIs, type Turn } from "./turn";

function deckLabel(count: number, top: Face): string {
  const card = faceName(top);
  return top === "down"
    ? plural(count, { one: "Deck: # card", other: "Deck: # cards" })
    : plural(count, { one: `Deck: # card, ${card} on top`, other: `Deck: # cards, ${card} on top` });
}

function pileLabel(top: Face | undefined, spent: boolean): string {
  if (top === undefined) return t`Discard pile: empty`;
  const card = faceName(top);
  return spent ? t`Discard pile: ${card}, used` : t`Discard pile: ${card}`;
}

/** The deck, the card that has been drawn, and the discard pile. */
export function Piles({ layout, turn }: { layout: Layout; turn: Turn }) {
  const { held, discards, deck_size } = layout;
  const hidden = useHidden();
  const drag = useCardDrag(turn);
  const drawn = held?.card ?? hidden?.held ?? "down";
  const next = hidden?.deck_top ?? "down";
  const top = discards.at(-1);
  const spent = top !== undefined && discards.length <= layout.spent;
  const pile = (from: "deck" | "discard") => ({
    class: "slot",
    "data-spot": from,
    "aria-disabled": !turn.legal.some((move) => move.type === "draw" && move.from === from),
    "aria-pressed": turn.choice.from === from,
    ...drag(from, () => turn.tapPile(from)),
  });
  return (
    <section class="piles" aria-label={t`Piles`}>
      <div class="pile">
        <button type="button" aria-label={deckLabel(deck_size, next)} {...pile("deck")}>
          {deck_size > 0 && <CardFace card={next} hidden />}
        </button>
        <span aria-hidden="true">{t`Deck ${{ count: deck_size }}`}</span>
      </div>
      <div class="pile hand" style={seatColour(layout.turn)}>
        <button
          type="button"
          class="slot"
          data-spot="hand"
          aria-disabled="true"
          aria-label={held ? t`Drawn card: ${{ card: faceName(drawn) }}` : t`Drawn card: none`}
          {...drag("hand", () => sayWhatItIs(held?.card, false))}
        >
          {held && <CardFace card={drawn} hidden={held.card === null} />}
        </button>
        <span aria-hidden="true">
          {held && <Token seat={layout.turn} />} {t`Drawn`}
        </span>
      </div>
      <div class="pile">
        <button type="button" aria-label={pileLabel(top, spent)} data-struck={spent} {...pile("discard")}>
          {top !== undefined && <CardFace card={top} />}
        </button>
        <span aria-hidden="true">
          {spent ? t`Used` : t({ message: "Discard", comment: "A short label under the discard pile." })}
        </span>
      </div>
    </section>
  );
}
