"""One client's link to a table, with a bounded queue so that a stalled phone slows nobody."""

import asyncio
from collections import deque

from gamenight.tables import limits
from gamenight.tables.frames import Pulse, Reaction, ServerFrame, State
from gamenight.tables.state import Member


class Connection:
    def __init__(self, member: Member | None = None) -> None:
        self.member = member
        self.closed = False
        self._frames: deque[ServerFrame] = deque()
        self._wake = asyncio.Event()

    def send(self, frame: ServerFrame) -> None:
        if self.closed:
            return
        self._frames.append(frame)
        self._wake.set()
        if len(self._frames) > limits.OUTBOX_FRAMES:
            self._shed()

    def close(self) -> None:
        """Take no more frames. Those already queued still go out."""
        self.closed = True
        self._wake.set()

    async def next_frame(self) -> ServerFrame | None:
        """The next frame to write, or None once the connection is closed and drained."""
        while not self._frames and not self.closed:
            self._wake.clear()
            await self._wake.wait()
        return self._frames.popleft() if self._frames else None

    def _shed(self) -> None:
        # States and pulses are whole, so the newest of each says all that the older ones did.
        newest = {type(frame): frame for frame in self._frames}
        self._frames = deque(
            frame
            for frame in self._frames
            if not isinstance(frame, State | Pulse | Reaction) or frame is newest[type(frame)]
        )
        if len(self._frames) > limits.OUTBOX_FRAMES // 2:
            self._frames.clear()
            self.close()
