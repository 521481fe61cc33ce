"""Hints during a match and reviews after it. Both are worked out in worker processes."""

import asyncio
import contextlib
import logging
import random
from collections.abc import Callable, Mapping
from functools import partial

from gamenight.common.refusal import Refusal
from gamenight.engine.hosting import Tip
from gamenight.engine.model import Report
from gamenight.engine.phrases import phrase
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Error, Progress, Review
from gamenight.tables.state.changes import RequestId
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState
from gamenight.workers.queues import Queue, Workers

logger = logging.getLogger(__name__)

_MOST_ASKERS = 16


async def hint(state: TableState, member: Member, workers: Workers) -> Tip:
    seat, give_hint, tip = state.seat_of(member), state.game.hosting.hint, None
    if state.match is None or state.prompt(seat) is None:
        raise Refusal("not_your_turn", phrase("You have nothing to decide just now."))
    if give_hint:
        work = partial(give_hint, state.match.view(seat), state.house(), random.Random())
        tip = await workers.hints.run(workers.with_model(state.model_needed(), work))
    if tip is None:
        raise Refusal("no_hint", phrase("This table gives no hints for that."))
    return tip


class Reviews:
    """Those of a table's latest match. Each is worked out once, for as long as somebody waits for it."""

    def __init__(self) -> None:
        self._jobs: dict[tuple[int, int], _ReviewJob] = {}
        """By match and seat."""

    def ask(
        self, state: TableState, connection: Connection, request_id: RequestId | None, queue: Queue
    ) -> None:
        seat, review = state.seat_of(connection.member), state.game.hosting.review
        if state.match is None or state.running:
            raise Refusal("not_finished", phrase("A review comes after the game."))
        if seat is None:
            raise Refusal("not_seated", phrase("You had no seat in that game."))
        if review is None:
            raise Refusal("no_hint", phrase("{game} has no reviews.", game=state.game.title))
        match = state.matches_started
        self._jobs = {key: job for key, job in self._jobs.items() if key[0] == match or job.awaited}
        job = self._jobs.get((match, seat))
        if job is None or job.failed:
            by_bots = {index for index, by_bot in enumerate(state.bot_moves) if by_bot}
            work = partial(review, state.match.record(), seat, by_bots)
            job = self._jobs[match, seat] = _ReviewJob(state.code, work, queue)
        job.answer(connection, request_id)

    def leave(self, connection: Connection) -> None:
        for job in self._jobs.values():
            job.leave(connection)


class _ReviewJob:
    def __init__(self, code: str, work: Callable[[Report], Mapping[str, object]], queue: Queue) -> None:
        self.failed = False
        self._code = code
        self._loop = asyncio.get_running_loop()
        self._askers: list[tuple[Connection, RequestId | None]] = []
        self._result: dict[str, object] | None = None
        self._work = queue.run(work, report=self._report)
        self._work.add_done_callback(self._finish)

    @property
    def awaited(self) -> bool:
        return bool(self._askers)

    def leave(self, connection: Connection) -> None:
        self._askers = [asker for asker in self._askers if asker[0] is not connection]
        if not self._askers and self._work.cancel():
            self.failed = True

    def answer(self, connection: Connection, request_id: RequestId | None) -> None:
        if self._result is not None:
            connection.send(Review(request_id, self._result))
        elif self.failed:
            failure = Refusal("no_hint", phrase("The coach could not go through that game. Try again."))
            connection.send(Error.of(failure, request_id))
        elif len(self._askers) >= _MOST_ASKERS:
            raise Refusal("bad_request", phrase("That review is already on its way."))
        else:
            self._askers.append((connection, request_id))

    def _report(self, done: float) -> None:
        """Called on another thread, perhaps after the server has stopped."""
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._tell_progress, done)

    def _finish(self, work: "asyncio.Future[Mapping[str, object]]") -> None:
        if work.cancelled():
            return
        if error := work.exception():
            logger.error("A review failed.", exc_info=error, extra={"table": self._code})
            self.failed = True
        else:
            self._result = dict(work.result())
        askers, self._askers = self._askers, []
        for asker in askers:
            self.answer(*asker)

    def _tell_progress(self, done: float) -> None:
        for connection, request_id in self._askers:
            connection.send(Progress(request_id, done))
