"""The rows and cells that every format is read into."""

from typing import NamedTuple

from gamenight.engine.phrases import Phrase, phrase


class Cell(NamedTuple):
    text: str
    # A workbook's date or time, which has no text.
    is_date: bool = False
    is_heading: bool = False


class Row(NamedTuple):
    number: int
    # Only cells with something in them, by column from 0.
    cells: dict[int, Cell]


class Sheet(NamedTuple):
    rows: list[Row]
    # Only a workbook's sheets have names.
    name: str = ""
    # Whether the file itself says that the first row is a header.
    headed: bool = False

    def place(self, row: int, column: int) -> Phrase:
        if self.name:
            return phrase("cell {cell} of “{sheet}”", cell=f"{letter(column)}{row}", sheet=self.name)
        return phrase("line {line}", line=row)


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
