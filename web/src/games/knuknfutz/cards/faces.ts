import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { text } from "../../../browser/messages";
import type { Layout } from "../../../generated/knuknfutz";
import { signed } from "../../../ui/format";
import type { IconName } from "../../../ui/Icon";

export type Face = Layout["grids"][number][number];
export type Card = Layout["discards"][number];
export type WordCard = Exclude<Card, number>;

interface Meaning {
  name: MessageDescriptor;
  icon: IconName;
  /** What it does for you, what it does for somebody else, and the rule in full. */
  yours: MessageDescriptor;
  theirs: MessageDescriptor;
  rule: MessageDescriptor;
}

export const WORD_CARDS: Record<WordCard, Meaning> = {
  steal: {
    name: msg({ message: "Steal", context: "a card’s name" }),
    icon: "steal",
    yours: msg`Steal: swap a rival’s face-up card with any of yours.`,
    theirs: msg`Steal: swap a rival’s face-up card with any of theirs.`,
    rule: msg`When you take it, swap a rival’s face-up card with any of yours.`,
  },
  lose_turn: {
    name: msg({ message: "Lose turn", context: "a card’s name" }),
    icon: "reverse",
    yours: msg`Lose turn: your turn ends, and play changes direction.`,
    theirs: msg`Lose turn: their turn ends, and play changes direction.`,
    rule: msg`When you take it, your turn ends, and play changes direction.`,
  },
  peek: {
    name: msg({ message: "Peek", context: "a card’s name" }),
    icon: "peek",
    yours: msg`Peek: look at your face-down cards in one column.`,
    theirs: msg`Peek: look at their face-down cards in one column.`,
    rule: msg`When you take it, look at your face-down cards in one column.`,
  },
  switch: {
    name: msg({ message: "Switch", context: "a card’s name" }),
    icon: "switch",
    yours: msg`Switch: two of your own cards change places.`,
    theirs: msg`Switch: two of their own cards change places.`,
    rule: msg`When you take it, two of your own cards change places.`,
  },
};

export const isWordCard = (face: Face | undefined): face is WordCard =>
  typeof face === "string" && face !== "down";

export const explain = (card: WordCard) => text(WORD_CARDS[card].yours);

export function faceName(face: Face | undefined): string {
  if (face === null || face === undefined) return t`cleared`;
  if (face === "down") return t`face down`;
  return typeof face === "number" ? signed(face) : text(WORD_CARDS[face].name);
}

export const columnSlots = (column: number) => [column, column + 3, column + 6];

export const slotName = (slot: number) =>
  [
    t`Top left`,
    t`Top middle`,
    t`Top right`,
    t`Centre left`,
    t`Centre middle`,
    t`Centre right`,
    t`Bottom left`,
    t`Bottom middle`,
    t`Bottom right`,
  ][slot] ?? "";
