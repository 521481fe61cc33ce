"""Text as rows: one topic a line, all on one line, or cells between tabs, semicolons or commas."""

import re
from itertools import islice
from pathlib import PurePath

from gamenight.engine.phrases import Mistake, Phrase, phrase, side_by_side
from gamenight.games.krazywordz.topics.lists import anki, markdown
from gamenight.games.krazywordz.topics.lists.cleaning import tidy
from gamenight.games.krazywordz.topics.lists.headings import is_comment, names_topics
from gamenight.games.krazywordz.topics.lists.limits import MOST_CELLS, MOST_COLUMNS, TOO_MUCH
from gamenight.games.krazywordz.topics.lists.markers import without_marker
from gamenight.games.krazywordz.topics.lists.one_line import one_line_list
from gamenight.games.krazywordz.topics.lists.records import (
    PUNCTUATION,
    SAMPLE,
    WHOLE_LINES,
    Record,
    is_parted,
    is_parted_inside,
    records,
)
from gamenight.games.krazywordz.topics.lists.sheets import Cell, Row, Sheet

_CSV = (".csv", ".tsv")
_QUOTE_IT = {
    ",": phrase("Put double quotes around text that has a comma in it."),
    ";": phrase("Put double quotes around text that has a semicolon in it."),
}


def read_text(text: str, filename: str, warnings: list[Phrase]) -> Sheet:
    suffix = PurePath(filename).suffix.lower()
    lines = text.split("\n")
    if anki.is_export(lines):
        return anki.read_export(lines)
    if declared := re.fullmatch(r'"?sep=([^\w"])"?[,;\t ]*', lines[0], re.IGNORECASE):
        return Sheet(_rows(_table(["", *lines[1:]], declared[1], warnings), warnings))
    if suffix not in _CSV and markdown.is_markdown(lines, suffix):
        lines = markdown.without_markup(lines)
    rows = _rows(_records(lines, suffix, bool(filename), warnings), warnings)
    return Sheet(markdown.with_groups_marked(rows, lines))


def _rows(found: list[Record], warnings: list[Phrase]) -> list[Row]:
    rows = []
    for number, _, texts in found:
        if cells := {at: Cell(shown) for at, text in enumerate(texts) if (shown := tidy(text))}:
            rows.append(Row(number, cells))
        if any("\n" in text.strip() for text in texts):
            warnings.append(
                phrase(
                    "The quoted text that starts on line {line} has several lines, read as one.", line=number
                )
            )
    return rows


def _records(lines: list[str], suffix: str, is_file: bool, warnings: list[Phrase]) -> list[Record]:
    samples = {mark: list(islice(records(lines, mark), SAMPLE)) for mark in "\t;,|"}
    for mark, sample in samples.items():
        if _has_header(sample, mark, trusted=mark == "\t" or suffix == ".csv"):
            return _table(lines, mark, warnings)
    if _has_tab_columns(samples["\t"], suffix):
        return _table(lines, "\t", warnings)
    is_csv = suffix in _CSV
    if one_line := one_line_list(samples, is_csv, warnings):
        return one_line
    trailing = _trailing_separator(lines)
    if is_csv and (separator := _csv_separator(samples, trailing, warnings)):
        return _table(lines, separator, warnings)
    if trailing:
        lines = [line.rstrip().rstrip(f"{trailing} ") for line in lines]
    whole = list(records(lines, WHOLE_LINES))
    return whole if is_csv else _with_typed_quotes(whole, pasted=not is_file)


def _table(lines: list[str], separator: str, warnings: list[Phrase]) -> list[Record]:
    found = list(records(lines, separator))
    if separator in PUNCTUATION:
        _check_stray_separators(found, separator, warnings)
    return found


def _csv_separator(
    samples: dict[str, list[Record]], trailing: str | None, warnings: list[Phrase]
) -> str | None:
    """What parts the columns of a CSV file with no "Topic" header, if it has columns."""
    parted = {mark: sum(is_parted(record, mark) for record in samples[mark]) for mark in PUNCTUATION}
    if trailing and not any(is_parted_inside(record, trailing) for record in samples[trailing]):
        parted[trailing] = 0
    mark = max(";,", key=parted.__getitem__)
    sample = samples[mark]
    # Programs give every row the same number of cells, below any title.
    even_end = parted[mark] >= 2 and all(is_parted(record, mark) for record in sample[-2:])
    if not _is_one_headed_column(sample) and (2 * parted[mark] > len(sample) or even_end):
        return mark
    all_cut = any(samples[m] and all(any(record.cells[1:]) for record in samples[m]) for m in PUNCTUATION)
    if all_cut or any(parted.values()):
        warnings.append(
            phrase(
                "Each line was read as one topic, with its commas and semicolons. "
                "If the file has columns, add a header row that calls one of them “Topic”."
            )
        )
    return None


def _is_one_headed_column(sample: list[Record]) -> bool:
    """Whether "Topic" stands alone on the first line. "Topics" may instead be the title of an even table."""
    if not sample or len(sample[0].cells) > 1:
        return False
    header = tidy(sample[0].cells[0]).casefold()
    return header == "topic" or (names_topics(header) and len({len(r.cells) for r in sample[1:]}) > 1)


def _header_at(found: list[Record]) -> int | None:
    for at, record in enumerate(found[:SAMPLE]):
        if len(record.cells) > 1 and any(names_topics(tidy(cell)) for cell in record.cells[:MOST_COLUMNS]):
            return at
    return None


def _has_header(sample: list[Record], mark: str, trusted: bool) -> bool:
    at = _header_at(sample)
    if at is None:
        return False
    # "Topics, spooky edition" is a title, unless the lines below it have cells as well.
    if trusted and not sample[at].raw.partition(mark)[2].startswith(" "):
        return True
    below = sample[at + 1 :]
    return 2 * sum(len(record.cells) > 1 for record in below) > len(below)


def _has_tab_columns(sample: list[Record], suffix: str) -> bool:
    # A tab that indents a line, or follows its bullet, makes no column.
    if not any("\t" in without_marker(record.raw.strip()) for record in sample):
        return False
    return suffix == ".tsv" or 2 * sum(len(record.cells) > 1 for record in sample) >= len(sample)


def _trailing_separator(lines: list[str]) -> str | None:
    """A list made for pasting as one line has a comma after each topic, or each but the last."""
    filled = [text for line in lines if (text := line.rstrip()) and not is_comment(text) and text[-1] != ":"]
    for mark in PUNCTUATION:
        if 2 * sum(line.endswith(mark) for line in filled) >= max(1, len(filled)):
            return mark
    return None


def _with_typed_quotes(whole: list[Record], pasted: bool) -> list[Record]:
    """In a text list quotes belong to the topic, unless a program put them there."""
    quoted = [record.cells[0].strip() != record.raw.strip() for record in whole]
    if len(whole) > 1 and all(quoted):
        return whole
    kept = []
    for record, in_quotes in zip(whole, quoted, strict=True):
        # A spreadsheet quotes a copied cell that has a line break or a quote in it.
        if pasted and in_quotes and re.search(r'["\n]', record.cells[0]):
            kept.append(record)
        else:
            kept += [Record(n, line, [line]) for n, line in enumerate(record.raw.split("\n"), record.number)]
        if len(kept) > MOST_CELLS:
            raise Mistake(TOO_MUCH)
    return kept


def _check_stray_separators(found: list[Record], separator: str, warnings: list[Phrase]) -> None:
    """An unquoted comma in a typed table would cut its topic short, or shift another cell into its place."""
    at = _header_at(found)
    if at is None:
        return
    header, fix = found[at], _QUOTE_IT[separator]
    spaced = f"{separator} " in header.raw
    topic = next(place for place, cell in enumerate(header.cells) if names_topics(tidy(cell)))
    for number, raw, cells in found[at + 1 :]:
        if any(cell.strip() for cell in cells[len(header.cells) :]):
            raise Mistake(
                side_by_side(
                    phrase(
                        "Line {line} has more cells than the header on line {header_line}.",
                        line=number,
                        header_line=header.number,
                    ),
                    fix,
                )
            )
        if (
            not spaced
            and any(cells[topic + 1 : topic + 2])
            and f"{separator} ".join(cells[topic : topic + 2]) in raw
        ):
            if separator == ",":
                doubt = phrase("A comma on line {line} may have cut a topic short.", line=number)
            else:
                doubt = phrase("A semicolon on line {line} may have cut a topic short.", line=number)
            warnings.append(side_by_side(doubt, fix))
