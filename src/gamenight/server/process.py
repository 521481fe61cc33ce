"""Setting up the process itself for serving."""

import contextlib
import gc
import math
import signal
import sys
import time

_SPARE_FILES = 100
_TICKS_BETWEEN_COUNTS = 10
_FULL_SWEEP_SHARES = ((0, 0.0002), (1.5, 0.002), (3, math.inf))
"""How much of the server's time full sweeps may take, once its memory has grown by such a factor."""


def room_for_sockets(wanted: int) -> int:
    """Raise the limit on open files as far as needed, and return how many sockets then fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Twice over, since as many HTTP connections may be open. macOS refuses some numbers below its own limit.
    for files in (2 * wanted + _SPARE_FILES, hard, 10_240):
        with contextlib.suppress(ValueError, OSError):
            if 0 <= soft < files:
                resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
            break
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted if soft < 0 else max(1, min(wanted, soft - _SPARE_FILES))


def tune() -> None:
    # uvicorn closes down and then raises the signal again, which should now end the command with success.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A bot that is thinking hands the interpreter back to the event loop after this long.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.disable()


class Sweeper:
    """Collects garbage by the clock, once `tune` has turned Python's own schedule off.

    That one goes by growth, so a steady crowd piles up new objects until looking at them stops every table.
    """

    def __init__(self) -> None:
        self._ticks = 0
        self._blocks = sys.getallocatedblocks()
        self._swept_at = time.monotonic()
        self._took = 0.0

    def tick(self) -> None:
        """Sweep what is new. A full sweep stops the server for a moment, so it waits for a reason."""
        if gc.isenabled():
            return
        gc.collect(1)
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_COUNTS:
            return
        began = time.monotonic()
        growth = sys.getallocatedblocks() / max(self._blocks, 1)
        share = max(share for factor, share in _FULL_SWEEP_SHARES if growth >= factor)
        if began - self._swept_at >= self._took / share:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
            self._swept_at, self._took = began, time.monotonic() - began
