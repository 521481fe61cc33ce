"""Breaking text into lines, and finding the size at which it fits a box."""

from math import sqrt
from typing import NamedTuple

from gamenight.paper.typefaces import Lettering, Weight, lettering

LEADING = 1.24
"""Leaves room for stacked accents, as in Vietnamese."""
_SMALLEST_WHOLE_WORD = 3.0


class Paragraph(NamedTuple):
    lines: list[str]
    size: float
    letters: Lettering

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def wrap(text: str, width: float, size: float, weight: Weight = "regular") -> Paragraph:
    letters = lettering(text, weight)
    return Paragraph(_lines(text, width / size, letters), size, letters)


def fit(text: str, width: float, height: float, size: float, weight: Weight = "bold") -> Paragraph:
    """The text at `size` or less, in lines of even length. A word is split only if it would be tiny."""
    letters = lettering(text, weight)
    longest = max(map(letters.width, text.split(" ")))
    if longest * size > width:
        size = min(size, max(0.999 * width / longest, _SMALLEST_WHOLE_WORD))
    # Text that cannot fit by area need not be tried.
    size = min(size, sqrt(width * height / LEADING / (letters.width(text.replace(" ", "")) or 1)))
    while (best := wrap(text, width, size, weight)).height > height:
        size *= 0.94
    while len(best.lines) > 1 and (width := width * 0.93) > longest * size:
        narrower = wrap(text, width, size, weight)
        if len(narrower.lines) > len(best.lines):
            break
        best = narrower
    return best


def _lines(text: str, room: float, letters: Lettering) -> list[str]:
    lines: list[str] = []
    used, space = room, letters.width(" ")
    for word in text.split(" "):
        for part in _parts(word, room, letters):
            width = letters.width(part)
            if used + space + width <= room:
                lines[-1] += f" {part}"
                used += space + width
            else:
                lines.append(part)
                used = width
    return lines


def _parts(word: str, room: float, letters: Lettering) -> list[str]:
    """A word that is longer than a line is split, after its own hyphens where it has any."""
    if letters.width(word) <= room:
        return [word]
    parts, used = [""], 0.0
    for character in word:
        width = letters.width(character)
        while parts[-1] and used + width > room:
            cut = parts[-1].rfind("-") + 1 or len(parts[-1])
            parts[-1:] = [parts[-1][:cut], parts[-1][cut:]]
            used = letters.width(parts[-1])
        parts[-1] += character
        used += width
    return parts
