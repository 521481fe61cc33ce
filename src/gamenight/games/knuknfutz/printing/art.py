"""The cards' faces and the logo, each drawn around its centre."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.games.knuknfutz.rules.cards import Card, WordCard
from gamenight.paper.pen import CREAM, INK, SUN, WHITE, Pen
from gamenight.paper.translating import Translator
from gamenight.paper.wrapping import fit

CARD_WIDTH, CARD_HEIGHT = 57, 82
ACCENT, FELT, RUST = "#0a6b57", "#bfe8cf", "#b8532a"
_KERNEL, _BARK, _NIGHT = "#f3b56b", "#6b2a12", "#43307a"


_ICONS: dict[WordCard, str] = {
    "steal": "M2 9Q7 5 12 9Q17 5 22 9Q22 17 16 17L12 14L8 17Q2 17 2 9ZM6 11.5L8 11.5M16 11.5L18 11.5",
    "lose_turn": "M8 3L4 7L8 11M4 7L14 7C22.7 7 22.7 20 14 20L7 20",
    "peek": "M2 12Q12 -2 22 12Q12 26 2 12ZM9.5 12C9.5 8.7 14.5 8.7 14.5 12C14.5 15.3 9.5 15.3 9.5 12Z",
    "switch": "M7 20L7 4M3 8L7 4L11 8M17 4L17 20M13 16L17 20L21 16",
}

# The higher the card, the hotter its colour and the worse its mood.
_MOODS = (
    (-1, "#c9b3ff", "M-9 0L9 0C9 12 -9 12 -9 0Z"),
    (0, "#8fdcff", "M-9 1Q0 11 9 1"),
    (4, "#a4eab4", "M-7 3Q0 9 7 3"),
    (8, "#ffe27a", "M-7 5L7 5"),
    (99, "#ff9d8c", "M-8 8Q0 0 8 8"),
)


class Directions(NamedTuple):
    name: str
    does: str


def directions(card: WordCard, say: Translator) -> Directions:
    return {
        "steal": Directions(
            say("Steal"),
            say(
                "Swap any card of yours for a face-up card of a rival who is not out. Both end face up. "
                "You must if you can."
            ),
        ),
        "lose_turn": Directions(say("Lose turn"), say("Your turn ends, and play changes direction.")),
        "peek": Directions(
            say("Peek"), say("Look in secret at your face-down cards in one column. They stay face down.")
        ),
        "switch": Directions(
            say("Switch"), say("Two cards of your grid change places. Each keeps its side up.")
        ),
    }[card]


def _panel(pen: Pen, fill: str) -> None:
    pen.box(3 - CARD_WIDTH / 2, 3 - CARD_HEIGHT / 2, CARD_WIDTH - 6, CARD_HEIGHT - 6, 5, fill, INK, 0.8)


def front(card: Card, pen: Pen) -> None:
    if isinstance(card, int):
        _number_card(card, pen)
    else:
        _word_card(card, pen)


def _number_card(value: int, pen: Pen) -> None:
    colour, mouth = next(mood[1:] for mood in _MOODS if value <= mood[0])
    _panel(pen, colour)
    length = len(str(value))
    pen.numeral(value, 0, -8, (42, 36, 25)[length - 1])
    with pen.at(0, 25.5, 0.62):
        pen.path(f"M-7 -7L-7 -6M7 -7L7 -6{mouth}", line=INK, weight=2.6)
    for turn in (0, 180):
        with pen.at(0, 0, turn=turn):
            pen.numeral(value, -21.5 + 2 * length, -32, 7)


def _word_card(card: WordCard, pen: Pen) -> None:
    words = directions(card, pen.say)
    _panel(pen, _NIGHT)
    with pen.at(-13.2, -35, 1.1):
        pen.path(_ICONS[card], line=SUN, weight=1.7)
    pen.text(words.name, 0, -3, 9.5, CREAM, room=46)
    pen.box(-22.5, 4, 45, 23.5, 3, CREAM)
    does = fit(words.does, 42, 21.5, 4.2, "regular")
    pen.paragraph(does, 0, 15.7 - does.height / 2, align="centre")
    after = fit(pen.say("Then put this under the discards. In a grid it counts 0."), 44, 8, 2.8, "regular")
    pen.paragraph(after, 0, 29, CREAM, "centre")


def back(pen: Pen) -> None:
    pen.box(
        6 - CARD_WIDTH / 2, 6 - CARD_HEIGHT / 2, CARD_WIDTH - 12, CARD_HEIGHT - 12, 4, None, _KERNEL, 0.7, 2.2
    )
    with pen.at(0, 0, 0.8):
        pen.path("M-13 -2C-13 13 -6 21 0 24C6 21 13 13 13 -2Z", _KERNEL, _KERNEL, 0.8)
        cap = "M-18 -1C-18 -12 -10 -17 0 -17C10 -17 18 -12 18 -1ZM0 -17Q0 -22 4 -25"
        pen.path(cap, _BARK, _BARK, 0.8 if pen.saving else 3)


def miniature(card: Card | None, pen: Pen) -> None:
    """For pictures. None is a card face down."""
    if card is None:
        _panel(pen, RUST)
        with pen.at(0, 0, 0.92):
            back(pen)
    elif isinstance(card, int):
        front(card, pen)
    else:
        _panel(pen, _NIGHT)
        with pen.at(-21.6, -21.6, 1.8):
            pen.path(_ICONS[card], line=SUN, weight=1.7)


def fan(cards: Sequence[Card | None], scale: float, pen: Pen) -> None:
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        with pen.at(offset * 47 * scale, (offset**2 * 2.5 - 4) * scale, scale, offset * 6):
            miniature(card, pen)


def logo(pen: Pen) -> None:
    pen.text("Knuk", -4.2, 0, 12.5, align="right")
    with pen.at(1.6, 0, turn=-8):
        pen.path(
            "M-3.5 -7L3.5 -7Q5.5 -7 5.5 -5L5.5 1.5C5.5 9 -5.5 9 -5.5 1.5L-5.5 -5Q-5.5 -7 -3.5 -7Z", RUST, RUST
        )
        pen.text("N", 0, -0.3, 12, WHITE)
    pen.text("Futz", 7.6, 0, 12.5, align="left")
