"""Who is connected, to this server or another, and so who is the host."""

import math
import time
from collections.abc import Mapping

from gamenight.tables.connection import Connection
from gamenight.tables.notes import Note
from gamenight.tables.state import Member, TableState


class Presence:
    def __init__(self, state: TableState, host_grace: float) -> None:
        self._state = state
        self._host_grace = host_grace
        self.connections: list[Connection] = []
        self.local: set[int] = set()
        """The ids of the members who are connected to this server."""
        self.here: set[int] = set()
        """And to any server."""
        self._elsewhere: Mapping[str, Note] = {}
        self._last_seen: dict[int, float] = {}

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)
        self._recount()

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            self._recount()

    def hear(self, notes: Mapping[str, Note]) -> None:
        self._elsewhere = notes
        self._recount()
        for note in notes.values():
            self._last_seen |= dict.fromkeys(set(note.lapsed) - self.here, -math.inf)

    def lapsed(self) -> tuple[int, ...]:
        away = [m for m in self._state.members if not m.bot and m.id not in self.here]
        return tuple(member.id for member in away if self.grace_left(member) <= 0)

    def leader(self, me: str) -> str:
        """The server that makes the bots' moves and the deals: the first of those with a player on it."""
        seated = {member.id for member in self._state.seated}
        present = {me: self.local, **{server: note.present for server, note in self._elsewhere.items()}}
        return min((server for server, ids in present.items() if not seated.isdisjoint(ids)), default=me)

    def is_here(self, member: Member) -> bool:
        return member.id in self.here

    def _recount(self) -> None:
        self.local = {connection.member.id for connection in self.connections if connection.member}
        before, self.here = self.here, self.local.union(*(n.present for n in self._elsewhere.values()))
        self._last_seen |= dict.fromkeys(before - self.here, time.monotonic())

    def host(self) -> Member | None:
        """The person who sat down first among those who are here, or have only just gone.

        So the role passes on by itself, and comes back with its owner.
        """
        first = next(iter(self._state.members), None)
        if first and first.id in self.here and not first.stand_in and first in self._state.seated:
            return first
        people = [m for m in self._state.everyone() if not m.bot and not m.new_device]
        if self._state.running:
            # A stranger who only knows the code must not be able to hand out a running game's seats.
            people = [m for m in people if m in self._state.seated] or people
        people.sort(key=self._state.members.index)
        eligible = [m for m in people if m.id in self.here or self.grace_left(m) > 0]
        attentive = [m for m in eligible if not m.stand_in]
        return next(iter(attentive or eligible or self._lone_claimants(people) or people), None)

    def _lone_claimants(self, people: list[Member]) -> list[Member]:
        """Somebody who played alone with bots, and whose phone died, has nobody else to let them back in."""
        if self._state.settings.locked:
            return []
        claimants = [m for m in self._state.members if m.new_device and self.is_here(m)]
        return [m for m in claimants if all(person.id == m.wants for person in people)]

    def grace_left(self, member: Member) -> float:
        # Somebody who has not connected yet, as after a restart, gets the full grace from now.
        now = time.monotonic()
        return self._last_seen.setdefault(member.id, now) + self._host_grace - now
