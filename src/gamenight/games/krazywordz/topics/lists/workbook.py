"""The visible sheets of an .xlsx, .xls or .ods workbook."""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib

from gamenight.engine.phrases import Mistake, Phrase, phrase, side_by_side
from gamenight.games.krazywordz.topics.lists import calamine_process, kinds, limits
from gamenight.games.krazywordz.topics.lists.calamine_process import FilledCell, NamedSheet
from gamenight.games.krazywordz.topics.lists.cleaning import shortened, tidy
from gamenight.games.krazywordz.topics.lists.sheets import Cell, Row, Sheet

_LIMITS = calamine_process.Limits(
    sheets=limits.MOST_SHEETS,
    area=limits.LARGEST_AREA,
    cells=limits.MOST_CELLS,
    characters=limits.MOST_WORKBOOK_TEXT,
    memory=limits.MOST_WORKBOOK_MEMORY,
    cpu_seconds=limits.MOST_WORKBOOK_SECONDS,
)
_DAMAGED = phrase("The file is damaged or cut short. Save it again as .xlsx or .csv.")
_TOO_BIG = side_by_side(limits.TOO_MUCH, phrase("A stray cell far from the rest can cause this."))
# calamine does not tell these from empty cells and ordinary rows.
_UNREPORTED = {
    rb'<c [^<>]*\bt="e"|value-type="error"': phrase(
        "Skipped cells that show an error, such as #NAME?. Type the topic there with an apostrophe in front."
    ),
    rb'<c (?![^<>]*\bt="str")[^<>]*><f>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>': phrase(
        "Skipped cells that have a formula and no saved result. "
        "Type the topic there with an apostrophe in front."
    ),
    rb'<row [^<>]*\bhidden="(?:1|true)"|<table:table-row [^<>]*visibility="(?:collapse|filter)"': phrase(
        "The workbook has hidden rows, which were read like the rest."
    ),
}


def read_workbook(data: bytes, warnings: list[Phrase]) -> list[Sheet]:
    parts = _unpacked(data) if data.startswith(kinds.ZIP) else []
    sheets = []
    for title, cells in _run_calamine(data):
        name = shortened(tidy(title)) or "Sheet"
        if cells is None:
            warnings.append(phrase("Skipped the hidden sheet “{name}”.", name=name))
        else:
            sheets.append(Sheet(_rows(cells), name))
    warnings += [text for sign, text in _UNREPORTED.items() if any(re.search(sign, part) for part in parts)]
    return sheets


def _unpacked(data: bytes) -> list[bytes]:
    """The files in a zipped workbook. Refuses any other zip file, and one that unpacks to too much."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            too_big = sum(entry.file_size for entry in entries) > limits.LARGEST_UNPACKED
            parts = {} if too_big else {entry.filename: _part(archive, entry) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError, OverflowError):
        raise Mistake(_DAMAGED) from None
    if too_big:
        raise Mistake(limits.TOO_MUCH)
    kinds.check_archive(parts)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > limits.MOST_XML_ELEMENTS:
        raise Mistake(limits.TOO_MUCH)
    # No spreadsheet declares entities, and calamine would show their names for their text.
    if any(b"<!ENTITY" in part for name, part in parts.items() if name.endswith(".xml")):
        raise Mistake(_DAMAGED)
    return list(parts.values())


def _part(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # zipfile unpacks the other methods without a limit, and no spreadsheet uses them.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(entry.filename)
    with archive.open(entry) as part:
        return part.read(entry.file_size + 1)


def _run_calamine(data: bytes) -> list[NamedSheet]:
    # With -P, the modules beside the program do not hide those of the same name.
    command = [sys.executable, "-P", calamine_process.__file__, *map(str, _LIMITS)]
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    # calamine has a limit of its own, far above ours, and no class for that error.
    if done.returncode == calamine_process.TOO_BIG or b"Cell limit exceeded" in done.stderr:
        raise Mistake(_TOO_BIG)
    if done.returncode == calamine_process.LOCKED:
        raise Mistake(phrase("The workbook has a password. Save a copy without one."))
    if done.returncode and data.startswith(kinds.OLD_OFFICE):
        raise kinds.wrong_kind(
            phrase(
                "This is an old Office file such as .doc, or a damaged .xls workbook, "
                "which cannot be read as a topic list."
            ),
            kinds.AS_TEXT,
        )
    if done.returncode:
        raise Mistake(
            phrase(
                "The workbook is damaged or locked, or has a stray cell very far from the rest. "
                "Copy just the topics into a new file."
            )
        )
    sheets: list[NamedSheet] = json.loads(done.stdout)
    return sheets


def _rows(cells: list[FilledCell]) -> list[Row]:
    rows: dict[int, dict[int, Cell]] = {}
    for row, column, text in cells:
        cell = Cell("", is_date=True) if text is None else Cell(tidy(text))
        if cell.text or cell.is_date:
            rows.setdefault(row + 1, {})[column] = cell
    return [Row(number, filled) for number, filled in rows.items()]
