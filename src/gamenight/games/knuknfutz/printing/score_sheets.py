"""A page of two score sheets, each for a whole game at the largest table."""

from gamenight.games.knuknfutz.printing.art import ACCENT, FELT, logo
from gamenight.games.knuknfutz.rules.entries import PLAYERS
from gamenight.games.knuknfutz.rules.scoring import MISSED_CALL
from gamenight.paper.pages import HEIGHT, WIDTH
from gamenight.paper.pen import GREY, INK, QUIET, Pen

SHEETS_A_PAGE = 2
_SEATS = PLAYERS[-1]
_TOP, _TABLE_HEIGHT, _LABELS = 14, 96, 22


def draw_score_sheets(pen: Pen) -> None:
    for top in (0, HEIGHT / 2 + 6):
        with pen.at(0, top):
            _sheet(pen)
    pen.rule(0, HEIGHT / 2, WIDTH, 0, GREY, 0.1)


def _sheet(pen: Pen) -> None:
    with pen.at(23, 6, 0.7):
        logo(pen)
    pen.text(pen.say("Score sheet"), WIDTH, 6, 5.5, ACCENT, "right")
    # Everybody deals once, so there are as many rounds as seats.
    labels = [
        pen.say("Name"),
        *(pen.say("Round {number}", number=number) for number in range(1, _SEATS + 1)),
        pen.say("Total"),
    ]
    row = _TABLE_HEIGHT / len(labels)
    for index, label in enumerate(labels):
        y, banded = _TOP + index * row, index in (0, len(labels) - 1)
        if banded:
            pen.box(0, y, WIDTH, row, fill=FELT, line=INK)
        elif index > 1:
            pen.rule(0, y, WIDTH, 0)
        pen.text(
            label, 2.5, y + row / 2, 4, align="left", weight="bold" if banded else "regular", room=_LABELS - 4
        )
    for seat in range(_SEATS):
        pen.rule(_LABELS + seat * (WIDTH - _LABELS) / _SEATS, _TOP, 0, _TABLE_HEIGHT)
    pen.box(0, _TOP, WIDTH, _TABLE_HEIGHT, line=INK)
    reminder = pen.say(
        "Went out, but somebody is lower, with no tie for lowest? "
        "You score everybody’s counts, and they score 0. A missed call adds {penalty}.",
        penalty=MISSED_CALL,
    )
    pen.text(reminder, WIDTH / 2, _TOP + _TABLE_HEIGHT + 4, 2.9, QUIET, weight="regular", room=WIDTH)
