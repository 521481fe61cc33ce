"""A table that other servers may be changing too.

No server owns it. Each one with somebody at the table follows the log and paces the game, and the log takes
one change for each number, so whichever of them moves first, the move happens once.
"""

import time
from collections.abc import Mapping
from math import inf

import msgspec

from gamenight.store.database import News, PeerNote, Peers
from gamenight.tables.cluster import peer_state
from gamenight.tables.cluster.peer_state import PeerState
from gamenight.tables.cluster.poller import Poller
from gamenight.tables.pacing.timers import TimeRunsOut
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Cheers, Pulse, Reaction
from gamenight.tables.services import Directory, Services
from gamenight.tables.state.changes import RequestId
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Decide, Table


class SharedTable(Table):
    def __init__(
        self,
        state: TableState,
        services: Services,
        directory: Directory,
        peers: Peers,
        poller: Poller,
        notes: list[PeerNote],
    ) -> None:
        super().__init__(state, services, directory)
        self.maybe_behind = True
        self._peers = peers
        self._poller = poller
        self._news: News | None = None
        self._heard: list[tuple[str, str]] = []
        self._elsewhere: Mapping[str, PeerState] = {}
        self._posted: object = None
        self._was_connected = True
        self._own_crowd: tuple[int, ...] = ()
        self._take_in(notes, caught_up=True)

    async def connect(self, connection: Connection, token: str | None) -> None:
        if not self.presence.anybody:
            # Until now nobody here was listening for this table's notifications.
            self._poller.ask(self)
        await super().connect(connection, token)

    async def catch_up(self) -> None:
        await self._poller.ask(self).wait()
        if self._news:
            async with self._turn:
                self._absorb()

    def hear(self, news: News) -> None:
        self._news = news
        # Otherwise a change is being decided on the present state, and absorbs the news when it is done.
        if not self._turn.locked():
            self._absorb()

    def check_database(self) -> None:
        """Tell the table when it goes out of reach or comes back, so that browsers can try another server."""
        if self._peers.connected != self._was_connected:
            self._was_connected = self._peers.connected
            self._announce()

    async def _change(
        self, decide: Decide, asker: Connection | None = None, request_id: RequestId | None = None
    ) -> None:
        try:
            await super()._change(decide, asker, request_id)
        finally:
            if not self._turn.locked():
                self._absorb()

    async def _read_missed(self) -> None:
        await self._poller.ask(self).wait()
        self._absorb()

    def _absorb(self) -> None:
        # The crowd's changes alone do not count, or each would send everybody a pulse.
        news, self._news, before = self._news, None, self.state.table_seq
        if news:
            self._apply_missed(news.changes)
            if not self.end:
                self._take_in(news.notes, caught_up=self.state.table_seq > before)

    def _take_in(self, notes: list[PeerNote], caught_up: bool) -> None:
        heard = [(note.server, note.body) for note in notes]
        if heard == self._heard and not caught_up:
            return
        changed, self._heard = heard != self._heard, heard
        self._elsewhere = {note.server: peer_state.decode(note) for note in notes}
        others, pacer = self._elsewhere.values(), self._pacer
        pauses = [other.pause for other in others if other.pause]
        if caught_up and not self.presence.anybody:
            # Nobody here followed the pause, so it is wherever another server says.
            pacer.pause.restart() if any(seq == pacer.pause.seq for seq, *_ in pauses) else pacer.resume()
        for other in others:
            if other.pause:
                pacer.pause.merge(*other.pause, held=other.held)
        self.presence.tv_elsewhere = any(other.tv for other in others)
        self.presence.set_elsewhere(
            present={member for other in others for member in other.present},
            lapsed={member for other in others for member in other.lapsed},
            looking={member for other in others for member in other.present if member not in other.hidden},
        )
        self.presence.crowd_elsewhere = {member for other in others for member in other.crowd}
        # Somebody who comes to this server in the middle of a turn gets no new clock.
        deadlines: dict[TimeRunsOut, float] = {}
        for clock, left in (clock for other in others for clock in other.clocks):
            deadlines[clock] = min(time.monotonic() + left, deadlines.get(clock, inf))
        pacer.deadlines = deadlines
        if changed or pauses:
            self._announce()

    def _settle(self) -> Pulse:
        self._pacer.extra_delay = 0 if self._leads() else self.services.timing.takeover
        pulse = super()._settle()
        pulse.unsaved |= not self._peers.connected
        own = self._own_state() if self.presence.anybody else None
        if (gist := own and own.gist()) != self._posted:
            self._posted = gist
            self._peers.post(self.state.code, peer_state.encode(own) if own else None)
        return pulse

    def _leads(self) -> bool:
        """Of the servers with a player on them, the first makes the bots' moves and the deals."""
        me, seated = self._peers.me, {member.id for member in self.state.seated}
        present = {
            me: self.presence.local,
            **{name: other.present for name, other in self._elsewhere.items()},
        }
        return me == min((name for name, ids in present.items() if not seated.isdisjoint(ids)), default=me)

    def _own_state(self) -> PeerState:
        presence, clocks = self.presence, tuple((clock, ms / 1000) for clock, ms in self._pacer.turn_clocks())
        hidden = tuple(sorted(presence.local - presence.looking_locally()))
        local, pause, crowd = tuple(sorted(presence.local)), self._pacer.pause, self._own_crowd
        return PeerState(
            local, presence.lapsed(), pause.position(), clocks, hidden, crowd, pause.held, presence.tv_here
        )

    def _tell_of_crowd(self) -> None:
        super()._tell_of_crowd()
        self._own_crowd = tuple(sorted(self.presence.audience.here()))
        self._settle()

    def _react(self, reaction: Reaction | Cheers) -> None:
        super()._react(reaction)
        self._peers.broadcast(self.state.code, msgspec.json.encode(reaction).decode())
