"""The long replays that this process has read lately, so that a further page costs only its own steps."""

from collections.abc import Callable, Hashable

from gamenight.match import Match
from gamenight.replays.steps import Replay, ReplayPage, Viewpoint

_MOST_STEPS = 100_000

_kept: dict[Hashable, Replay] = {}


def kept_page(key: Hashable, viewpoint: Viewpoint, page: int) -> ReplayPage | None:
    if key not in _kept:
        return None
    _kept[key] = _kept.pop(key)
    return _kept[key].page(viewpoint, page)


def read_page(
    key: Hashable,
    load: Callable[[], Match],
    viewpoint: Viewpoint,
    page: int,
    blanked: frozenset[str] = frozenset(),
) -> ReplayPage:
    if found := kept_page(key, viewpoint, page):
        return found
    replay = Replay(load(), blanked)
    if replay.pages > 1:
        while _kept and sum(kept.length for kept in _kept.values()) + replay.length > _MOST_STEPS:
            del _kept[next(iter(_kept))]
        _kept[key] = replay
    return replay.page(viewpoint, page)
