"""Pages, and the PDF that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from gamenight.engine.printing import PrintSettings
from gamenight.paper.pen import Art, Pen
from gamenight.paper.translating import translator
from gamenight.paper.typefaces import lettering

WIDTH, HEIGHT = 186, 246
"""What a page draws in. It is centred on either paper, so a back mirrors its front and margins are safe."""

_PAPERS = {"a4": A4, "letter": LETTER}
_ROUND = 1


class Page(NamedTuple):
    draw: Art
    bookmark: str | None = None


@dataclass
class Booklet:
    title: str
    settings: PrintSettings
    pages: Sequence[Page]
    contents: Sequence[str]
    notes: Sequence[str]

    @property
    def page_count(self) -> int:
        return len(self.pages)

    def pdf(self) -> bytes:
        file = BytesIO()
        width, height = _PAPERS[self.settings.paper]
        # The usual first font is Helvetica, which would not be embedded.
        font: Any = lettering("", "bold").first.name
        canvas = Canvas(
            file,
            (width, height),
            pageCompression=1,
            invariant=1,
            initialFontName=font,
            lang=self.settings.language,
        )
        canvas.setTitle(self.title)
        canvas.setAuthor("gamenight")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        for number, page in enumerate(self.pages):
            if page.bookmark:
                canvas.bookmarkPage(str(number))
                canvas.addOutlineEntry(page.bookmark, str(number))
            canvas.transform(mm, 0, 0, -mm, (width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
            canvas.setLineCap(_ROUND)
            canvas.setLineJoin(_ROUND)
            page.draw(Pen(canvas, self.settings.ink_saving, translator(self.settings.language)))
            canvas.showPage()
        canvas.save()
        return file.getvalue()
