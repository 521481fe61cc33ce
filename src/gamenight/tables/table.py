"""A live table: it answers its connections, and tells them of each change once it is on disk."""

import time
from collections import deque
from collections.abc import Callable

import msgspec

from gamenight.engine.game import CHANCE, Entry
from gamenight.store.database import PostedNote
from gamenight.tables import advice, deciding, limits, notes, projection, requests, seating
from gamenight.tables.changes import Change, Played, StoodIn
from gamenight.tables.connection import Connection
from gamenight.tables.director import Director
from gamenight.tables.frames import Ack, Error, Hint, Pulse, Reaction, ServerFrame, Verdict
from gamenight.tables.ledger import Ledger
from gamenight.tables.names import clean_name
from gamenight.tables.presence import Presence
from gamenight.tables.refusal import Refusal
from gamenight.tables.reviews import Reviews
from gamenight.tables.state import Member, TableState
from gamenight.tables.tokens import new_token, token_hash
from gamenight.tables.venue import Venue

_GONE = "This device no longer has a seat at the table."


class Table:
    def __init__(self, state: TableState, venue: Venue, posted: list[PostedNote]) -> None:
        self.state = state
        self.presence = Presence(state, venue.timing.host_grace)
        self.ledger = Ledger(state, venue, self)
        self.last_used = time.monotonic()
        self._venue = venue
        self._director = Director(state, self.presence, venue, self._submit, self._announce)
        self._describe()
        self._reviews = Reviews(state, venue.workers.reviews)
        self._reactions: dict[int, deque[float]] = {}
        self._heard: list[tuple[str, str]] = []
        self._posted: object = None
        self._in_touch = True
        self.noted(posted, caught_up=True)

    async def sit(self, typed_name: str, key: str | None, *, wait: bool, reclaim: bool) -> tuple[Member, str]:
        name, token = clean_name(typed_name), new_token(self.state.code, key)
        hashed = token_hash(token)

        async def decide() -> Change | None:
            if self.state.holder_of(hashed):
                return None
            return seating.sit(self.state, name, hashed, wait=wait, reclaim=reclaim)

        await self.ledger.change(decide)
        member = self.holder_of(token)
        if member is None:
            raise Refusal("bad_token", _GONE)
        return member, token

    def holder_of(self, token: str | None) -> Member | None:
        return None if token is None else self.state.holder_of(token_hash(token))

    async def connect(self, connection: Connection, token: str | None) -> None:
        member, connections = self.holder_of(token), self.presence.connections
        if token is not None and member is None:
            raise Refusal("bad_token", _GONE)
        # Each member has places of their own, so that watchers cannot keep a player out.
        if sum(other.member is member for other in connections) >= (
            limits.SEAT_SOCKETS if member else limits.WATCHERS
        ):
            raise Refusal("busy", "Too many screens are showing this table. Close one and try again.")
        returning = member is not None and not self.presence.is_here(member)
        connection.member = member
        self.presence.add(connection)
        pulse = self._settle()
        connection.send(projection.state_frames(self.state, [member], self._info, pulse)[member])
        if returning:
            for other in connections[:-1]:
                other.send(pulse)
        if self._venue.peers and len(connections) == 1:
            # Until now nobody here was listening for this table's notifications.
            self._venue.lookout.ask(self.ledger)
        if member and returning and member.stand_in:

            async def take_seat_back() -> Change | None:
                return StoodIn(member.id, on=False) if member.stand_in else None

            await self.ledger.change(take_seat_back)

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        self.presence.remove(connection)
        pulse = self._settle()
        if connection.member and not self.presence.is_here(connection.member):
            self.tell_all(pulse)

    async def handle(self, connection: Connection, request: requests.Request) -> None:
        """Answer a request on its connection, or raise the Refusal to answer it with."""
        member, state, workers = connection.member, self.state, self._venue.workers
        if member is None:
            raise Refusal("not_seated", "You are watching. Take a seat to play.")
        match request:
            case requests.Check():
                objection = await advice.preview(state, member, request.move, workers.referee)
                connection.send(Verdict(request.id, *(objection or (None, False))))
            case requests.AskHint():
                connection.send(Hint(request.id, *await advice.hint(state, member, workers.hints)))
            case requests.AskReview():
                self._reviews.ask(connection, member, request.id)
            case requests.Ready():
                connection.send(Ack(request.id, state.seq))
                if (seat := state.seat_of(member)) is not None:
                    self._director.ready(seat, request.pause)
                    self._announce()
            case requests.React():
                connection.send(Ack(request.id, state.seq))
                self._react(member, request.feeling)
            case requests.Delete():
                await self.ledger.erase(lambda: deciding.permit(state, member, self.presence.host(), request))
                connection.send(Ack(request.id, state.seq))
            case _:
                await self._request_change(connection, member, request)

    def tell_all(self, frame: ServerFrame) -> None:
        for connection in self.presence.connections:
            connection.send(frame)

    def mind_the_database(self) -> None:
        """Tell the table when it goes out of reach or comes back, so that browsers can try another server."""
        if self._venue.peers and self._venue.peers.in_touch != self._in_touch:
            self._in_touch = not self._in_touch
            self._announce()

    def stop(self) -> None:
        self._director.stop()
        self._reviews.stopped = True

    async def close(self) -> None:
        self.stop()
        await self._director.finish()

    def applied(self, change: Change) -> None:
        self._director.follow(change)
        # Most changes are moves, which leave all this as it was.
        moved = isinstance(change, Played) and change.entry["by"] != CHANCE and self.state.running
        if not moved or self._voting:
            self._describe()
            for connection in self.presence.connections[:]:
                if connection.member and connection.member not in self.state.members:
                    self._dismiss(connection, Refusal("bad_token", _GONE))
        if connections := self.presence.connections:
            viewers = {connection.member for connection in connections}
            frames = projection.state_frames(self.state, viewers, self._info, self._settle())
            for connection in connections:
                connection.send(frames[connection.member])
        else:
            self._settle()

    def noted(self, posted: list[PostedNote], caught_up: bool) -> None:
        heard = [(note.server, note.body) for note in posted]
        if heard == self._heard and not caught_up:
            return
        changed, self._heard = heard != self._heard, heard
        elsewhere = {note.server: notes.decode(note) for note in posted}
        if caught_up and not self.presence.connections:
            self._director.rejoin(elsewhere.values())
        self.presence.hear(elsewhere)
        self._director.hear(elsewhere.values())
        if changed or any(note.pause for note in elsewhere.values()):
            self._announce()

    def ended(self, reason: Refusal) -> None:
        self.stop()
        for connection in self.presence.connections[:]:
            self._dismiss(connection, reason)
        self._post_note()

    async def _request_change(
        self, connection: Connection, member: Member, request: requests.TableRequest | requests.Play
    ) -> None:
        state = self.state

        async def decide() -> Change | None:
            if member not in state.members:
                raise Refusal("bad_token", _GONE)
            if isinstance(request, requests.Play):
                return await advice.judge(
                    state, member, request.move, request.prompt, self._venue.workers.referee
                )
            if isinstance(request, requests.Second) and not (state.running or self._director.paused):
                raise Refusal("stale_prompt", "The result is final.")
            deciding.permit(state, member, self.presence.host(), request)
            return deciding.decide(state, member, request)

        key = None if request.id is None else (member.id, request.id)
        await self.ledger.change(decide, key, lambda seq: connection.send(Ack(request.id, seq)))

    async def _submit(self, make_entry: Callable[[], Entry | None]) -> None:
        async def decide() -> Change | None:
            entry = make_entry()
            if entry is None or self.state.match is None:
                return None
            self.state.match.check(entry)
            return Played(entry)

        await self.ledger.change(decide)

    def _describe(self) -> None:
        info = projection.table_info(self.state)
        self._info, self._voting = projection.frozen(info), bool(info.motions)

    def _dismiss(self, connection: Connection, reason: Refusal) -> None:
        connection.send(Error(None, reason.code, reason.message))
        connection.close()
        self.presence.remove(connection)

    def _settle(self) -> Pulse:
        """Bring all that is not stored into line with the present."""
        self._director.reconcile()
        self._post_note()
        return self._director.pulse()

    def _announce(self) -> None:
        self.tell_all(self._settle())

    def _post_note(self) -> None:
        if peers := self._venue.peers:
            note = self._director.note() if self.presence.connections else None
            if (gist := note and note.gist()) != self._posted:
                self._posted = gist
                peers.post(self.state.code, notes.encode(note) if note else None)

    def _react(self, member: Member, feeling: requests.Feeling) -> None:
        now = time.monotonic()
        recent = self._reactions.setdefault(member.id, deque(maxlen=limits.REACTIONS_A_SECOND))
        if member.new_device or (len(recent) == recent.maxlen and now - recent[0] < 1):
            return
        recent.append(now)
        reaction = Reaction(member.id, feeling)
        self.tell_all(reaction)
        if self._venue.peers:
            self._venue.peers.hail(self.state.code, msgspec.json.encode(reaction).decode())
