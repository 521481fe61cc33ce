"""Who is connected, and so who is the host."""

import math
import time
from collections.abc import Set
from itertools import chain

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.decisions.authority import Hosts, find_hosts
from gamenight.tables.protocol.audience import Audience
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


class Presence:
    def __init__(self, state: TableState, host_grace: float) -> None:
        self._state = state
        self._host_grace = host_grace
        self.connections: list[Connection] = []
        """All but the audience's."""
        self.audience = Audience()
        self.crowd_elsewhere: Set[int] = frozenset()
        self.tv_elsewhere = False
        self.local: set[int] = set()
        """The ids of the members who are connected to this server."""
        self.here: set[int] = set()
        """And to any server."""
        self._elsewhere: Set[int] = frozenset()
        self._looking_elsewhere: Set[int] = frozenset()
        self.seen: dict[int, str | None] = {}
        """By member, the turn that was theirs when they last showed that they were looking."""
        self._last_seen: dict[int, float] = {}
        self._reacted_at: dict[int, tuple[float, ...]] = {}

    @property
    def anybody(self) -> bool:
        return bool(self.connections or self.audience.connections)

    @property
    def tv_here(self) -> bool:
        return any(connection.tv for connection in self.connections)

    def all_connections(self) -> list[Connection]:
        return [*self.connections, *self.audience.connections]

    def _in_audience(self, connection: Connection) -> bool:
        return connection.by_link or connection.member in self._state.crowd

    def add(self, connection: Connection) -> None:
        if self._in_audience(connection):
            self.audience.require_room(connection)
            self.audience.add(connection)
            return
        # Each member has places of their own, so that watchers cannot keep a player out.
        most = limits.SEAT_SOCKETS if connection.member else limits.WATCHERS
        if sum(other.member is connection.member for other in self.connections) >= most:
            raise Refusal("busy", phrase("Too many screens are showing this table. Close one and try again."))
        self.connections.append(connection)
        self._recount()

    def regroup(self) -> None:
        """Follow those who have gone from a seat to the crowd, or the other way."""
        for connection in [each for each in self.audience.connections if not self._in_audience(each)]:
            self.audience.remove(connection)
            self.connections.append(connection)
            self._recount()
        for connection in [each for each in self.connections if self._in_audience(each)]:
            self.remove(connection)
            self.audience.add(connection)

    def remove(self, connection: Connection) -> None:
        self.audience.remove(connection)
        if connection in self.connections:
            self.connections.remove(connection)
            self._recount()

    def set_elsewhere(self, present: Set[int], lapsed: Set[int], looking: Set[int]) -> None:
        """Count those who are connected to other servers, and those whom they have given up on."""
        self._elsewhere, self._looking_elsewhere = present, looking
        self._recount()
        self._last_seen |= dict.fromkeys(lapsed - self.here, -math.inf)

    def lapsed(self) -> tuple[int, ...]:
        away = [m for m in self._state.members if not m.bot and m.id not in self.here]
        return tuple(member.id for member in away if self.grace_left(member.id) <= 0)

    def may_react(self, member: Member) -> bool:
        """Counts a reaction, unless it is one too many."""
        now = time.monotonic()
        recent = tuple(at for at in self._reacted_at.get(member.id, ()) if now - at < 1)
        if member.new_device or len(recent) >= limits.REACTIONS_A_SECOND:
            return False
        self._reacted_at[member.id] = (*recent, now)
        return True

    def is_here(self, member: Member) -> bool:
        return member.id in self.here or self.audience.has(member.id) or member.id in self.crowd_elsewhere

    def still_guessing(self) -> bool:
        """Whether anybody who is here and plays along has yet to answer the open question."""
        state, question = self._state, self._state.question()
        if question is None:
            return False
        waiting = [m for m in state.members if m.id in state.guesses.points and state.plays_along(m)]
        guessed = state.guesses.to(question.round, question.name)
        return any(
            m.id not in guessed and self.is_here(m) for m in chain(state.crowd.people.values(), waiting)
        )

    def looking_locally(self) -> set[int]:
        return {each.member.id for each in self.connections if each.member and not each.hidden}

    def is_looking(self, member: Member) -> bool:
        """Here, on a page that is in sight."""
        return member.id in self._looking_elsewhere or member.id in self.looking_locally()

    def note_sign_of_life(self, connection: Connection) -> None:
        """Being connected proves nothing, since a sleeping phone's socket stays open for a while."""
        if connection.member and not connection.hidden and not self._in_audience(connection):
            self.seen[connection.member.id] = self._state.awaited_turn(connection.member)

    def _recount(self) -> None:
        self.local = {connection.member.id for connection in self.connections if connection.member}
        before, self.here = self.here, self.local.union(self._elsewhere)
        self._last_seen |= dict.fromkeys(before - self.here, time.monotonic())

    def is_around(self, member: Member) -> bool:
        """Here, or only just gone."""
        return member.id in self.here or self.grace_left(member.id) > 0

    def hosts(self) -> Hosts:
        line = self._state.line
        if line and line[0].id in self.here and not line[0].inattentive:
            return Hosts(line[0], line[0])
        return find_hosts(self._state, self.is_around)

    def grace_left(self, member_id: int) -> float:
        # Somebody who has not connected yet, as after a restart, gets the full grace from now.
        now = time.monotonic()
        return self._last_seen.setdefault(member_id, now) + self._host_grace - now
