"""The connections of the crowd, and of those who watch by a link. There can be a thousand.

They are written to a few at a time, so that players' moves are read in between, and one that is still owed
a frame when a newer of its kind comes gets only the newer.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from itertools import islice

import msgspec

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import ServerFrame, State

_AT_A_TIME = 16

Send = Callable[[Connection], None]


class Audience:
    __slots__ = ("_count", "_latest", "_next", "_owed", "_sockets", "connections")

    def __init__(self) -> None:
        self.connections: dict[Connection, None] = {}
        self._sockets: Counter[int | None] = Counter()
        self._count = 0
        self._latest: dict[type, tuple[int, Send]] = {}
        """By kind, oldest first, each with its number."""
        self._owed: dict[Connection, int] = {}
        """With the number of the first frame that it has missed."""
        self._next: asyncio.Handle | None = None

    def here(self) -> set[int]:
        return {member for member in self._sockets if member is not None}

    def has(self, member_id: int) -> bool:
        return member_id in self._sockets

    def require_room(self, connection: Connection) -> None:
        most = limits.CROWD_SOCKETS if connection.member else limits.LINK_WATCHERS
        if self._sockets[_whose(connection)] >= most:
            raise Refusal("busy", phrase("Too many screens are showing this table. Close one and try again."))

    def add(self, connection: Connection) -> None:
        self.connections[connection] = None
        self._sockets[_whose(connection)] += 1

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            del self.connections[connection]
            self._owed.pop(connection, None)
            self._sockets[whose := _whose(connection)] -= 1
            if not self._sockets[whose]:
                del self._sockets[whose]
            if not self.connections:
                self._latest.clear()

    def tell(self, frame: ServerFrame) -> None:
        if self.connections:
            encoded = msgspec.json.encode(frame)
            self._owe(type(frame), lambda connection: connection.send(frame, encoded))

    def show(self, state_for: Callable[[Connection], State]) -> None:
        self._owe(State, lambda connection: connection.send(state_for(connection)))

    def _owe(self, kind: type, send: Send) -> None:
        self._count += 1
        self._latest.pop(kind, None)
        self._latest[kind] = self._count, send
        for connection in self.connections:
            self._owed.setdefault(connection, self._count)
        if self._next is None:
            self._pay_some()

    def _pay_some(self) -> None:
        for connection in list(islice(self._owed, _AT_A_TIME)):
            missed_from = self._owed.pop(connection)
            for number, send in list(self._latest.values()):
                if number >= missed_from:
                    send(connection)
        self._next = asyncio.get_running_loop().call_soon(self._pay_some) if self._owed else None


def _whose(connection: Connection) -> int | None:
    return connection.member.id if connection.member else None
