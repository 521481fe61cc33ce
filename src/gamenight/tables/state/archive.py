"""A table's finished matches. It keeps only their results in memory, so each is read back from the log."""

from collections.abc import Callable
from functools import partial

from gamenight.common.refusal import Refusal, no_table
from gamenight.common.storage import saving
from gamenight.engine.phrases import phrase
from gamenight.match import Match
from gamenight.store.log import ERASED, Log
from gamenight.tables.state import changes
from gamenight.tables.state.results import Finished
from gamenight.tables.state.table_state import TableState


def find_finished(state: TableState, number: int) -> Finished:
    finished = state.results.by_number.get(number)
    if finished is None:
        if number == state.matches_started and state.running:
            raise Refusal("not_finished", phrase("That game is kept back until it is over."))
        raise Refusal("not_found", phrase("This table has no finished game with that number."))
    return finished


async def fetch_match(log: Log, state: TableState, number: int) -> Callable[[], Match]:
    """Gives the slow work of rebuilding it, for a worker to do."""
    finished = find_finished(state, number)
    with saving():
        rows = (await log.read(state.code, finished.first_seq - 1)).changes
    if not rows or rows[-1][1] == ERASED:
        raise no_table()
    return partial(_rebuild, finished, [body for seq, body in rows if seq <= finished.last_seq])


def _rebuild(finished: Finished, bodies: list[str]) -> Match:
    started, *rest = (changes.decode(body).change for body in bodies)
    assert isinstance(started, changes.Started)
    match = Match(finished.result.game, finished.result.players, started.options)
    for change in rest:
        if isinstance(change, changes.Played):
            match.apply(change.entry)
    return match
