"""All the tables of a server. They are read from the log when asked for, and leave memory when idle."""

import asyncio
import contextlib
import json
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from gamenight.common import codes
from gamenight.common.refusal import Refusal, damaged, no_table
from gamenight.common.storage import Storage, saving
from gamenight.engine.phrases import phrase
from gamenight.store.database import News
from gamenight.store.errors import StoreError
from gamenight.store.log import ERASED
from gamenight.tables import rooms
from gamenight.tables.decisions import lobby
from gamenight.tables.services import Services
from gamenight.tables.state import changes
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Table

logger = logging.getLogger(__name__)

WATCH_INITIAL = "V"
"""No table's own code has it."""

_DAY = 86_400
_FEW_CHANGES = 20
_JUST_USED_SECONDS = 1


class Registry:
    def __init__(self, storage: Storage, services: Services) -> None:
        self.live: dict[str, Table] = {}
        self._storage = storage
        self._services = services
        self._loading: dict[str, asyncio.Task[Table]] = {}
        timing = services.timing
        self._chores = [
            asyncio.create_task(_every(timing.idle / 4, self._let_idle_go)),
            asyncio.create_task(_every(timing.poll, self._poll)),
            asyncio.create_task(_every(timing.poll, services.log.database.look_after)),
            asyncio.create_task(_every(timing.tally, self._look_over_rooms)),
            asyncio.create_task(_every(timing.housekeeping, self._erase_old)),
        ]

    async def create(self, game: str, options: dict[str, Any], settings: changes.Settings) -> str:
        code = await self.create_from([lobby.configured(game, options, settings)])
        logger.info("A table was made.", extra={"table": code, "game": game})
        return code

    async def create_from(self, made: Sequence[changes.Change]) -> str:
        first, *rest = (changes.encode(changes.Stored(change)) for change in made)
        while not await self._storage.create(code := codes.new_code(self._storage.count), first):
            pass
        with saving():
            await asyncio.gather(*(self._services.log.append(code, *row) for row in enumerate(rest, 2)))
        return code

    async def new_watch_code(self, code: str) -> str:
        while True:
            watch_code = WATCH_INITIAL + codes.new_code(self._storage.count)
            if await self._storage.create(_watch_key(watch_code), json.dumps({"table": code})):
                return watch_code

    async def find_watched(self, watch_code: str) -> Table:
        if not codes.could_be(watch_code):
            raise no_table()
        with saving():
            rows = (await self._services.log.read(_watch_key(watch_code))).changes
        if not rows or rows[0][1] == ERASED:
            raise no_table()
        table = await self.find(json.loads(rows[0][1])["table"])
        if table.state.moderation.watch_code != watch_code:
            raise no_table()
        return table

    async def catch_up_with_room(self, table: Table) -> None:
        """Somebody may come to their table before it has heard of them."""
        await rooms.keep_in_step(await self.find(table.state.room_code), table)

    async def erase(self, codes: Sequence[str]) -> None:
        for code in codes:
            try:
                await (await self.find(code)).erase()
            except Refusal as refusal:
                if refusal.code not in ("no_table", "table_damaged"):
                    raise

    async def find(self, code: str) -> Table:
        """The table with every change that any server had acknowledged when this was called."""
        table, fresh = self.live.get(code), False
        if table is None or table.end:
            if fresh := code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        table.last_used = time.monotonic()
        if table.maybe_behind and not fresh:
            with saving():
                await table.catch_up()
        table.require_open()
        # It may have had to make room while this waited.
        if self.live.get(code) is not table:
            return await self.find(code)
        table.wake()
        return table

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, *self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self.live.values()))

    def _new_table(self, state: TableState, news: News) -> Table:
        return Table(state, self._services, self)

    async def _load(self, code: str) -> Table:
        try:
            self.live.pop(code, None)
            if not codes.could_be(code):
                raise no_table()
            with saving():
                news = await self._services.log.read(code)
            if not news.changes or news.changes[0][1] == ERASED:
                raise no_table()
            if len(news.changes) <= _FEW_CHANGES:
                state = _restore(code, news.changes)
            else:
                state = await self._services.workers.loading.run(partial(_restore, code, news.changes))
            self._make_room()
            table = self.live[code] = self._new_table(state, news)
        except Refusal:
            raise
        except Exception as error:
            raise damaged(code, error) from error
        finally:
            del self._loading[code]
        return table

    def _make_room(self) -> None:
        most = self._storage.capacity.live_tables
        if len(self.live) >= most:
            self._evict(_JUST_USED_SECONDS)
        if len(self.live) >= most:
            raise Refusal(
                "busy", phrase("This server has all the tables that it can take. Try again in a while.")
            )

    def _evict(self, idle: float) -> None:
        since = time.monotonic() - idle
        for code, table in list(self.live.items()):
            if not table.in_use and table.last_used < since:
                del self.live[code]
                table.stop()

    async def _let_idle_go(self) -> None:
        self._evict(self._services.timing.idle)

    async def _poll(self) -> None:
        # As by an older gamenight, which takes no lock on the file.
        if await self._services.log.database.changed_by_others():
            for table in self.live.values():
                table.maybe_behind = True
        behind = [table for table in self.live.values() if table.maybe_behind and table.presence.anybody]
        await asyncio.gather(*(table.catch_up() for table in behind))

    async def _look_over_rooms(self) -> None:
        in_use = [table for table in self.live.values() if table.state.room.tables and table.presence.anybody]
        await asyncio.gather(*map(self._look_over, in_use))

    async def _look_over(self, room: Table) -> None:
        # Whatever is in the way, such as the database, is tried again next time.
        with contextlib.suppress(Refusal, StoreError):
            await rooms.look_over(room, self.find)

    async def _erase_old(self) -> None:
        log, days = self._services.log, self._storage.capacity.keep_days
        await self._storage.recount()
        if days is not None:
            async for code in log.expire(days * _DAY):
                logger.info("A table was too old to keep.", extra={"table": code})
                if table := self.live.get(code):
                    await table.catch_up()


def _watch_key(watch_code: str) -> str:
    return f"watch:{watch_code}"


def _restore(code: str, rows: list[tuple[int, str]]) -> TableState:
    state = TableState(code)
    for seq, body in rows:
        state.apply(seq, changes.decode(body), len(body))
    return state


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except StoreError as error:
            logger.error("A chore has to wait for the database: %s", error)
        await asyncio.sleep(seconds)
