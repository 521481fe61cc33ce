"""The coach: a hint during a game, and a review after it. It needs numpy, so it loads on first use."""

from collections.abc import Callable, Set
from typing import Any, NamedTuple, cast

from gamenight.engine.game import Entry, View
from gamenight.engine.phrases import Phrase
from gamenight.games.knuknfutz.bots.position import Position
from gamenight.games.knuknfutz.coach.review_shapes import Review
from gamenight.games.knuknfutz.rules.view import KnukNFutzView


class Advice(NamedTuple):
    move: Entry
    """Never a call: the reason says when one is needed."""
    reason: Phrase


def advise(view: View | KnukNFutzView) -> Advice:
    from gamenight.games.knuknfutz.coach.hints import hint

    return Advice(*hint(Position.to_move(cast(KnukNFutzView, view))))


def review(
    record: dict[str, Any], seat: int, progress: Callable[[float], None], by_bots: Set[int] = frozenset()
) -> Review:
    """`by_bots` are the indexes in the log of the entries that a bot chose."""
    from gamenight.games.knuknfutz.coach.reviewing import review_game

    return review_game(record, seat, progress, by_bots)
