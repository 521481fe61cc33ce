"""Keeping a table's state equal to its log. Changes are made one at a time: decide, commit, then apply."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from gamenight.store.database import News, PostedNote
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import ERASED
from gamenight.tables import changes, limits
from gamenight.tables.changes import Change, Left, Played, RequestId, StoodIn, Stored
from gamenight.tables.refusal import Refusal, damaged, no_table, not_saved
from gamenight.tables.state import TableState
from gamenight.tables.venue import Venue

Decide = Callable[[], Awaitable[Change | None]]
"""Gives the change to make, or None for none, or raises a Refusal. It may be asked again."""


class Witness(Protocol):
    def applied(self, change: Change) -> None: ...

    def noted(self, notes: list[PostedNote], caught_up: bool) -> None:
        """The other servers' notes, and whether any changes came with them."""

    def ended(self, reason: Refusal) -> None: ...


class Ledger:
    def __init__(self, state: TableState, venue: Venue, witness: Witness) -> None:
        self.state = state
        self.end: Refusal | None = None
        """Why the table is no more."""
        self.unsure = False
        """Whether the log may be ahead, as when a commit that seemed to fail went through."""
        self._venue = venue
        self._witness = witness
        self._turn = asyncio.Lock()
        self._news: News | None = None

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    async def change(
        self,
        decide: Decide,
        request: tuple[int, RequestId] | None = None,
        acknowledge: Callable[[int], None] = lambda seq: None,
    ) -> None:
        """Memory changes only after the disk has, so there is never anything to undo."""
        state, current = self.state, self._venue.peers is None and not self.unsure
        async with self._turn:
            try:
                while True:
                    if self.end:
                        raise Refusal(self.end.code, self.end.message)
                    if request in state.answered:
                        acknowledge(state.answered[request])
                        return
                    try:
                        if (change := await decide()) is None:
                            acknowledge(state.seq)
                            return
                        stored = Stored(change, request)
                        body = self._within_bounds(stored)
                        await self._venue.log.append(state.code, state.seq + 1, body)
                    except Conflict:
                        # Another server was first, or a commit that seemed to fail went through.
                        pass
                    except Refusal:
                        # Another server may have made a change that allows it, and we have not heard yet.
                        if current:
                            raise
                    else:
                        acknowledge(state.seq + 1)
                        self._apply(state.seq + 1, body, stored)
                        return
                    await self._look()
                    current = True
            except StoreError as error:
                self._absorb()
                self.unsure = True
                raise not_saved(error) from error
            finally:
                self._absorb()

    async def erase(self, permit: Callable[[], None]) -> None:
        async with self._turn:
            try:
                await self._look()
                while not self.end:
                    permit()
                    try:
                        await self._venue.log.erase(self.state.code, self.state.seq)
                        return
                    except Conflict:
                        await self._look()
            except StoreError as error:
                raise not_saved(error) from error
            finally:
                self.unsure = True
                self._venue.lookout.ask(self)

    async def catch_up(self) -> None:
        try:
            await self._venue.lookout.ask(self).wait()
        except StoreError as error:
            raise not_saved(error) from error
        if self._news:
            async with self._turn:
                self._absorb()

    def hear(self, news: News) -> None:
        self._news = news
        # Otherwise a change is being decided on the present state, and absorbs the news when it is done.
        if not self.busy:
            self._absorb()

    async def _look(self) -> None:
        await self._venue.lookout.ask(self).wait()
        self._absorb()

    def _absorb(self) -> None:
        news, self._news = self._news, None
        if news is None or self.end:
            return
        if news.changes and news.changes[-1][1] == ERASED:
            self._finish(no_table())
            return
        before, self.unsure = self.state.seq, False
        for seq, body in news.changes:
            if seq > self.state.seq and not self.end:
                self._apply(seq, body)
        if not self.end:
            self._witness.noted(news.notes, self.state.seq > before)

    def _apply(self, seq: int, body: str, stored: Stored | None = None) -> None:
        try:
            stored = stored or changes.decode(body)
            self.state.apply(seq, stored, len(body))
            self._witness.applied(stored.change)
        except Exception as error:
            # Memory can no longer be trusted, so the table is read afresh when it is next asked for.
            self._finish(damaged(self.state.code, error))

    def _finish(self, reason: Refusal) -> None:
        self.end = reason
        self._witness.ended(reason)

    def _within_bounds(self, stored: Stored) -> str:
        body = changes.encode(stored)
        # The second half is kept for finishing the game, so that onlookers cannot use it up.
        room = limits.TABLE_BYTES * (2 if isinstance(stored.change, Played | StoodIn | Left) else 1)
        if self.state.size + len(body) > room:
            raise Refusal("too_large", "This table has played all that one table can hold. Make a new one.")
        return body
