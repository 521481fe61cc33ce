"""The bundled fonts: Fredoka for the app's look, and Noto Sans for the letters that Fredoka lacks."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

Weight = Literal["regular", "bold"]

CAP_HEIGHT = 0.7
"""As a share of the type size."""

_FAMILIES: dict[Weight, tuple[str, str]] = {
    "regular": ("Fredoka-Regular", "NotoSans-Regular"),
    "bold": ("Fredoka-SemiBold", "NotoSans-Bold"),
}


class Face(NamedTuple):
    name: str
    widths: dict[str, float]
    """Of each character that it can draw, at size 1."""


def _stands_alone(character: str) -> bool:
    """Glyphs are set one by one from the left, which would misplace loose accents and reverse Hebrew."""
    category, direction = unicodedata.category(character), unicodedata.bidirectional(character)
    return category[0] not in "MC" and direction not in ("R", "AL")


@cache
def _load(name: str) -> Face:
    font = TTFont(name, Path(__file__).with_name("fonts") / f"{name}.ttf")
    pdfmetrics.registerFont(font)
    drawn = [chr(code) for code, glyph in font.face.charToGlyph.items() if glyph and _stands_alone(chr(code))]
    return Face(name, {character: font.stringWidth(character, 1) for character in drawn})


def can_draw(text: str) -> bool:
    faces = [_load(name) for name in _FAMILIES["bold"]]
    return all(character in faces[0].widths or character in faces[1].widths for character in text)


class Lettering(NamedTuple):
    """The faces for one piece of text, in order of preference."""

    first: Face
    second: Face

    def _face(self, character: str) -> Face:
        return self.first if character in self.first.widths else self.second

    def width(self, text: str) -> float:
        return sum(self._face(character).widths[character] for character in text)

    def runs(self, text: str) -> list[tuple[str, str]]:
        """Each stretch of the text, after the name of its font."""
        return [(name, "".join(run)) for name, run in groupby(text, lambda c: self._face(c).name)]


@lru_cache(maxsize=256)
def lettering(text: str, weight: Weight) -> Lettering:
    """All of a text's letters come from one face, so that an accented one does not stick out."""
    rounded, wide = map(_load, _FAMILIES[weight])
    if all(character in rounded.widths for character in text if character.isalpha()):
        return Lettering(rounded, wide)
    return Lettering(wide, rounded)
