"""Lines of text as CSV records, keeping the quotes that a person typed."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from gamenight.engine.phrases import Mistake
from gamenight.games.krazywordz.topics.lists.limits import MOST_CELLS, MOST_COLUMNS, TOO_MUCH

# No decoded text has this character, so as a separator it leaves each line whole.
WHOLE_LINES = "\v"
# Separators that a topic may have in it too.
PUNCTUATION = (",", ";")
# How many records are enough to tell the layout.
SAMPLE = 100
# A quote that is still open after this many lines was not meant to start a cell.
_MOST_LINES = 40


class Record(NamedTuple):
    # Of its first line, from 1.
    number: int
    # As it was written, with its quotes.
    raw: str
    cells: list[str]


def records(lines: list[str], separator: str) -> Iterator[Record]:
    """The records that have something in them."""
    padding = re.compile(f'(?<=") +(?={re.escape(separator)}|$)')
    at = count = 0
    while at < len(lines):
        start, at = at, at + 1
        if not lines[start].strip(f" {separator}"):
            continue
        ahead = (padding.sub("", line) + "\n" for line in lines[start : start + _MOST_LINES])
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=separator != " ", strict=True)
        try:
            cells, at = next(reader), start + reader.line_num
        except csv.Error:
            # Such quotes are part of the text: `"Hello" in Martian`.
            cells = lines[start].split(separator)
        cells[MOST_COLUMNS:] = filter(None, cells[MOST_COLUMNS:])
        count += len(cells)
        if count > MOST_CELLS:
            raise Mistake(TOO_MUCH)
        yield Record(start + 1, "\n".join(lines[start:at]), cells)


def is_parted(record: Record, mark: str) -> bool:
    """Whether a separator on this line is unlike the punctuation of "Red, white" or "1,000"."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", record.raw)
    return len(record.cells) > 1 and bool(re.search(f'{mark}(?! )|" *{mark} *"', text))


def is_parted_inside(record: Record, mark: str) -> bool:
    return is_parted(record._replace(raw=record.raw.rstrip(f"{mark} ")), mark)
