import { t } from "@lingui/core/macro";
import { text } from "../../../browser/messages";
import type { Options } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { Step } from "../../../ui/Steps";
import { CardFace } from "../cards/CardFace";
import { type Card, faceName, WORD_CARDS, type WordCard } from "../cards/faces";
import { DECK_COUNTS, DEFAULT_OPTIONS, MISSED_CALL } from "../limits";

function Cards({ cards }: { cards: (Card | "down")[] }) {
  return (
    <span class="few-cards">
      {cards.map((card, index) => (
        <CardFace key={index} card={card} />
      ))}
    </span>
  );
}

export function HowToPlay() {
  const { deck = DEFAULT_OPTIONS.deck, ties = DEFAULT_OPTIONS.ties } = useTable().state.table
    .options as Options;
  const counts: Partial<Record<Card, number>> =
    typeof deck === "string" ? DECK_COUNTS[deck as keyof typeof DECK_COUNTS] : deck;
  const wordCards = (Object.keys(WORD_CARDS) as WordCard[]).filter((card) => counts[card]);
  return (
    <>
      <Step title={t`Get the lowest count`} art={<Cards cards={["down", -2, "down", 1, "down", 0]} />}>
        {t`You start with nine cards that nobody has seen, not even you.`}
      </Step>
      <Step title={t`Take one, swap one`} art={<Cards cards={["down", 3]} />}>
        {t`Take the top card of the deck or the discard pile, and put it in place of any card of yours. Tap once to choose, and again to do it.`}
      </Step>
      <Step title={t`Three alike in a column`} art={<Cards cards={[9, 9, 9]} />}>
        {t`You may clear them, and they count 0. A column that matches at the count goes too, unless it is minus cards, which are worth keeping. Rows don’t match.`}
      </Step>
      <Step title={t`Call “KnukNFutz!”`} art={<Cards cards={[0, 2, "down"]} />}>
        {t`Press the button before you turn your last card, or it costs ${{ penalty: MISSED_CALL }} points. Then everyone else gets one more turn.`}
      </Step>
      <Step title={t`Don’t go out too early`} art={<Cards cards={[12, 11, 10]} />}>
        {t`If you go out and somebody has a lower count, you score everybody’s counts added up, and the others score 0.`}{" "}
        {ties === "lowest"
          ? t`Any tie for lowest saves you, even between two others.`
          : t`A tie for lowest saves you only if you are in it.`}
      </Step>
      {wordCards.map((card) => (
        <Step key={card} title={faceName(card)} art={<Cards cards={[card]} />}>
          {text(WORD_CARDS[card].rule)} {t`In a grid it counts 0.`}
        </Step>
      ))}
    </>
  );
}
