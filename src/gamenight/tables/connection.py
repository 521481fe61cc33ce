"""One client's link to a table. For a stalled phone it holds back only a little, so that it slows nobody."""

from typing import Protocol

import msgspec

from gamenight.tables import limits
from gamenight.tables.frames import Pulse, Reaction, ServerFrame, State
from gamenight.tables.state import Member

_encode = msgspec.json.Encoder().encode


class Wire(Protocol):
    def write(self, text: bytes) -> None: ...

    def hang_up(self) -> None: ...


class Connection:
    def __init__(self, wire: Wire) -> None:
        self.member: Member | None = None
        self.closed = False
        self._wire = wire
        self._stalled = False
        self._held: list[ServerFrame] = []

    def send(self, frame: ServerFrame) -> None:
        if self.closed:
            return
        if not self._stalled:
            self._wire.write(_encode(frame))
        elif not isinstance(frame, Reaction):
            self._hold(frame)

    def stall(self) -> None:
        self._stalled = True

    def flow(self) -> None:
        self._stalled = False
        while self._held and not self._stalled:
            self._wire.write(_encode(self._held.pop(0)))

    def close(self) -> None:
        """Take no more frames. Those already sent still go out."""
        if not self.closed:
            self.closed = True
            self._held.clear()
            self._wire.hang_up()

    def _hold(self, frame: ServerFrame) -> None:
        # States and pulses are whole, so the newest says all that the older ones did.
        if isinstance(frame, State | Pulse):
            self._held = [held for held in self._held if not isinstance(held, Pulse | type(frame))]
        self._held.append(frame)
        if len(self._held) > limits.OUTBOX_FRAMES:
            self.close()
