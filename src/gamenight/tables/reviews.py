"""Reviews of a finished match. Each is worked out once, in the background, while its askers see progress."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from gamenight.tables.changes import RequestId
from gamenight.tables.connection import Connection
from gamenight.tables.frames import Error, Progress, Review
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import Member, TableState

logger = logging.getLogger(__name__)

# One at a time for the whole server, so that a table of eight cannot crowd out the bots and the event loop.
_THREAD = ThreadPoolExecutor(1, "gamenight-review")
_PROGRESS_STEP = 0.05
_MOST_ASKERS = 16


@dataclass
class _Job:
    askers: list[tuple[Connection, RequestId | None]] = field(default_factory=list)
    done: float = 0
    result: dict[str, object] | None = None


class Reviews:
    def __init__(self, state: TableState) -> None:
        self._state = state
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
        job = jobs[seat] = _Job()

        def tell(done: float) -> None:
            for connection, request_id in job.askers:
                connection.send(Progress(request_id, done))

        def progress(done: float) -> None:
            if done - job.done >= _PROGRESS_STEP:
                job.done = done
                loop.call_soon_threadsafe(tell, done)

        def finish(work: "asyncio.Future[dict[str, object]]") -> None:
            if error := work.exception():
                logger.error("Table %s could not be reviewed.", self._state.code, exc_info=error)
                del jobs[seat]
            else:
                job.result = work.result()
            for connection, request_id in job.askers:
                failed = Error(request_id, "no_hint", "The review failed.")
                connection.send(failed if job.result is None else Review(request_id, job.result))
            job.askers = []

        loop.run_in_executor(_THREAD, lambda: dict(review(match.record(), seat, progress))).add_done_callback(
            finish
        )
        return job
