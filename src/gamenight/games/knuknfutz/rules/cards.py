"""The cards, and the decks that can be made of them."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

from gamenight.engine.phrases import Mistake, phrase, plural

WordCard = Literal["steal", "lose_turn", "peek", "switch"]
Card = int | WordCard

WORD_CARDS: tuple[WordCard, ...] = get_args(WordCard)
GRID_SIZE = 9
SPARE_CARDS = 4
MOST_CARDS = 500

_CLASSIC: dict[Card, int] = {-5: 4, -2: 6, **dict.fromkeys(range(13), 8), "steal": 6, "lose_turn": 4}
DECKS: dict[str, dict[Card, int]] = {"classic": _CLASSIC, "surprise": {**_CLASSIC, "peek": 4, "switch": 4}}


def points(card: Card) -> int:
    return card if isinstance(card, int) else 0


def card_named(name: str) -> Card:
    """The card that a key of a deck's counts stands for."""
    for card in WORD_CARDS:
        if name == card:
            return card
    if re.fullmatch(r"0|-?[1-9][0-9]?", name):
        return int(name)
    raise Mistake(
        phrase(
            "The deck has a card {name}, but cards are numbers from -99 to 99 or {word_cards}.",
            name=f"{name!r:.40}",
            word_cards=", ".join(WORD_CARDS),
        )
    )


def deck_counts(deck: str | Mapping[str, int], players: int) -> dict[Card, int]:
    """How many of each card a `deck` option means, in one fixed order."""
    if isinstance(deck, str):
        if deck not in DECKS:
            raise Mistake(
                phrase(
                    "The deck must be {decks} or a count of each card, not {deck}.",
                    decks=", ".join(DECKS),
                    deck=f"{deck!r:.40}",
                )
            )
        return DECKS[deck]
    counts = {card_named(name): count for name, count in deck.items()}
    for card, count in counts.items():
        if count < 0:
            raise Mistake(phrase("The deck cannot have fewer than none of the card {card}.", card=card))
    size, needed = sum(counts.values()), GRID_SIZE * players + SPARE_CARDS
    if size < needed:
        raise Mistake(
            plural(
                "The deck has {count} card, and {players} players need at least {needed}.",
                "The deck has {count} cards, and {players} players need at least {needed}.",
                count=size,
                players=players,
                needed=needed,
            )
        )
    if size > MOST_CARDS:
        raise Mistake(phrase("The deck has more than {most} cards.", most=MOST_CARDS))
    in_order = sorted(counts, key=lambda card: (isinstance(card, str), card))
    return {card: counts[card] for card in in_order if counts[card]}
