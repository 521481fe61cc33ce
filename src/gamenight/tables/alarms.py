"""Named timers on the event loop. One that has rung keeps its name, so that it is not set a second time."""

import asyncio
import time
from collections.abc import Callable, Hashable
from typing import NamedTuple

Wanted = dict[Hashable, tuple[Callable[[], float], Callable[[], None]]]
"""By name: what gives the delay in seconds, and what to do then."""


class Alarm(NamedTuple):
    handle: asyncio.TimerHandle
    seconds: float
    due: float

    def ms_left(self) -> int:
        return max(0, round((self.due - time.monotonic()) * 1000))


class Alarms(dict[Hashable, Alarm]):
    def set(self, key: Hashable, seconds: float, ring: Callable[[], None]) -> None:
        self.cancel(key)
        handle = asyncio.get_running_loop().call_later(seconds, ring)
        self[key] = Alarm(handle, seconds, time.monotonic() + seconds)

    def cancel(self, key: Hashable) -> None:
        if alarm := self.pop(key, None):
            alarm.handle.cancel()

    def keep_only(self, wanted: Wanted) -> None:
        """Cancel those that are not wanted, set those that are missing, and let the rest run on."""
        for key in self.keys() - wanted.keys():
            self.cancel(key)
        for key, (delay, ring) in wanted.items():
            if key not in self:
                self.set(key, delay(), ring)
