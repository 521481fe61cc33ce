"""The generator's side of a four-seat table: when to move, and when a move counts, for any server."""

import asyncio
from abc import ABC, abstractmethod
from array import array
from collections import deque
from random import Random
from time import perf_counter

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

SEATS = 4
HOST = "127.0.0.1"


class BenchError(Exception):
    """The run is void."""


class Tally:
    """What a group of tables has done."""

    def __init__(self) -> None:
        self.bytes = 0
        self.latencies = array("d")
        """Seconds, one for each move that has reached every seat."""
        self.failure: str | None = None
        self.busy = 0
        """The tables that owe a move, or are not yet able to make one."""
        self.quiet = asyncio.Event()

    def fail(self, why: str) -> None:
        self.failure = self.failure or why
        self.quiet.set()

    def check(self) -> None:
        if self.failure:
            raise BenchError(self.failure)


class Seat(WSListener):
    """One player's socket."""

    def __init__(self, table: "Table", number: int) -> None:
        self.table, self.number = table, number

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.table.tally.bytes += frame.payload_size
            try:
                self.table.receive(self, frame.get_payload_as_bytes())
            except Exception as error:
                # picows would only log it, and the run would go on without this table.
                self.table.tally.fail(f"{type(error).__name__}: {error}")

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.table.tally.fail("the server closed a socket")

    def send(self, text: bytes) -> None:
        self.transport.send(WSMsgType.TEXT, text)


class Table(ABC):
    """Keeps at most one move in flight. A subclass speaks one server's protocol."""

    def __init__(self, tally: Tally, seed: int) -> None:
        self.tally, self.rng = tally, Random(seed)
        self.seats: list[Seat] = []
        self.matches = 0
        """How many have been finished."""
        self._eager = 0
        self._due: deque[float] = deque()
        self._since: float | None = None
        self._busy = False
        self._set_busy(True)

    @abstractmethod
    async def open(self, ports: list[int]) -> None:
        """Makes the table and connects its seats, spread over these ports."""

    @abstractmethod
    def receive(self, seat: Seat, text: bytes) -> None:
        """Takes a frame, and calls `delivered` and `proceed` when it is time."""

    @abstractmethod
    def can_move(self) -> bool: ...

    @abstractmethod
    def send_move(self) -> None: ...

    async def connect(self, port: int, path: str) -> Seat:
        seat = Seat(self, len(self.seats))
        self.seats.append(seat)
        await ws_connect(lambda: seat, f"ws://{HOST}:{port}{path}", websocket_handshake_timeout=30)
        return seat

    def close(self) -> None:
        for seat in self.seats:
            if hasattr(seat, "transport"):
                seat.transport.disconnect(graceful=False)

    def play(self, moves: int) -> None:
        """Makes this many more moves back to back, each timed from when it is sent. 0 stops."""
        self._eager = moves
        self.proceed()

    def owe(self, due: float) -> None:
        """Makes a move that is timed from `due`, however long it has to wait for those before it."""
        self._due.append(due)
        self.proceed()

    def delivered(self) -> None:
        """Every seat has the state that holds the move in flight."""
        assert self._since is not None
        self.tally.latencies.append(perf_counter() - self._since)
        self._since = None

    def proceed(self) -> None:
        free = self._since is None and self.can_move()
        if free and (self._due or self._eager):
            if self._due:
                self._since = self._due.popleft()
            else:
                self._since = perf_counter()
                self._eager -= 1
            self.send_move()
            free = False
        self._set_busy(not free)

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self.tally.busy += 1 if busy else -1
            if not self.tally.busy:
                self.tally.quiet.set()
