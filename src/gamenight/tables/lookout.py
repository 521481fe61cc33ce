"""Asking the database what is new. Tables that ask while one query is out share the next."""

import asyncio
from dataclasses import dataclass, field
from typing import Protocol

from gamenight.store.database import Database, News
from gamenight.store.errors import StoreError
from gamenight.tables.state import TableState

_TABLES_A_QUERY = 500


class Asker(Protocol):
    state: TableState

    def hear(self, news: News) -> None: ...


@dataclass
class Look:
    askers: set[Asker] = field(default_factory=set)
    done: asyncio.Event = field(default_factory=asyncio.Event)
    error: StoreError | None = None

    async def wait(self) -> None:
        await self.done.wait()
        if self.error:
            raise StoreError(str(self.error))


class Lookout:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._next = Look()
        self._task: asyncio.Task[None] | None = None

    def ask(self, asker: Asker) -> Look:
        """The asker hears of all that was committed before now. Waiting for that is optional."""
        self._next.askers.add(asker)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._keep_looking())
        return self._next

    async def close(self) -> None:
        if self._task:
            await self._task

    async def _keep_looking(self) -> None:
        while self._next.askers:
            look, self._next = self._next, Look()
            # A table that has just left memory and come back can be here twice. The lower number serves both.
            askers = sorted(look.askers, key=lambda asker: -asker.state.seq)
            try:
                for start in range(0, len(askers), _TABLES_A_QUERY):
                    some = askers[start : start + _TABLES_A_QUERY]
                    news = await self._database.news({asker.state.code: asker.state.seq for asker in some})
                    for asker in some:
                        asker.hear(news[asker.state.code])
            except StoreError as error:
                look.error = error
            finally:
                look.done.set()
