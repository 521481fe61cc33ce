"""A KnukNFutz match with everything shown, for replays."""

from typing import TypedDict

from gamenight.games.knuknfutz.cards import Card
from gamenight.games.knuknfutz.grid import DOWN
from gamenight.games.knuknfutz.round import Round
from gamenight.games.knuknfutz.rules import KnukNFutz
from gamenight.games.knuknfutz.view import KnukNFutzView, view


class Hidden(TypedDict):
    """The cards that a spectator sees only the backs of."""

    grids: list[list[Card | None]]
    held: Card | None
    deck_top: Card | None


class OpenView(KnukNFutzView):
    hidden: Hidden | None


def lay_open(match: KnukNFutz) -> OpenView:
    on_show = match.round or match.counted
    return {**view(match, None), "hidden": _hidden(on_show) if on_show else None}


def _hidden(current: Round) -> Hidden:
    return {
        "grids": [
            [card if face == DOWN else None for card, face in zip(grid.cards, grid.faces, strict=True)]
            for grid in current.grids
        ],
        "held": None if current.held_is_public() else current.held,
        "deck_top": current.deck[-1] if current.deck else None,
    }
