"""The log as tables and pads share it: how many there may be, and a free code for a new one."""

import asyncio
import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass

from gamenight.common.refusal import Refusal, not_saved
from gamenight.engine.phrases import phrase
from gamenight.store.errors import Conflict, Damaged, StoreError
from gamenight.store.log import Log

_QUICK_COUNT_SECONDS = 0.5
_REST_AFTER_SLOW_COUNT = 60


@dataclass(frozen=True)
class Capacity:
    live_tables: int = 5000
    stored_tables: int = 1_000_000
    keep_days: float | None = None
    """How long a table is kept after its last change. With None, for ever."""


class Storage:
    def __init__(self, log: Log, capacity: Capacity) -> None:
        self.log = log
        self.capacity = capacity
        self.count = 0
        """The codes that are taken as last counted, erased tables' too, plus those taken here since."""
        self._kept_or_erased_here = 0
        self._counting = asyncio.Lock()
        self._next_count = 0.0

    @property
    def kept(self) -> int:
        """Tables and pads as last counted, with those made and erased here since."""
        return self._kept_or_erased_here - self.log.erasures

    async def recount(self) -> None:
        """It is left out soon after a slow one, so that a full server does not spend its time counting."""
        async with self._counting:
            if (began := time.monotonic()) < self._next_count:
                return
            before = self.count
            codes, kept = await self.log.count_tables()
            # The count may have missed these. Too high does no harm, since a full server counts again.
            made_meanwhile = self.count - before
            self.count = codes + made_meanwhile
            self._kept_or_erased_here = kept + made_meanwhile + self.log.erasures
            if time.monotonic() - began > _QUICK_COUNT_SECONDS:
                self._next_count = time.monotonic() + _REST_AFTER_SLOW_COUNT

    async def create(self, key: str, first_change: str) -> bool:
        """False if the key is taken."""
        with saving(), contextlib.suppress(Conflict):
            if self.kept >= self.capacity.stored_tables:
                # Another server may have erased some.
                await self.recount()
            if self.kept >= self.capacity.stored_tables:
                raise Refusal(
                    "busy", phrase("This server keeps all the tables that it may. Ask whoever runs it.")
                )
            try:
                await self.log.append(key, 1, first_change)
            except Damaged as error:
                # The next try has another code, and so another place in the file.
                raise StoreError("A new table fell on a part of it that is damaged.") from error
            self.count += 1
            self._kept_or_erased_here += 1
            return True
        return False


@contextlib.contextmanager
def saving() -> Iterator[None]:
    """Turns the database's failure into the refusal that a player sees."""
    try:
        yield
    except StoreError as error:
        raise not_saved(error) from error
