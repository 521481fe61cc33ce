"""Reviews of a finished match. Each is worked out once, in the background, while its askers see progress."""

import asyncio
import logging
from dataclasses import dataclass, field

from gamenight.tables.changes import RequestId
from gamenight.tables.connection import Connection
from gamenight.tables.frames import Error, Progress, Review
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import Member, TableState
from gamenight.tables.workers import Queue

logger = logging.getLogger(__name__)

_PROGRESS_STEP = 0.05
_MOST_ASKERS = 16


@dataclass
class _Job:
    askers: list[tuple[Connection, RequestId | None]] = field(default_factory=list)
    done: float = 0
    result: dict[str, object] | None = None


class Reviews:
    def __init__(self, state: TableState, queue: Queue) -> None:
        self._state = state
        self._queue = queue
        self.stopped = False
        self._match = 0
        self._jobs: dict[int, _Job] = {}

    def ask(self, connection: Connection, member: Member, request_id: RequestId | None) -> None:
        state = self._state
        seat = state.seat_of(member)
        if state.match is None or state.running:
            raise Refusal("not_finished", "A review comes after the game.")
        if seat is None:
            raise Refusal("not_seated", "You had no seat in that game.")
        if self._match != state.matches_started:
            self._match, self._jobs = state.matches_started, {}
        job = self._jobs.get(seat) or self._start(seat)
        if job.result is not None:
            connection.send(Review(request_id, job.result))
        elif len(job.askers) >= _MOST_ASKERS:
            raise Refusal("bad_request", "That review is already on its way.")
        else:
            job.askers.append((connection, request_id))

    def _start(self, seat: int) -> _Job:
        review, match = self._state.game.hosting.review, self._state.match
        if review is None or match is None:
            raise Refusal("no_hint", f"{self._state.game.title} has no reviews.")
        loop, jobs = asyncio.get_running_loop(), self._jobs
        job = _Job()

        def tell(done: float) -> None:
            for connection, request_id in job.askers:
                connection.send(Progress(request_id, done))

        def progress(done: float) -> None:
            if self.stopped:
                raise InterruptedError
            if done - job.done >= _PROGRESS_STEP:
                job.done = done
                loop.call_soon_threadsafe(tell, done)

        def finish(work: "asyncio.Future[dict[str, object]]") -> None:
            error = work.cancelled() or work.exception()
            if self.stopped:
                return
            if error:
                logger.error("A review failed.", exc_info=error, extra={"table": self._state.code})
                del jobs[seat]
            else:
                job.result = work.result()
            for connection, request_id in job.askers:
                failed = Error(request_id, "no_hint", "The review failed.")
                connection.send(failed if job.result is None else Review(request_id, job.result))
            job.askers = []

        self._queue.run(lambda: dict(review(match.record(), seat, progress))).add_done_callback(finish)
        jobs[seat] = job
        return job
