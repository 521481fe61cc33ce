"""A table's finished matches. It keeps only their results in memory, so each is read back from the log."""

from collections.abc import Callable

from gamenight.match import Match
from gamenight.store.errors import StoreError
from gamenight.store.log import ERASED, Log
from gamenight.tables import changes
from gamenight.tables.refusal import Refusal, no_table, not_saved
from gamenight.tables.results import Finished
from gamenight.tables.state import TableState


async def fetch_match(log: Log, state: TableState, number: int) -> Callable[[], Match]:
    """Gives the slow work of rebuilding it, for a worker to do."""
    finished = state.results.by_number.get(number)
    if finished is None:
        if number == state.matches_started and state.running:
            raise Refusal("not_finished", "That game is kept back until it is over.")
        raise Refusal("not_found", "This table has no finished game with that number.")
    try:
        rows = (await log.read(state.code, finished.first_seq - 1)).changes
    except StoreError as error:
        raise not_saved(error) from error
    if not rows or rows[-1][1] == ERASED:
        raise no_table()
    return lambda: _rebuild(finished, [body for seq, body in rows if seq <= finished.last_seq])


def _rebuild(finished: Finished, bodies: list[str]) -> Match:
    started, *rest = (changes.decode(body).change for body in bodies)
    assert isinstance(started, changes.Started)
    match = Match(finished.result.game, finished.result.players, started.options)
    for change in rest:
        if isinstance(change, changes.Played):
            match.apply(change.entry)
    return match
