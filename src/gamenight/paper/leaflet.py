"""A game's rules, on one page."""

from collections.abc import Sequence
from typing import NamedTuple

from gamenight.paper.pages import HEIGHT, WIDTH
from gamenight.paper.pen import GREY, QUIET, Art, Pen
from gamenight.paper.wrapping import wrap

_TOP, _BOTTOM = 24, HEIGHT - 9
_ART_WIDTH, _ART_HEIGHT = 40, 21
_HEADING, _PARAGRAPH_GAP, _STEP_GAP = 6.5, 1, 3.5


class Step(NamedTuple):
    title: str
    art: Art
    """Drawn around its centre, in 36 by 20 mm."""
    paragraphs: Sequence[str]


def _height(step: Step, size: float) -> float:
    texts = sum(wrap(text, WIDTH - _ART_WIDTH, size).height + _PARAGRAPH_GAP for text in step.paragraphs)
    return max(_ART_HEIGHT, _HEADING + texts)


def draw_rules(pen: Pen, logo: Art, accent: str, summary: str, steps: Sequence[Step]) -> None:
    with pen.at(33, 9):
        logo(pen)
    pen.text(pen.say("How to play"), WIDTH, 5, 7, accent, "right")
    pen.text(summary, WIDTH, 13, 3.8, QUIET, "right", "regular", room=WIDTH - 70)
    size = 4.2
    while (spare := _BOTTOM - _TOP - sum(_height(step, size) for step in steps)) < _STEP_GAP * len(steps):
        size -= 0.05
    top, gap = float(_TOP), spare / len(steps)
    for step in steps:
        pen.rule(0, top - gap / 2, WIDTH, 0, GREY, 0.15)
        with pen.at(18, top + _height(step, size) / 2):
            step.art(pen)
        pen.text(step.title, _ART_WIDTH, top + 2.8, 4.8, accent, "left")
        y = top + _HEADING
        for text in step.paragraphs:
            paragraph = wrap(text, WIDTH - _ART_WIDTH, size)
            pen.paragraph(paragraph, _ART_WIDTH, y)
            y += paragraph.height + _PARAGRAPH_GAP
        top += _height(step, size) + gap
    small_print = pen.say(
        "An unofficial, fan-made kit. (ours) marks our own ruling where the published rules are silent."
    )
    pen.text(small_print, WIDTH / 2, HEIGHT - 8, 3, QUIET, weight="regular", room=WIDTH - 16)
