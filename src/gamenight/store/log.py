"""The log of every table's changes: appending to it, and erasing a table from it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Final, NamedTuple

from gamenight.store.database import MOST_ROWS, Database, News, Row
from gamenight.store.errors import Conflict, Damaged, StoreError
from gamenight.store.health import Health

ERASED: Final = ""
"""The body of an erased table's first and last rows, which are all that is left of it."""
KEYS: Final = "server:keys"
"""In place of a table's code, for the row that holds the server's keys."""

# A commit costs more than a move, so in a crowd a change waits a moment for others to share it.
_LINGER_SECONDS = 0.004
_WORTH_A_COMMIT = 8
_CROWD = 64

_PAGE = 200
_LAST = "FROM changes WHERE table_code = first.table_code ORDER BY seq DESC LIMIT 1"
_TABLES = f"""
SELECT table_code, body = '', (SELECT seq {_LAST}), (SELECT unix_ms {_LAST})
FROM changes AS first WHERE seq = 1 AND table_code > $1 ORDER BY table_code LIMIT {_PAGE}
"""
# A page at a time, so that counting a million tables holds up nobody's reading.
_COUNTED_AT_ONCE = 2000
_COUNT = """
SELECT count(*), count(nullif(body, '')), max(table_code) FROM (
    SELECT table_code, body FROM changes WHERE seq = 1 AND table_code > $1 ORDER BY table_code LIMIT $2
) AS page
"""


class Count(NamedTuple):
    codes: int
    """Erased tables too, since their codes are still taken."""
    kept: int


def _now_ms() -> int:
    return time.time_ns() // 1_000_000


class Log:
    """Changes that arrive while one commit is on its way to disk share the next one."""

    def __init__(self, database: Database, committed: Callable[[int, float], None] = lambda *_: None) -> None:
        """`committed` is told how many changes each commit saved, and its seconds."""
        self.database = database
        self.health = Health(database)
        self.erasures = 0
        """How many tables this server has erased."""
        self._committed = committed
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._recent: deque[tuple[float, str]] = deque(maxlen=_CROWD)
        self._writer: asyncio.Task[None] | None = None

    def append(self, code: str, seq: int, body: str, *, asked: bool = True) -> "asyncio.Future[None]":
        """Done once the change is on disk. Raises Conflict if it is not, and StoreError if it may not be.

        Only changes that somebody asked for make a crowd, so that people never linger for the sake of bots.
        """
        written: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(((code, seq, _now_ms(), body), written))
        if asked:
            self._recent.append((time.monotonic(), code))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return written

    async def read(self, code: str, after: int = 0) -> News:
        return (await self.database.news({code: after}))[code]

    async def count_tables(self) -> Count:
        total, after = Count(0, 0), ""
        while after is not None:
            ((codes, kept, after),) = await self.database.fetch(_COUNT, after, _COUNTED_AT_ONCE)
            total = Count(total.codes + codes, total.kept + kept)
        return total

    async def erase(self, code: str, head: int) -> None:
        """Erase the table whose last change is `head`. Raises Conflict if there has been another since.

        The row at its end stops a server that has not heard yet, and the first keeps the code from reuse.
        """
        await self.database.erase(
            code,
            [
                ("INSERT INTO changes VALUES ($1, $2, $3, '')", (code, head + 1, _now_ms())),
                ("DELETE FROM changes WHERE table_code = $1 AND seq BETWEEN 2 AND $2", (code, head)),
                ("UPDATE changes SET body = '' WHERE table_code = $1 AND seq = 1", (code,)),
            ],
        )
        self.erasures += 1

    async def expire(self, seconds: float) -> AsyncIterator[str]:
        """Erase the tables that have not changed for so long. Their codes are freed as long after that."""
        cutoff, after = _now_ms() - seconds * 1000, ""
        while page := await self.database.fetch(_TABLES, after):
            after = page[-1][0]
            for code, erased, head, changed in page:
                if changed >= cutoff:
                    continue
                try:
                    if erased:
                        everything = "DELETE FROM changes WHERE table_code = $1 AND unix_ms < $2"
                        await self.database.erase(code, [(everything, (code, int(cutoff)))])
                    else:
                        await self.erase(code, head)
                        yield code
                except Conflict:
                    continue

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self.health.close()
        await self.database.close()

    def _crowded(self) -> bool:
        """Whether so many tables are moving that more will surely come soon. A few fast ones do not count."""
        return (
            len(self._recent) == _CROWD
            and time.monotonic() - self._recent[0][0] < _CROWD * _LINGER_SECONDS
            and len({code for _, code in self._recent}) > _CROWD * 3 // 4
        )

    async def _write_waiting(self) -> None:
        while self._waiting:
            if len(self._waiting) < _WORTH_A_COMMIT and self._crowded():
                await asyncio.sleep(_LINGER_SECONDS)
            batch, self._waiting = self._waiting[:MOST_ROWS], self._waiting[MOST_ROWS:]
            began = time.perf_counter()
            try:
                saved = await self.database.insert([row for row, _ in batch])
            except Exception as error:
                self.health.note(saved=False)
                # Those who queued behind a commit that failed should not each wait as long again.
                batch, self._waiting = batch + self._waiting, []
                for _, written in batch:
                    if not written.cancelled():
                        written.set_exception(StoreError(str(error)))
                continue
            self.health.note(saved=True)
            self._committed(saved.count(True), time.perf_counter() - began)
            for (_, written), free in zip(batch, saved, strict=True):
                if written.cancelled():
                    continue
                if isinstance(free, Damaged):
                    written.set_exception(free)
                elif free:
                    written.set_result(None)
                else:
                    written.set_exception(Conflict())
