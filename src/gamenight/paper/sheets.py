"""Laying pieces out on sheets that are printed on both sides, and turned on the long edge."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamenight.paper.pages import HEIGHT, WIDTH
from gamenight.paper.pen import GREY, INK, Art, Pen

BLEED = 3
"""How far the backs may miss the fronts before any white shows."""
_GAP = 10
_MARK_START, _MARK_LENGTH = 1, 3.5


class Piece(NamedTuple):
    """Each side is drawn around the piece's centre."""

    front: Art
    back: Art


class Batch(NamedTuple):
    """Pieces of one size. They touch, so one cut serves two, and their backs share one unbroken ground."""

    name: str
    width: float
    height: float
    ground: str
    pieces: Sequence[Piece]
    saving_ground: str | None = None
    """A grey, for backs that must stay dark when ink is saved."""

    @property
    def columns(self) -> int:
        return int(WIDTH // self.width)


class Block(NamedTuple):
    """The rows of a batch that are on one sheet."""

    batch: Batch
    pieces: Sequence[Piece]
    top: float

    def _corners(self, mirrored: bool = False) -> Iterator[tuple[float, float]]:
        width, height, columns = self.batch.width, self.batch.height, self.batch.columns
        for index in range(len(self.pieces)):
            row, column = divmod(index, columns)
            left = (WIDTH - columns * width) / 2 + column * width
            yield WIDTH - left - width if mirrored else left, self.top + row * height

    def draw_fronts(self, pen: Pen) -> None:
        width, height = self.batch.width, self.batch.height
        for piece, (x, y) in zip(self.pieces, self._corners(), strict=True):
            pen.box(x, y, width, height, line=GREY, weight=0.1)
            with pen.at(x + width / 2, y + height / 2):
                piece.front(pen)
        self._draw_cut_marks(pen)

    def draw_backs(self, pen: Pen) -> None:
        """Backs have no cut lines, since one that was off would mark the piece."""
        width, height = self.batch.width, self.batch.height
        if ground := self.batch.saving_ground if pen.saving else self.batch.ground:
            for x, y in self._corners(mirrored=True):
                pen.greys().box(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED, fill=ground)
        for piece, (x, y) in zip(self.pieces, self._corners(mirrored=True), strict=True):
            with pen.at(x + width / 2, y + height / 2):
                piece.back(pen)

    def _draw_cut_marks(self, pen: Pen) -> None:
        lefts, tops = (sorted(set(edges)) for edges in zip(*self._corners(), strict=True))
        across, down = [*lefts, lefts[-1] + self.batch.width], [*tops, tops[-1] + self.batch.height]
        for x in across:
            pen.rule(x, down[0] - _MARK_START, 0, -_MARK_LENGTH, INK)
            pen.rule(x, down[-1] + _MARK_START, 0, _MARK_LENGTH, INK)
        for y in down:
            pen.rule(across[0] - _MARK_START, y, -_MARK_LENGTH, 0, INK)
            pen.rule(across[-1] + _MARK_START, y, _MARK_LENGTH, 0, INK)


def impose(batches: Sequence[Batch]) -> list[list[Block]]:
    """The blocks of each sheet."""
    sheets: list[list[Block]] = []
    top: float = HEIGHT
    for batch in batches:
        left = batch.pieces
        while left:
            if top + batch.height > HEIGHT:
                sheets.append([])
                top = 0
            rows = min(int((HEIGHT - top) // batch.height), -(-len(left) // batch.columns))
            sheets[-1].append(Block(batch, left[: rows * batch.columns], top))
            left = left[rows * batch.columns :]
            top += rows * batch.height + _GAP
    return sheets
