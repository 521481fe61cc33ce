"""A sensible player's estimate of what the grids will count, worked out from one seat's view."""

from collections import Counter
from collections.abc import Sequence

from gamenight.games.knuknfutz.cards import Card, card_named, points
from gamenight.games.knuknfutz.grid import COLUMNS, DOWN, Face
from gamenight.games.knuknfutz.view import KnukNFutzView, Layout


class Outlook:
    def __init__(self, view: KnukNFutzView, layout: Layout) -> None:
        self.unseen = Counter({card_named(name): copies for name, copies in view["cards"].items()})
        held = layout["held"]["card"] if layout["held"] else None
        faces = [face for grid in layout["grids"] for face in grid]
        for card in (*faces, *layout["peeked"], *layout["discards"], *layout["cleared"], held):
            if card is not None and card != DOWN:
                self.unseen[card] -= 1
        self.unseen = +self.unseen
        self.unseen_total = max(self.unseen.total(), 1)
        self.mean = sum(points(card) * copies for card, copies in self.unseen.items()) / self.unseen_total

    def worth(self, grid: Sequence[Face], chances: float) -> float:
        """The count to expect from a grid whose owner will see about `chances` more cards."""
        return sum(self._column([grid[slot] for slot in slots], chances) for slots in COLUMNS)

    def _column(self, faces: list[Face], chances: float) -> float:
        known: list[Card] = [face for face in faces if face is not None and face != DOWN]
        hidden = faces.count(DOWN)
        plain = sum(map(points, known)) + hidden * self.mean
        for card in known[:2]:
            if isinstance(card, int) and card > 0 and known.count(card) > 1:
                if known.count(card) == 3:
                    return 0
                missed = (1 - self.unseen[card] / self.unseen_total) ** (chances + hidden)
                return min(plain, plain * missed)
        return plain
