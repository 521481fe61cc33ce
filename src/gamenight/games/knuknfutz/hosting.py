"""The pace of KnukNFutz at a live table."""

from gamenight.engine.hosting import Beat, Hosting
from gamenight.games.knuknfutz.view import KnukNFutzView


def _beats(view: KnukNFutzView) -> list[Beat]:
    if view["count"] is None:
        return []
    last_move = Beat("last_move", 1.8)
    return [last_move] if view["phase"] == "over" else [last_move, Beat("count", 20)]


def _thinking_time(view: KnukNFutzView) -> float:
    # Long enough to follow the last card by eye, and longer after a moment that gets a banner.
    return 1.9 if view["events"][-1]["type"] in ("call", "out", "steal", "lose_turn", "deal") else 1.0


HOSTING = Hosting(beats=_beats, thinking_time=_thinking_time)
