"""The things that a table waits for, and their timers on the event loop."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

import msgspec


class Due(msgspec.Struct, frozen=True, gc=False):
    """Names one thing that will happen by itself, unless the table moves on first."""


class HostLapses(Due, frozen=True):
    member: int


class ProgressShown(Due, frozen=True):
    pass


class Tallied(Due, frozen=True):
    """What the crowd has done lately is passed on."""


class BeatEnds(Due, frozen=True):
    pause: str


class TimeRunsOut(Due, frozen=True):
    seat: int
    match: int
    turn: str
    seconds: int


class Deal(Due, frozen=True):
    seq: int


class Carry(Due, frozen=True):
    """A motion that has its majority."""

    seq: int


class BotMove(Due, frozen=True):
    seat: int
    prompt: str | None


class Notify(Due, frozen=True):
    """Somebody who is not looking is told that it is their turn."""

    member: int
    turn: str


Write = Deal | BotMove | Carry | Notify
"""Those that store a change."""


class Timer(NamedTuple):
    handle: asyncio.TimerHandle
    seconds: float
    ends_at: float

    def ms_left(self) -> int:
        return max(0, round((self.ends_at - time.monotonic()) * 1000))


class Timers(dict[Due, Timer]):
    """One that has fired stays here, so that it is not set a second time."""

    __slots__ = ()

    def set(self, due: Due, seconds: float, fire: Callable[[Due], None]) -> None:
        self.cancel(due)
        handle = asyncio.get_running_loop().call_later(seconds, fire, due)
        self[due] = Timer(handle, seconds, time.monotonic() + seconds)

    def cancel(self, due: Due) -> None:
        if timer := self.pop(due, None):
            timer.handle.cancel()

    def cancel_all(self) -> None:
        for due in list(self):
            self.cancel(due)
