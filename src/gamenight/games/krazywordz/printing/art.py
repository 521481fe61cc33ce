"""The pieces' faces and the logo, each drawn around its centre."""

from gamenight.games.krazywordz.rules.tiles import VOWELS
from gamenight.paper.pen import CREAM, GREY, INK, QUIET, SUN, WHITE, Pen
from gamenight.paper.wrapping import fit

ACCENT, PINK, VIOLET, BUTTER = "#c21666", "#ffd6e4", "#5a34c9", "#fff1bf"

Size = tuple[float, float]
TILE: Size = (18, 20)
BOARD: Size = (186, 49)
GUESS_CARD: Size = (31, 41)
NUMBER_CARD: Size = (23, 35)
CHIP: Size = (23, 23)
TOPIC_CARD: Size = (62, 35)

# Each seat has a shape as well as a colour, as on screen, so black and white is enough.
_SEATS = (
    ("#ff7a70", "M2 12C2 6.5 6.5 2 12 2C17.5 2 22 6.5 22 12C22 17.5 17.5 22 12 22C6.5 22 2 17.5 2 12Z"),
    ("#66b5ff", "M3.5 3.5L20.5 3.5L20.5 20.5L3.5 20.5Z"),
    ("#ffd43b", "M12 2.5L22.5 21L1.5 21Z"),
    ("#5fd694", "M12 1.5L22 12L12 22.5L2 12Z"),
    ("#bd9bff", "M12 1.5L15.3 8.1L22.5 9.3L17.3 14.5L18.5 21.8L12 18.4L5.5 21.8L6.7 14.5L1.5 9.3L8.7 8.1Z"),
    (
        "#ffa94d",
        "M8.5 2L15.5 2L15.5 8.5L22 8.5L22 15.5L15.5 15.5L15.5 22L8.5 22L8.5 15.5L2 15.5L2 8.5L8.5 8.5Z",
    ),
    ("#ff9ad5", "M12 22C-7 10 6 -3 12 6.5C18 -3 31 10 12 22Z"),
)
_CHIP_COLOURS = {1: SUN, 3: "#8fe0a8", 5: "#8fdcff", 10: "#ff9d8c", 20: "#c9b3ff"}
_SPARK = "M0 -4Q0.6 -0.6 4 0Q0.6 0.6 0 4Q-0.6 0.6 -4 0Q-0.6 -0.6 0 -4Z"


def _panel(
    pen: Pen, size: Size, inset: float, fill: str | None, line: str = INK, weight: float = 0.5
) -> None:
    width, height = size[0] - 2 * inset, size[1] - 2 * inset
    pen.box(-width / 2, -height / 2, width, height, 3, fill, line, weight)


def token(seat: int, pen: Pen, x: float, y: float, size: float, fill: str | None = None) -> None:
    colour, shape = _SEATS[seat]
    with pen.at(x - size / 2, y - size / 2, size / 24):
        pen.path(shape, fill or colour, INK, min(2, 16 / size))


def logo(pen: Pen) -> None:
    with pen.at(-17, 0, turn=-4):
        pen.box(-16, -6.5, 32, 14, 3, ACCENT, ACCENT)
        pen.text("Krazy", 0, -0.2, 11, WHITE)
    pen.text("Wordz", 0.8, 0, 11, align="left")


def tile(letter: str, pen: Pen) -> None:
    """The lip shows which way is up, which tells N from Z and M from W."""
    face, lip = ("#ffd95e", "#e5a021") if letter in VOWELS else ("#fff7e2", "#e3c48c")
    _panel(pen, TILE, 1.3, lip)
    pen.box(-7.7, -8.7, 15.4, 15.2, 3, face, lip, 0.2)
    _panel(pen, TILE, 1.3, None)
    pen.text(letter, 0, -1, 12)


def tile_back(vowel: bool, pen: Pen) -> None:
    if vowel:
        spark("#e5a021", pen)
    else:
        spark(WHITE, pen.greys())


def word(letters: str, scale: float, pen: Pen) -> None:
    for index, letter in enumerate(letters):
        with pen.at((index - (len(letters) - 1) / 2) * 16.6 * scale, 0, scale, (-4, 3, -1)[index % 3]):
            tile(letter, pen)


def board(seat: int, pen: Pen) -> None:
    _panel(pen, BOARD, 2.5, _SEATS[seat][0], weight=0.7)
    pen.box(-87.5, -6.5, 175, TILE[1] + 5, 3, CREAM, INK, 0.4)
    for x in (-82, 82):
        token(seat, pen, x, -14.2, 10, CREAM)
    pen.text(pen.say("My word is…"), -74, -14.2, 6.5, align="left", room=58)
    pen.text(
        pen.say("Hide your own topic’s number under this board"),
        74,
        -14.2,
        3.4,
        align="right",
        weight="regular",
        room=86,
    )


def board_back(seat: int, pen: Pen) -> None:
    with pen.at(0, 0, 1.2):
        logo(pen)
    for x in (-65, 65):
        token(seat, pen, x, 0, 20)


def guess_card(seat: int, number: int, pen: Pen) -> None:
    _panel(pen, GUESS_CARD, 2, _SEATS[seat][0])
    pen.numeral(number, 0, -5.5, 22)
    token(seat, pen, 0, 12.3, 7.5, CREAM)


def guess_back(seat: int, pen: Pen) -> None:
    _panel(pen, GUESS_CARD, 4.5, _SEATS[seat][0])
    token(seat, pen, 0, 0, 14, CREAM)


def number_card(number: int, pen: Pen) -> None:
    _panel(pen, NUMBER_CARD, 1.8, VIOLET)
    pen.numeral(number, 0, -0.5, 22, WHITE)


def spark(colour: str, pen: Pen) -> None:
    pen.path(_SPARK, colour, colour, 0.4)


def chip(value: int, pen: Pen) -> None:
    pen.circle(0, 0, 10, _CHIP_COLOURS[value], INK)
    pen.circle(0, 0, 8.2, line=INK, weight=0.3, dash=1.288)
    pen.numeral(value, 0, 0, 10)


def topic_card(topic: str | None, pen: Pen) -> None:
    """With None, a blank one."""
    _panel(pen, TOPIC_CARD, 2.2, CREAM, VIOLET, 0.5 if pen.saving else 1)
    if topic is None:
        pen.text(pen.say("Your own topic"), 0, -11, 3, QUIET, weight="regular")
        for y in (0, 9):
            pen.rule(-24, y, 48, 0, GREY)
    else:
        text = fit(topic, TOPIC_CARD[0] - 10, TOPIC_CARD[1] - 9, 6)
        pen.paragraph(text, 0, -text.height / 2, align="centre")


def topic_back(pen: Pen) -> None:
    _panel(pen, TOPIC_CARD, 4.5, PINK, weight=0.2)
    with pen.at(0, 0, 0.4 if pen.saving else 0.66):
        logo(pen)
