"""A game's words as a little dictionary, in two columns."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gamenight.engine.phrases import Mistake, phrase
from gamenight.engine.printing import Printout, PrintSettings
from gamenight.games.krazywordz.printing import art
from gamenight.games.krazywordz.printing.options import Definition, DictionaryOptions
from gamenight.games.krazywordz.topics.lists.cleaning import tidy
from gamenight.paper.pages import HEIGHT, WIDTH, Booklet, Page
from gamenight.paper.pen import GREY, INK, QUIET, Pen
from gamenight.paper.proofing import MARK, Proofreader
from gamenight.paper.translating import Translator, translator
from gamenight.paper.wrapping import Paragraph, fit

_COLUMN, _INDENT, _GAP = 88, 12, 3.6
_FIRST_TOP, _BOTTOM = 52, HEIGHT - 6
_TEXT_WIDTH = _COLUMN - _INDENT


class _Entry(NamedTuple):
    initial: str
    maker: int
    word: Paragraph
    topic: Paragraph
    credit: Paragraph
    favourite: bool

    @property
    def height(self) -> float:
        return self.word.height + self.topic.height + self.credit.height + _GAP


def _entry(
    definition: Definition, players: Sequence[str | None], proofreader: Proofreader, say: Translator
) -> _Entry | None:
    word, topic, saying = (
        proofreader.read(tidy(text)) for text in (definition.word, definition.topic, definition.say or "")
    )
    maker = players[definition.maker]
    if word is None or topic is None or saying is None or maker is None:
        return None
    favourite = definition.favourite and not definition.foul
    verdict = say("foul, no points") if definition.foul else say("crowd favourite") if favourite else ""
    credit = [say("coined by {name}", name=maker), saying and say("say “{saying}”", saying=saying), verdict]
    return _Entry(
        word[:1],
        definition.maker,
        fit(word, _TEXT_WIDTH, 15, 5.6),
        fit(topic, _TEXT_WIDTH, 40, 4.1, "regular"),
        fit(" · ".join(filter(None, credit)), _TEXT_WIDTH - 4, 20, 3.1, "regular"),
        favourite,
    )


def _columns(entries: Sequence[_Entry]) -> list[list[_Entry]]:
    """Two for each page. Those of the last page are levelled."""
    columns: list[list[_Entry]] = [[]]
    for entry in entries:
        room = _BOTTOM - (_FIRST_TOP if len(columns) <= 2 else 0)
        if _height([*columns[-1], entry]) > room:
            columns.append([])
        columns[-1].append(entry)
    if len(columns) % 2:
        columns.append([])
    last = columns[-2] + columns[-1]
    cut = min(range(len(last), 0, -1), key=lambda cut: max(_height(last[:cut]), _height(last[cut:])))
    return [*columns[:-2], last[:cut], last[cut:]]


def _height(column: Sequence[_Entry]) -> float:
    return sum(entry.height for entry in column)


def _draw_heading(pen: Pen, byline: str) -> None:
    pen.box(0, 0, WIDTH, _FIRST_TOP - 7, 6, art.PINK, INK, 0.7)
    with pen.at(WIDTH / 2, 9, 0.62):
        art.logo(pen)
    with pen.at(WIDTH / 2, 24):
        art.word(pen.say("DICTIONARY"), 0.85, pen)
    text = fit(byline, WIDTH - 12, 10, 4, "regular")
    pen.paragraph(text, WIDTH / 2, 38.5 - text.height / 2, align="centre")


def _draw_column(pen: Pen, entries: Sequence[_Entry]) -> None:
    y, initial = 0.0, ""
    for entry in entries:
        if entry.initial != initial:
            initial = entry.initial
            with pen.at(4, y + 4.2, 0.48, -4):
                art.tile(entry.initial, pen)
        pen.paragraph(entry.word, _INDENT, y, art.ACCENT if entry.favourite else INK)
        pen.paragraph(entry.topic, _INDENT, y + entry.word.height)
        credit_top = y + entry.word.height + entry.topic.height + 0.4
        art.token(entry.maker, pen, _INDENT + 1.5, credit_top + 2, 3)
        pen.paragraph(entry.credit, _INDENT + 4, credit_top, QUIET)
        y += entry.height


def _draw_page(columns: Sequence[Sequence[_Entry]], byline: str | None, footer: str, pen: Pen) -> None:
    top = _FIRST_TOP if byline else 0
    if byline:
        _draw_heading(pen, byline)
    for left, column in zip((0, WIDTH - _COLUMN), columns, strict=True):
        with pen.at(left, top):
            _draw_column(pen, column)
    pen.rule(WIDTH / 2, top, 0, max(map(_height, columns)) - _GAP, GREY)
    pen.text(footer, WIDTH / 2, HEIGHT, 3, QUIET, weight="regular")


def lay_out(options: DictionaryOptions, settings: PrintSettings) -> Printout:
    proofreader, say = Proofreader(settings), translator(settings.language)
    players = [proofreader.read(tidy(name)) for name in options.players]
    in_order = sorted(options.words, key=lambda definition: definition.word.replace(" ", "").upper())
    entries = [entry for definition in in_order if (entry := _entry(definition, players, proofreader, say))]
    notes = proofreader.report()
    if not entries:
        raise Mistake(phrase("None of the words can be printed."))
    title = say("Our Krazy Dictionary")
    words = say.plural("{count} word", "{count} words", count=len(entries))
    byline = say.plural(
        "{count} word that the world was missing, by {names}",
        "{count} words that the world was missing, by {names}",
        count=len(entries),
        names=", ".join(filter(None, players)),
    )
    has_marks = notes and settings.unprintable == "mark"
    marked = [say("{mark} stands for a character that can’t be printed", mark=MARK)] if has_marks else []
    columns = _columns(entries)
    pages = [
        Page(
            partial(
                _draw_page,
                columns[first : first + 2],
                None if first else byline,
                " · ".join([title, str(first // 2 + 1), *marked]),
            )
        )
        for first in range(0, len(columns), 2)
    ]
    return Booklet(title, settings, pages, [words], notes)
