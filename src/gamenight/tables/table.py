"""A live table. Changes are made one at a time: decide, commit, apply, then broadcast."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable

from gamenight.engine.game import Entry
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import Log
from gamenight.tables import advice, changes, deciding, limits, projection, requests, seating
from gamenight.tables.changes import Change, Played, RequestId, StoodIn, Stored
from gamenight.tables.connection import Connection
from gamenight.tables.director import Director
from gamenight.tables.frames import Ack, Error, Hint, Reaction, Verdict
from gamenight.tables.names import clean_name
from gamenight.tables.presence import Presence
from gamenight.tables.refusal import Refusal
from gamenight.tables.reviews import Reviews
from gamenight.tables.state import Member, TableState
from gamenight.tables.tokens import new_token, token_hash

logger = logging.getLogger(__name__)

_GONE = "This device no longer has a seat at the table."


def not_saved(error: StoreError) -> Refusal:
    logger.error("The database failed: %s", error)
    return Refusal("not_saved", "That was not saved, because the server cannot use its database. Try again.")


class Table:
    def __init__(self, state: TableState, log: Log, timing: limits.Timing) -> None:
        self.state = state
        self.presence = Presence(state, timing.host_grace)
        self.last_used = time.monotonic()
        self._log = log
        self._turn = asyncio.Lock()
        self._director = Director(state, self.presence, timing, self._submit, self._announce)
        self._info = projection.table_info(state)
        self._reviews = Reviews(state)
        self._reactions: dict[int, deque[float]] = {}

    async def sit(self, typed_name: str, key: str | None, *, wait: bool, reclaim: bool) -> tuple[Member, str]:
        name, token = clean_name(typed_name), new_token(self.state.code, key)
        hashed = token_hash(token)

        async def decide() -> Change | None:
            if self.state.holder_of(hashed):
                return None
            return seating.sit(self.state, name, hashed, wait=wait, reclaim=reclaim)

        await self._change(decide)
        member = self.state.holder_of(hashed)
        assert member is not None
        return member, token

    async def connect(self, connection: Connection, token: str | None) -> None:
        member = None if token is None else self.state.holder_of(token_hash(token))
        if token is not None and member is None:
            raise Refusal("bad_token", _GONE)
        returning = member is not None and not self.presence.is_here(member)
        connection.member = member
        self.presence.add(connection)
        self._director.reconcile()
        pulse = self._director.pulse()
        connection.send(projection.state_frame(self.state, member, self._info, pulse))
        if returning:
            for other in self.presence.connections[:-1]:
                other.send(pulse)
        if member and returning and member.stand_in:

            async def take_seat_back() -> Change | None:
                return StoodIn(member.id, on=False) if member.stand_in else None

            await self._change(take_seat_back)

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        self.presence.remove(connection)
        if connection.member and not self.presence.is_here(connection.member):
            self._announce()

    async def handle(self, connection: Connection, request: requests.Request) -> None:
        """Answer a request on its connection, or raise the Refusal to answer it with."""
        member = connection.member
        if member is None:
            raise Refusal("not_seated", "You are watching. Take a seat to play.")
        match request:
            case requests.Check():
                reason, binding = await advice.preview(self.state, member, request.move) or (None, False)
                connection.send(Verdict(request.id, reason, binding))
            case requests.AskHint():
                connection.send(Hint(request.id, *await advice.hint(self.state, member)))
            case requests.AskReview():
                self._reviews.ask(connection, member, request.id)
            case requests.Ready():
                connection.send(Ack(request.id, self.state.seq))
                if (seat := self.state.seat_of(member)) is not None:
                    self._director.ready(seat, request.pause)
                    self._announce()
            case requests.React():
                connection.send(Ack(request.id, self.state.seq))
                self._react(member, request.feeling)
            case _:
                await self._request_change(connection, member, request)

    async def close(self) -> None:
        await self._director.stop()

    async def _request_change(
        self, connection: Connection, member: Member, request: requests.TableRequest | requests.Play
    ) -> None:
        key = None if request.id is None else (member.id, request.id)

        async def decide() -> Change | None:
            if key in self.state.answered:
                return None
            if member not in self.state.members:
                raise Refusal("bad_token", _GONE)
            if isinstance(request, requests.Play):
                return await advice.judge(self.state, member, request.move, request.prompt)
            if isinstance(request, requests.Second) and not (self.state.running or self._director.paused):
                raise Refusal("stale_prompt", "The result is final.")
            deciding.permit(self.state, member, self.presence.host(), request)
            return deciding.decide(self.state, member, request)

        def acknowledge() -> None:
            connection.send(Ack(request.id, self.state.answered[key] if key else self.state.seq))

        await self._change(decide, key, acknowledge)

    async def _submit(self, make_entry: Callable[[], Entry | None]) -> None:
        async def decide() -> Change | None:
            entry = make_entry()
            if entry is None or self.state.match is None:
                return None
            self.state.match.check(entry)
            return Played(entry)

        await self._change(decide)

    async def _change(
        self,
        decide: Callable[[], Awaitable[Change | None]],
        request: tuple[int, RequestId] | None = None,
        acknowledge: Callable[[], None] = lambda: None,
    ) -> None:
        """Memory changes only after the disk has, so there is never anything to undo."""
        async with self._turn:
            try:
                while change := await decide():
                    stored = Stored(change, request)
                    try:
                        await self._log.append(self.state.code, self.state.seq + 1, changes.encode(stored))
                    except Conflict:
                        # A commit that seemed to fail went through, or another server shares the file.
                        for body in await self._log.read(self.state.code, after=self.state.seq):
                            self._apply(changes.decode(body))
                        self._broadcast()
                        continue
                    self._apply(stored)
                    acknowledge()
                    self._broadcast()
                    return
            except StoreError as error:
                raise not_saved(error) from error
            acknowledge()

    def _apply(self, stored: Stored) -> None:
        self.state.apply(stored)
        self._director.follow(stored.change)
        # Most changes are moves, which leave all this as it was.
        if not (isinstance(stored.change, Played) and self.state.running) or self._info.motions:
            self._info = projection.table_info(self.state)

    def _broadcast(self) -> None:
        for connection in self.presence.connections[:]:
            if connection.member and connection.member not in self.state.members:
                connection.send(Error(None, "bad_token", _GONE))
                connection.close()
                self.presence.remove(connection)
        self._director.reconcile()
        pulse = self._director.pulse()
        frames = {
            member: projection.state_frame(self.state, member, self._info, pulse)
            for member in {connection.member for connection in self.presence.connections}
        }
        for connection in self.presence.connections:
            connection.send(frames[connection.member])

    def _announce(self) -> None:
        self._director.reconcile()
        pulse = self._director.pulse()
        for connection in self.presence.connections:
            connection.send(pulse)

    def _react(self, member: Member, feeling: requests.Feeling) -> None:
        now = time.monotonic()
        recent = self._reactions.setdefault(member.id, deque(maxlen=limits.REACTIONS_A_SECOND))
        if member.new_device or (len(recent) == recent.maxlen and now - recent[0] < 1):
            return
        recent.append(now)
        for connection in self.presence.connections:
            connection.send(Reaction(member.id, feeling))
