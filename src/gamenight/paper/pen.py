"""Shapes and text on a page. To save ink, a pen leaves every fill white and draws the rest in black."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from math import inf
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from gamenight.paper.translating import Translator
from gamenight.paper.typefaces import CAP_HEIGHT, Lettering, Weight, lettering
from gamenight.paper.wrapping import LEADING, Paragraph

INK = "#2a1b4a"
QUIET = "#584a75"
CREAM = "#fffaf0"
SUN = "#ffc933"
WHITE = "#ffffff"
GREY = "#a0a0a0"

Align = Literal["left", "centre", "right"]
_SHARE_BEFORE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_colour = cache(HexColor)


class Pen:
    def __init__(self, canvas: Canvas, saving: bool, say: Translator) -> None:
        self._canvas = canvas
        self.saving = saving
        self.say = say

    def greys(self) -> "Pen":
        """A pen that keeps its fills even when ink is being saved."""
        return Pen(self._canvas, saving=False, say=self.say)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw with the origin moved, and turned clockwise by some degrees."""
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, scale, x, y)
        if turn:
            self._canvas.rotate(turn)
        yield
        self._canvas.restoreState()

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        radius: float = 0,
        fill: str | None = None,
        line: str | None = None,
        weight: float = 0.5,
        dash: float = 0,
    ) -> None:
        stroked, filled = self._dip(fill, line, weight, dash)
        if radius:
            self._canvas.roundRect(x, y, width, height, radius, stroked, filled)
        else:
            self._canvas.rect(x, y, width, height, stroked, filled)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str | None = None,
        line: str | None = None,
        weight: float = 0.5,
        dash: float = 0,
    ) -> None:
        self._canvas.circle(x, y, radius, *self._dip(fill, line, weight, dash))

    def rule(
        self, x: float, y: float, across: float, down: float, line: str = INK, weight: float = 0.2
    ) -> None:
        self._dip(None, line, weight)
        self._canvas.line(x, y, x + across, y + down)

    def path(
        self, outline: str, fill: str | None = None, line: str | None = None, weight: float = 0.5
    ) -> None:
        """The outline is an SVG path, of the absolute commands M, L, Q, C and Z."""
        self._canvas.drawPath(_traced(outline), *self._dip(fill, line, weight))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = INK,
        align: Align = "centre",
        weight: Weight = "bold",
        room: float = inf,
    ) -> float:
        """One line, with the middle of its capitals at `y`, shrunk to fit its room. Returns its width."""
        letters = lettering(text, weight)
        size = min(size, room / (letters.width(text) or 1))
        return self._set(text, letters, x, y, size, colour, align)

    def paragraph(
        self, text: Paragraph, x: float, top: float, colour: str = INK, align: Align = "left"
    ) -> None:
        for index, line in enumerate(text.lines):
            self._set(
                line, text.letters, x, top + (index + 0.5) * text.size * LEADING, text.size, colour, align
            )

    def numeral(self, number: int, x: float, y: float, size: float, colour: str = INK) -> None:
        """A number that is underlined if, upside down, it could pass for another."""
        text = str(number).replace("-", "−")
        width = self.text(text, x, y, size, colour)
        if re.fullmatch(r"−?[1689]*[69][1689]*", text):
            self.rule(x - 0.4 * width, y + 0.48 * size, 0.8 * width, 0, colour, 0.08 * size)

    def _set(
        self, text: str, letters: Lettering, x: float, y: float, size: float, colour: str, align: Align
    ) -> float:
        width = letters.width(text) * size
        self._canvas.setFillColor(_colour(self._ink(colour)))
        line = self._canvas.beginText()
        line.setTextTransform(1, 0, 0, -1, x - width * _SHARE_BEFORE[align], y + size * CAP_HEIGHT / 2)
        for font, run in letters.runs(text):
            line.setFont(font, size)
            line.textOut(run)
        self._canvas.drawText(line)
        return width

    def _ink(self, colour: str) -> str:
        return "#000000" if self.saving and colour != GREY else colour

    def _dip(self, fill: str | None, line: str | None, weight: float, dash: float = 0) -> tuple[int, int]:
        if fill:
            self._canvas.setFillColor(_colour(WHITE if self.saving else fill))
        if line:
            self._canvas.setStrokeColor(_colour(self._ink(line)))
            self._canvas.setLineWidth(weight)
            self._canvas.setDash([dash, dash] if dash else [])
        return int(bool(line)), int(bool(fill))


Art = Callable[[Pen], None]


@cache
def _traced(outline: str) -> PDFPathObject:
    path, here = PDFPathObject(), [0.0, 0.0]
    for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", outline):
        points = [float(number) for number in numbers.split()]
        if command == "Q":
            # PDF has only cubic curves.
            ends = zip(here + points[2:], points[:2] * 2, strict=True)
            points = [(end + 2 * control) / 3 for end, control in ends] + points[2:]
        steps: dict[str, Callable[..., None]] = {
            "M": path.moveTo,
            "L": path.lineTo,
            "C": path.curveTo,
            "Z": path.close,
        }
        steps["C" if command == "Q" else command](*points)
        here = points[-2:]
    return path
