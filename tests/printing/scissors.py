"""Cutting a PDF up as a person would: along the lines that are on its pages."""

import io
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2

from gamenight.engine.printing import PrintSettings
from gamenight.games import GAMES

MM = 72 / 25.4
PIXELS_A_MM = 2
CUT_LINE = 0.1


class Cut(NamedTuple):
    """In millimetres from the paper's top left corner."""

    page: int
    left: float
    top: float
    width: float
    height: float

    def grown(self, by):
        return Cut(self.page, self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


class Printed:
    def __init__(self, data):
        self.reader = pypdf.PdfReader(io.BytesIO(data))
        self.document = pypdfium2.PdfDocument(data)
        self.width, self.height = (side / MM for side in self.document.get_page_size(0))
        self._pictures, self._texts = {}, {}

    @cached_property
    def cuts(self):
        """The rectangles that are drawn in the finest line on the fronts."""
        found = []
        for page in range(0, len(self.document), 2):
            origin, weight = None, None
            for numbers, operator in self.reader.pages[page].get_contents().operations:
                if operator == b"cm" and origin is None and numbers[3] < 0:
                    origin = numbers[4] / MM, self.height - numbers[5] / MM
                elif operator == b"w":
                    weight = numbers[0]
                elif operator == b"re" and weight == CUT_LINE:
                    x, y, width, height = map(float, numbers)
                    found.append(Cut(page, origin[0] + x, origin[1] + y, width, height))
        return found

    def sized(self, size):
        return [cut for cut in self.cuts if (cut.width, cut.height) == size]

    def behind(self, cut):
        """Where a piece's back is, once the sheet is turned on its long edge."""
        return cut._replace(page=cut.page + 1, left=self.width - cut.left - cut.width)

    def text(self, cut):
        if cut.page not in self._texts:
            self._texts[cut.page] = self.document[cut.page].get_textpage()
        top = self.height - cut.top
        edges = cut.left, top - cut.height, cut.left + cut.width, top
        return " ".join(self._texts[cut.page].get_text_bounded(*(edge * MM for edge in edges)).split())

    def page_text(self, page):
        return self.text(Cut(page, 0, 0, self.width, self.height))

    def page_picture(self, page, pixels=PIXELS_A_MM):
        """Brightness, from 0 to 255."""
        if (page, pixels) not in self._pictures:
            picture = self.document[page].render(scale=pixels / MM).to_pil().convert("L")
            self._pictures[page, pixels] = np.asarray(picture, dtype=float)
        return self._pictures[page, pixels]

    def picture(self, cut, pixels=PIXELS_A_MM):
        left, top, width, height = (round(length * pixels) for length in cut[1:])
        return self.page_picture(cut.page, pixels)[top : top + height, left : left + width]


def lay_out(game, options=None, document="kit", **settings):
    return GAMES[game].printing.documents[document].prepare(options or {}, PrintSettings(**settings))


def printed(*arguments, **settings):
    return Printed(lay_out(*arguments, **settings).pdf())
