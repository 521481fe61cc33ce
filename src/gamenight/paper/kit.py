"""A print-and-play kit: a cover, the rules on its back, any loose pages, and then the sheets to cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from gamenight.engine.printing import PrintSettings
from gamenight.paper.pages import HEIGHT, WIDTH, Booklet, Page
from gamenight.paper.pen import INK, QUIET, Art, Pen
from gamenight.paper.sheets import BLEED, Batch, Block, impose
from gamenight.paper.translating import Translator, translator
from gamenight.paper.wrapping import wrap

_RULER = 50
_GUIDE_LEFT = 72


def _guide(say: Translator, paper: str, first: int) -> Sequence[tuple[str, str]]:
    return (
        (
            say("Print at actual size"),
            say(
                "Choose {paper} paper and 100%, not “fit to page”. Card of about 200 g/m² is best: thin "
                "paper lets the fronts show through.",
                paper=paper,
            ),
        ),
        (
            say("Print on both sides"),
            say(
                "Flip on the long edge. If your printer does one side only, print the odd pages, put them "
                "back in, and print the even ones."
            ),
        ),
        (
            say("Try this sheet first"),
            say(
                "Hold it up to the light. If the cross below falls inside the ring on the other side, the "
                "backs will line up."
            ),
        ),
        (
            say("Cut from the front"),
            say(
                "From page {first}, follow the cut marks and the fine lines. The backs have no lines, and "
                "room to spare.",
                first=first,
            ),
        ),
    )


@dataclass(frozen=True)
class Kit:
    title: str
    accent: str
    wash: str
    logo: Art
    """Drawn around its centre, 66 mm wide."""
    cover: Art
    """Drawn around its centre, in 170 by 60 mm."""
    contents: Sequence[str]
    rules: Art
    batches: Sequence[Batch]
    loose: Sequence[Page] = ()

    def bind(self, settings: PrintSettings, notes: Sequence[str] = ()) -> Booklet:
        say = translator(settings.language)
        # Every front must be an odd page.
        loose = [*self.loose, *[Page(lambda pen: None)] * (len(self.loose) % 2)]
        pages = [
            Page(partial(self._draw_cover, settings.paper.capitalize(), 3 + len(loose)), say("How to print")),
            Page(self._draw_rules, say("How to play")),
            *loose,
        ]
        before = ""
        for blocks in impose(self.batches):
            names = ", ".join(block.batch.name for block in blocks)
            caption = say(
                "{title}, page {number}: {pieces}", title=self.title, number=len(pages) + 1, pieces=names
            )
            pages.append(
                Page(
                    partial(_draw_fronts, blocks, caption),
                    names[:1].upper() + names[1:] if names != before else None,
                )
            )
            pages.append(Page(partial(_draw_backs, blocks, say("Back of page {number}", number=len(pages)))))
            before = names
        return Booklet(
            say("{title}: print and play", title=self.title), settings, pages, self.contents, notes
        )

    def _draw_cover(self, paper: str, first_sheet: int, pen: Pen) -> None:
        pen.box(0, 0, WIDTH, 118, 8, self.wash, INK, 0.8)
        with pen.at(WIDTH / 2, 23, 1.9):
            self.logo(pen)
        pen.text(pen.say("Print and play"), WIDTH / 2, 44, 6)
        with pen.at(WIDTH / 2, 82):
            self.cover(pen)
        pen.text(pen.say("In this kit"), 0, 131, 6, self.accent, "left")
        y = 138.0
        for line in self.contents:
            item = wrap(line, _GUIDE_LEFT - 14, 4)
            pen.circle(1.2, y + 2.6, 0.9, self.accent, self.accent, 0.3)
            pen.paragraph(item, 4.5, y)
            y += item.height + 2
        pen.text(pen.say("How to print"), _GUIDE_LEFT, 131, 6, self.accent, "left")
        y = 138
        for number, (title, words) in enumerate(_guide(pen.say, paper, first_sheet), 1):
            text = wrap(words, WIDTH - _GUIDE_LEFT - 10, 3.8)
            pen.circle(_GUIDE_LEFT + 3.5, y + 3.5, 3.3, self.wash, INK, 0.4)
            pen.text(str(number), _GUIDE_LEFT + 3.5, y + 3.5, 4.2)
            pen.text(title, _GUIDE_LEFT + 10, y + 2.5, 4.4, align="left")
            pen.paragraph(text, _GUIDE_LEFT + 10, y + 5.5)
            y += text.height + 10
        _draw_checks(pen)

    def _draw_rules(self, pen: Pen) -> None:
        self.rules(pen)
        pen.circle(BLEED, HEIGHT - BLEED, BLEED, line=INK, weight=0.3)


def _draw_checks(pen: Pen) -> None:
    pen.rule(0, HEIGHT, _RULER, 0, weight=0.3)
    for x in range(0, _RULER + 1, 10):
        pen.rule(x, HEIGHT, 0, -2, weight=0.3)
    pen.text(
        pen.say("At actual size this is {length} mm long.", length=_RULER),
        0,
        HEIGHT - 5,
        3,
        QUIET,
        "left",
        "regular",
    )
    # Off centre both ways, so that it also shows a flip on the wrong edge.
    pen.rule(WIDTH - 2 * BLEED, HEIGHT - BLEED, 2 * BLEED, 0, weight=0.4)
    pen.rule(WIDTH - BLEED, HEIGHT, 0, -2 * BLEED, weight=0.4)
    pen.text(
        pen.say("The ring is behind this cross"), WIDTH - 8, HEIGHT - BLEED, 3, QUIET, "right", "regular"
    )


def _draw_caption(pen: Pen, caption: str) -> None:
    pen.text(caption, WIDTH / 2, -7, 2.8, QUIET, weight="regular")


def _draw_fronts(blocks: Sequence[Block], caption: str, pen: Pen) -> None:
    _draw_caption(pen, caption)
    for block in blocks:
        block.draw_fronts(pen)


def _draw_backs(blocks: Sequence[Block], caption: str, pen: Pen) -> None:
    _draw_caption(pen, caption)
    for block in blocks:
        block.draw_backs(pen)
