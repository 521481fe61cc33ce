"""Appending to and reading the log, off the event loop."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from gamenight.store.database import cause
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.schema import changes

_Row = dict[str, Any]


class Log:
    """Changes that arrive while one commit is on its way to disk share the next one."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "gamenight-store")
        self._waiting: list[tuple[_Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, code: str, seq: int, body: str) -> None:
        """Return once the change is on disk. Raises Conflict or StoreError if it is not."""
        written: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        row = {"table_code": code, "seq": seq, "unix_ms": time.time_ns() // 1_000_000, "body": body}
        self._waiting.append((row, written))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await written

    async def read(self, code: str, after: int = 0) -> list[str]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._select, code, after)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._engine.dispose()

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            rows = [row for row, _ in batch]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._insert, rows)
            for (_, written), error in zip(batch, errors, strict=True):
                if written.cancelled():
                    continue
                if error:
                    written.set_exception(error)
                else:
                    written.set_result(None)

    def _insert(self, rows: list[_Row]) -> list[Exception | None]:
        try:
            with self._engine.begin() as connection:
                connection.execute(changes.insert(), rows)
        except IntegrityError:
            # One table's conflict must not cost the others their changes.
            return [Conflict()] if len(rows) == 1 else [self._insert([row])[0] for row in rows]
        except Exception as error:
            return [StoreError(cause(error)) for _ in rows]
        return [None] * len(rows)

    def _select(self, code: str, after: int) -> list[str]:
        query = sa.select(changes.c.body).where(changes.c.table_code == code, changes.c.seq > after)
        try:
            with self._engine.connect() as connection:
                return list(connection.scalars(query.order_by(changes.c.seq)))
        except SQLAlchemyError as error:
            raise StoreError(cause(error)) from error
