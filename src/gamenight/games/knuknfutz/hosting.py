"""KnukNFutz at a live table: its pace, and the coach."""

from collections.abc import Callable, Set
from random import Random
from typing import Any

import msgspec

from gamenight.engine.hosting import Beat, Hosting, House, Tip
from gamenight.games.knuknfutz import coach
from gamenight.games.knuknfutz.coach.review_shapes import Review
from gamenight.games.knuknfutz.crowd import CROWD
from gamenight.games.knuknfutz.rules.view import KnukNFutzView


class HouseRules(msgspec.Struct, forbid_unknown_fields=True):
    hints: bool = False
    family_filter: bool = False
    hints_alone: bool = False
    """Hints for somebody who is alone with bots, even if `hints` is off."""


def _hint(view: KnukNFutzView, house: House, rng: Random) -> Tip | None:
    if not (house.rules.hints or (house.rules.hints_alone and house.alone)):
        return None
    advice = coach.advise(view)
    return Tip(advice.reason, advice.move)


def _review(
    record: dict[str, Any], seat: int, by_bots: Set[int], progress: Callable[[float], None]
) -> Review:
    return coach.review(record, seat, progress, by_bots)


def _beats(view: KnukNFutzView) -> list[Beat]:
    if view["count"] is None:
        return []
    # The hands are counted up one by one, and then there is time to take the result in.
    return [Beat("last_move", 1.8), Beat("count", 14 + 1.5 * len(view["totals"]))]


def _thinking_time(view: KnukNFutzView) -> float:
    # Long enough to follow the last card by eye, and longer after a moment that gets a banner.
    return 1.9 if view["events"][-1]["type"] in ("call", "out", "steal", "lose_turn", "deal") else 1.0


HOSTING = Hosting(
    beats=_beats,
    thinking_time=_thinking_time,
    house_shape=HouseRules,
    hint=_hint,
    review=_review,
    review_shape=Review,
    crowd=CROWD,
    family_filter=lambda rules: rules.family_filter,
)
