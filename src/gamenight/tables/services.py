"""What all the tables of a server share."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from gamenight.store.log import Log
from gamenight.tables.limits import Timing
from gamenight.tables.state.changes import Change, Subscription
from gamenight.workers.queues import Workers

_AT_A_TIME = 4
_PAUSE_SECONDS = 0.001

Reason = Literal["turn", "nudge"]


class Notifier(Protocol):
    """Reaches people who are not looking at their table."""

    def check(self, subscription: Subscription) -> None:
        """Raises a Refusal if it cannot be used."""

    async def notify(self, code: str, subscription: Subscription, reason: Reason) -> bool:
        """False if the subscription is gone for good."""


class NoNotifier:
    def check(self, subscription: Subscription) -> None:
        pass

    async def notify(self, code: str, subscription: Subscription, reason: Reason) -> bool:
        return True


class Directory(Protocol):
    """What one table needs of the registry."""

    async def create_from(self, made: Sequence[Change]) -> str:
        """A new table with these changes. Gives its code."""

    async def new_watch_code(self, code: str) -> str: ...

    async def erase(self, codes: Sequence[str]) -> None: ...


@dataclass(frozen=True)
class Services:
    log: Log
    workers: Workers
    timing: Timing
    notifier: Notifier = field(default_factory=NoNotifier)
    _giving_way: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_AT_A_TIME))

    async def give_way(self) -> None:
        """Other changes begin a few at a time, so that people's moves are read in between."""
        async with self._giving_way:
            await asyncio.sleep(_PAUSE_SECONDS)
