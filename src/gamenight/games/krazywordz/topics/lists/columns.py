"""Finding the one column that holds the topics."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gamenight.engine.phrases import Mistake, Phrase, as_phrase, phrase, plural, side_by_side, with_commas
from gamenight.games.krazywordz.rules.match import topic_key
from gamenight.games.krazywordz.topics.lists.cleaning import in_quotes, quoted, shortened
from gamenight.games.krazywordz.topics.lists.headings import (
    is_plain_topic_header,
    names_a_column,
    names_topics,
)
from gamenight.games.krazywordz.topics.lists.limits import MOST_COLUMNS, TOO_MUCH
from gamenight.games.krazywordz.topics.lists.markers import without_marker
from gamenight.games.krazywordz.topics.lists.sheets import Cell, Row, Sheet, letter

_MOST_TITLE_ROWS = 5
_MOST_OFFERED = 8
_MOST_SKIPPED = 5
_CHOOSE = phrase("Choose one, or make it the only one headed “Topic”.")


class AmbiguousColumn(Mistake):
    """Several columns could be the topics. `read_list` accepts the English of any of the labels."""

    def __init__(self, reason: Phrase, labels: Sequence[Phrase] = ()) -> None:
        super().__init__(reason)
        self.labels = labels

    @property
    def columns(self) -> list[str]:
        return [label.english for label in self.labels]


class Column(NamedTuple):
    sheet: Sheet
    at: int
    # None if the sheet has no header row.
    header: str | None
    titles: list[Row]
    # By row number.
    cells: list[tuple[int, Cell]]

    @property
    def name(self) -> Phrase:
        if self.header:
            return as_phrase(shortened(self.header))
        if sample := next((cell.text for _, cell in self.cells if cell.text), None):
            return as_phrase(f"{letter(self.at)} ({shortened(sample)})")
        return phrase("{letter} (no text)", letter=letter(self.at))


def choose_column(sheets: list[Sheet], wanted: str | None, warnings: list[Phrase]) -> Column | None:
    """The topics' column, or None if there is nothing but headers."""
    columns = [column for sheet in sheets for column in _columns(sheet)]
    if len(columns) > MOST_COLUMNS:
        raise Mistake(TOO_MUCH)
    if not any(column.cells for column in columns):
        return None
    labels = _labels(columns)
    places = _likely(columns) if wanted is None else _named(columns, [*map(str, labels)], wanted)
    if len(places) != 1:
        offered = [labels[place] for place in places or range(len(columns)) if columns[place].cells]
        raise AmbiguousColumn(
            side_by_side(_doubt(offered, None if places else wanted or ""), _CHOOSE), offered
        )
    chosen = columns[places[0]]
    if wanted and chosen.header is None and topic_key(chosen.cells[0][1].text) == topic_key(wanted):
        chosen = chosen._replace(header=chosen.cells[0][1].text, cells=chosen.cells[1:])
    beside = [c.name for c in columns if c.sheet is chosen.sheet and c.at != chosen.at and c.cells]
    if beside:
        warnings.append(_skipped_columns(beside))
    if others := [sheet.name for sheet in sheets if sheet.rows and sheet is not chosen.sheet]:
        warnings.append(_skipped_sheets(others))
    return chosen


def _doubt(offered: list[Phrase], unknown: str | None) -> Phrase:
    shown, more = _listed(offered, _MOST_OFFERED)
    if unknown is None:
        if more:
            return phrase("Several columns could hold the topics: {columns} and more.", columns=shown)
        return phrase("Several columns could hold the topics: {columns}.", columns=shown)
    name = quoted(unknown)
    if more:
        return phrase(
            "No column is called {name}. The list has {columns} and more.", name=name, columns=shown
        )
    return phrase("No column is called {name}. The list has {columns}.", name=name, columns=shown)


def _skipped_columns(names: list[Phrase]) -> Phrase:
    shown, more = _listed(names, _MOST_SKIPPED)
    if more:
        return phrase("Skipped the other columns {names} and {more} more.", names=shown, more=more)
    return plural(
        "Skipped the other column {names}.",
        "Skipped the other columns {names}.",
        count=len(names),
        names=shown,
    )


def _skipped_sheets(names: list[str]) -> Phrase:
    shown, more = _listed(names, _MOST_SKIPPED)
    if more:
        return phrase("Skipped the other sheets {names} and {more} more.", names=shown, more=more)
    return plural(
        "Skipped the other sheet {names}.", "Skipped the other sheets {names}.", count=len(names), names=shown
    )


def _listed(names: Sequence[str | Phrase], most: int) -> tuple[Phrase, int]:
    """The first few, and how many are left."""
    return with_commas([in_quotes(name) for name in names[:most]]), len(names[most:])


def _columns(sheet: Sheet) -> list[Column]:
    rows = sheet.rows
    if not rows:
        return []
    start, headed = (0, True) if sheet.headed else _start(rows)
    header = rows[start].cells if headed else {}
    found: dict[int, list[tuple[int, Cell]]] = {at: [] for at in header}
    if len(rows) == 1 and not headed and len(rows[0].cells) > 2:
        # A list that runs across one row.
        return [Column(sheet, 0, None, [], [(rows[0].number, cell) for cell in rows[0].cells.values()])]
    for row in rows[start + headed :]:
        for at, cell in row.cells.items():
            found.setdefault(at, []).append((row.number, cell))
    titles = rows[:start]
    return [
        Column(sheet, at, header.get(at, Cell("")).text if headed else None, titles, found[at])
        for at in sorted(found)
    ]


def _start(rows: list[Row]) -> tuple[int, bool]:
    """How many rows are titles, and whether a header follows them."""
    wide = [at for at, row in enumerate(rows) if len(row.cells) > 1]
    for at in wide[:20]:
        if any(names_topics(cell.text) for cell in rows[at].cells.values()):
            # Further down, it only repeats a header that stands alone in its row.
            repeated = at > _MOST_TITLE_ROWS and any(names_topics(c.text) for c in rows[0].cells.values())
            if not repeated:
                return at, True
    is_table = 2 * len(wide) > len(rows) and wide[0] <= _MOST_TITLE_ROWS
    if is_table and _looks_like_header(rows[wide[0] :]):
        return wide[0], True
    for test in (is_plain_topic_header, names_topics):
        for at, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
            place = next((place for place, cell in row.cells.items() if test(cell.text)), None)
            below = [row.cells[place] for row in rows[at + 1 :] if place in row.cells]
            # Above a column of numbering, "Topics" is a title. At the end of a list, it heads nothing.
            if (
                place is not None
                and at <= len(below) + 1
                and (not wide or _is_wordy(below))
                and (below or not at)
            ):
                return at, True
    # A row with only its first cell may be a topic with no notes, unless numbering follows it.
    if is_table and wide[0] and not _is_wordy([next(iter(row.cells.values())) for row in rows[wide[0] :]]):
        return wide[0], False
    return 0, False


def _looks_like_header(rows: list[Row]) -> bool:
    first, below = rows[0].cells, rows[1:50]
    for at, cell in first.items():
        under = [row.cells[at] for row in below if at in row.cells]
        if not under or cell in under:
            continue
        if names_a_column(cell.text) or (
            _has_words(cell) and len(under) > 1 and not any(map(_has_words, under))
        ):
            return True
    return False


def _has_words(cell: Cell) -> bool:
    text = without_marker(cell.text)
    return bool(re.search(r"[^\W\d_]", text)) and text.casefold() not in ("true", "false", "x", "o")


def _is_wordy(cells: list[Cell]) -> bool:
    return bool(cells) and 2 * sum(map(_has_words, cells)) >= len(cells)


def _likely(columns: list[Column]) -> list[int]:
    filled = [place for place, column in enumerate(columns) if column.cells]
    headed = [place for place, column in enumerate(columns) if names_topics(column.header or "")]
    if headed:
        return [place for place in headed if place in filled] or headed[:1]
    wordy = [place for place in filled if _is_wordy([cell for _, cell in columns[place].cells])]
    return [place for place in wordy if names_topics(columns[place].sheet.name)] or wordy or filled


def _labels(columns: list[Column]) -> list[Phrase]:
    labels = [column.name for column in columns]
    if any(column.sheet is not columns[0].sheet for column in columns):
        labels = [phrase("{sheet}: {column}", sheet=c.sheet.name, column=c.name) for c in columns]
    uses = Counter(topic_key(label.english) for label in labels)
    return [
        label if uses[topic_key(label.english)] == 1 else phrase("{column} #{number}", column=label, number=n)
        for n, label in enumerate(labels, 1)
    ]


def _named(columns: list[Column], labels: list[str], wanted: str) -> list[int]:
    """The columns with this label, or else this header, letter or sheet."""
    headers = [column.cells[0][1].text if column.header is None else column.header for column in columns]
    letters = [letter(column.at) for column in columns]
    for names in (labels, headers, letters, [column.sheet.name for column in columns]):
        if places := [at for at, name in enumerate(names) if name and topic_key(name) == topic_key(wanted)]:
            return places
    return []
