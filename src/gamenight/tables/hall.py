"""All the tables of a server. They are read from the log when asked for, and leave memory when idle."""

import asyncio
import logging
import time
from typing import Any

from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import Log
from gamenight.tables import changes, codes, lobby
from gamenight.tables.limits import Timing
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import TableState
from gamenight.tables.table import Table, not_saved

logger = logging.getLogger(__name__)


class Hall:
    def __init__(self, log: Log, timing: Timing) -> None:
        self.timing = timing
        self._log = log
        self._tables: dict[str, Table] = {}
        self._sweeper = asyncio.create_task(self._sweep())

    async def create(self, game: str, options: dict[str, Any], settings: changes.Settings) -> str:
        body = changes.encode(changes.Stored(lobby.configured(game, options, settings)))
        while True:
            code = codes.new_code()
            try:
                await self._log.append(code, 1, body)
            except Conflict:
                continue
            except StoreError as error:
                raise not_saved(error) from error
            return code

    async def find(self, typed_code: str) -> Table:
        code = codes.read_code(typed_code)
        if code not in self._tables:
            state = await self._load(code)
            # Somebody else may have loaded it meanwhile.
            if code not in self._tables:
                self._tables[code] = Table(state, self._log, self.timing)
        table = self._tables[code]
        table.last_used = time.monotonic()
        return table

    async def close(self) -> None:
        self._sweeper.cancel()
        await asyncio.gather(*(table.close() for table in self._tables.values()))
        await self._log.close()

    async def _load(self, code: str) -> TableState:
        try:
            bodies = await self._log.read(code) if code.isascii() and code.isalpha() else []
        except StoreError as error:
            raise not_saved(error) from error
        if not bodies:
            raise Refusal("no_table", "There is no table with that code. Check it and try again.")
        try:
            return await asyncio.to_thread(_restore, code, bodies)
        except Exception as error:
            logger.error("Table %s cannot be read: %r", code, error)
            raise Refusal(
                "table_damaged", "This table's saved game is damaged and cannot be opened."
            ) from error

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self.timing.idle / 4)
            for code, table in list(self._tables.items()):
                if not table.presence.connections and time.monotonic() - table.last_used > self.timing.idle:
                    del self._tables[code]
                    await table.close()


def _restore(code: str, bodies: list[str]) -> TableState:
    state = TableState(code)
    for body in bodies:
        state.apply(changes.decode(body))
    return state
