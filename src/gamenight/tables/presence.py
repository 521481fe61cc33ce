"""Who is connected, and so who is the host."""

import time

from gamenight.tables.connection import Connection
from gamenight.tables.state import Member, TableState


class Presence:
    def __init__(self, state: TableState, host_grace: float) -> None:
        self._state = state
        self._host_grace = host_grace
        self.connections: list[Connection] = []
        self._last_seen: dict[int, float] = {}

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if connection.member:
                self._last_seen[connection.member.id] = time.monotonic()

    def is_here(self, member: Member) -> bool:
        return any(connection.member is member for connection in self.connections)

    def host(self) -> Member | None:
        """The person who sat down first among those who are here, or have only just gone.

        So the role passes on by itself, and comes back with its owner.
        """
        people = [m for m in self._state.everyone() if not m.bot and not m.new_device]
        if self._state.running:
            # A stranger who only knows the code must not be able to hand out a running game's seats.
            people = [m for m in people if m in self._state.seated] or people
        people.sort(key=self._state.members.index)
        eligible = [m for m in people if self.grace_left(m) > 0 or self.is_here(m)]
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
