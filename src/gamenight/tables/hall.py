"""All the tables of a server. They are read from the log when asked for, and leave memory when idle."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import ERASED
from gamenight.tables import changes, codes, lobby
from gamenight.tables.frames import Reaction
from gamenight.tables.limits import Capacity
from gamenight.tables.refusal import Refusal, damaged, no_table, not_saved
from gamenight.tables.state import TableState
from gamenight.tables.table import Table
from gamenight.tables.venue import Venue

logger = logging.getLogger(__name__)

_DAY = 86_400
_FEW_CHANGES = 20
_JUST_USED_SECONDS = 1


class Hall:
    def __init__(self, venue: Venue, capacity: Capacity) -> None:
        self.venue = venue
        self.live: dict[str, Table] = {}
        self.stored = 0
        """As last counted, plus those made here since."""
        self._capacity = capacity
        self._loading: dict[str, asyncio.Task[Table]] = {}
        timing = venue.timing
        self._chores = [
            asyncio.create_task(_every(timing.idle / 4, self._let_idle_go)),
            asyncio.create_task(_every(timing.poll, self._poll)),
            asyncio.create_task(_every(timing.housekeeping, self._keep_house)),
        ]
        if venue.peers:
            venue.peers.listen(self._nudged, self._hailed)

    def require_room(self) -> None:
        if self.stored >= self._capacity.stored_tables:
            raise Refusal("busy", "This server keeps all the tables that it may. Ask whoever runs it.")

    async def create(self, game: str, options: dict[str, Any], settings: changes.Settings) -> str:
        body = changes.encode(changes.Stored(lobby.configured(game, options, settings)))
        self.require_room()
        while True:
            code = codes.new_code(self.stored)
            try:
                await self.venue.log.append(code, 1, body)
            except Conflict:
                continue
            except StoreError as error:
                raise not_saved(error) from error
            self.stored += 1
            logger.info("A table was made.", extra={"table": code, "game": game})
            return code

    async def find(self, code: str) -> Table:
        """The table with every change that any server had acknowledged when this was called."""
        table, fresh = self.live.get(code), False
        if table is None or table.ledger.end:
            if fresh := code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        table.last_used = time.monotonic()
        if not fresh and (self.venue.peers or table.ledger.unsure):
            await table.ledger.catch_up()
        if end := table.ledger.end:
            raise Refusal(end.code, end.message)
        # It may have had to make room while this waited.
        return table if self.live.get(code) is table else await self.find(code)

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, *self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self.live.values()))
        self.venue.workers.close()
        await self.venue.lookout.close()
        await self.venue.log.close()

    async def _load(self, code: str) -> Table:
        try:
            self.live.pop(code, None)
            if not codes.could_be(code):
                raise no_table()
            news = await self.venue.log.read(code)
            if not news.changes or news.changes[0][1] == ERASED:
                raise no_table()
            if len(news.changes) <= _FEW_CHANGES:
                state = _restore(code, news.changes)
            else:
                state = await self.venue.workers.loading.run(lambda: _restore(code, news.changes))
            self._make_room()
            table = self.live[code] = Table(state, self.venue, news.notes)
        except StoreError as error:
            raise not_saved(error) from error
        except Refusal:
            raise
        except Exception as error:
            raise damaged(code, error) from error
        finally:
            del self._loading[code]
        return table

    def _make_room(self) -> None:
        if len(self.live) >= self._capacity.live_tables:
            self._evict(_JUST_USED_SECONDS)
        if len(self.live) >= self._capacity.live_tables:
            raise Refusal("busy", "This server has all the tables that it can take. Try again in a while.")

    def _evict(self, idle: float) -> None:
        since = time.monotonic() - idle
        for code, table in list(self.live.items()):
            if not table.presence.connections and not table.ledger.busy and table.last_used < since:
                del self.live[code]
                table.stop()

    async def _let_idle_go(self) -> None:
        self._evict(self.venue.timing.idle)

    async def _poll(self) -> None:
        # As by a second gamenight that somebody started on the same file.
        meddled = await self.venue.log.database.meddled_with()
        for table in self.live.values():
            table.ledger.unsure |= meddled
            if table.presence.connections and (self.venue.peers or table.ledger.unsure):
                self.venue.lookout.ask(table.ledger)
                table.mind_the_database()

    async def _keep_house(self) -> None:
        log, days = self.venue.log, self._capacity.keep_days
        self.stored = await log.count_tables()
        if days is not None:
            async for code in log.expire(days * _DAY):
                logger.info("A table was too old to keep.", extra={"table": code})
                if table := self.live.get(code):
                    await table.ledger.catch_up()

    def _nudged(self, codes: list[str]) -> None:
        for code in codes:
            if (table := self.live.get(code)) and table.presence.connections:
                self.venue.lookout.ask(table.ledger)

    def _hailed(self, code: str, message: str) -> None:
        if table := self.live.get(code):
            with contextlib.suppress(msgspec.MsgspecError):
                table.tell_all(msgspec.json.decode(message, type=Reaction))


def _restore(code: str, rows: list[tuple[int, str]]) -> TableState:
    state = TableState(code)
    for seq, body in rows:
        state.apply(seq, changes.decode(body), len(body))
    return state


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except (StoreError, Refusal) as error:
            logger.error("A chore has to wait for the database: %s", error)
        await asyncio.sleep(seconds)
