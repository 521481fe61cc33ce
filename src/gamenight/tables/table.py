"""A live table. Every change goes one way, in `_change`: decide, commit, apply, tell."""

import asyncio
import contextlib
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial

from gamenight.common.names import clean_name
from gamenight.common.refusal import Refusal, damaged, no_table, not_saved
from gamenight.common.tokens import new_token, token_hash
from gamenight.engine.game import CHANCE, Entry, Move
from gamenight.engine.phrases import phrase
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import ERASED
from gamenight.tables import coaching, limits, notifying
from gamenight.tables.decisions import apart, moves, seating, voting
from gamenight.tables.decisions.authority import permit
from gamenight.tables.decisions.dispatch import decide
from gamenight.tables.decisions.moves import LegalMove
from gamenight.tables.pacing import bots
from gamenight.tables.pacing.pacer import Pacer
from gamenight.tables.pacing.presence import Presence
from gamenight.tables.pacing.timers import Carry, Deal, Due, Notify, Write
from gamenight.tables.protocol import projection, requests
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Ack, Error, Hint, Pulse, Reaction, Reminder, ServerFrame, Verdict
from gamenight.tables.services import Services
from gamenight.tables.state import changes
from gamenight.tables.state.changes import (
    Change,
    Left,
    Moved,
    Notified,
    Nudged,
    Played,
    RequestId,
    StoodIn,
    Stored,
)
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

logger = logging.getLogger(__name__)

_GONE = phrase("This device no longer has a seat at the table.")
_SYSTEM_RANDOM = random.SystemRandom()

Decide = Callable[[], Awaitable[Change | LegalMove | None]]
"""Gives the change to make, or None for none, or raises a Refusal. It may be asked again."""


class Table:
    def __init__(self, state: TableState, services: Services) -> None:
        self.state = state
        self.presence = Presence(state, services.timing.host_grace)
        self.last_used = time.monotonic()
        self.end: Refusal | None = None
        """Why the table is no more."""
        self.maybe_behind = False
        """Whether the log may be ahead, as when a commit that seemed to fail went through."""
        self._services = services
        self._pacer = Pacer(state, self.presence, services.timing)
        self._pacer.resume()
        self._turn = asyncio.Lock()
        self._thinking = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._reviews = coaching.Reviews()
        self._unsaved = False
        self._failing = False
        self._describe()

    # Requests

    async def sit(
        self, typed_name: str, key: str | None, *, wait: bool, reclaim: bool, beside: str | None
    ) -> tuple[Member, str]:
        name, token = clean_name(typed_name), new_token(self.state.code, key)

        async def sit_down() -> Change | None:
            if self.holder_of(token):
                return None
            sharer = self.holder_of(beside)
            return seating.sit(
                self.state,
                name,
                token_hash(token),
                wait=wait,
                reclaim=reclaim,
                beside=sharer.id if sharer else None,
            )

        await self._change(sit_down)
        return self._require_holder(token), token

    async def grant(self, token: str) -> Member:
        """The server's owner hands this device the seat that it has asked for."""

        async def hand_over() -> Change | None:
            claimant = self._require_holder(token)
            return (
                None if claimant.wants is None else seating.answer(self.state, claimant, None, granted=True)
            )

        await self._change(hand_over)
        return self._require_holder(token)

    async def move_seat(self, token: str, key: str, beside: str | None) -> tuple[Member, str]:
        """Replace a token. Asking again with the same key gives the same new one."""
        # The old token goes into the new, so that using a key twice cannot bring a spent token back.
        fresh = new_token(self.state.code, token + key)

        async def move() -> Change | None:
            if self.holder_of(fresh):
                return None
            member, sharer = self._require_holder(token), self.holder_of(beside)
            return Moved(member.id, token_hash(fresh), sharer.id if sharer else None)

        await self._change(move)
        return self._require_holder(fresh), fresh

    def holder_of(self, token: str | None) -> Member | None:
        return None if token is None else self.state.holder_of(token_hash(token))

    def _require_holder(self, token: str) -> Member:
        if (member := self.holder_of(token)) is None:
            raise self._no_seat(token_hash(token))
        return member

    def _no_seat(self, hashed_token: str | None) -> Refusal:
        return Refusal("bad_token", self.state.departures.get(hashed_token or "", _GONE))

    async def connect(self, connection: Connection, token: str | None) -> None:
        member = connection.member = None if token is None else self._require_holder(token)
        connection.token_hash = member.token_hash if member else None
        returning = member is not None and not self.presence.is_here(member)
        self.presence.add(connection)
        self.presence.note_sign_of_life(connection)
        pulse = self._settle()
        connection.send(projection.state_frames(self.state, [member], self._info, pulse)[member])
        connection.send_chat(self.state.chat)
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
        self._reviews.leave(connection)
        pulse = self._settle()
        if connection.member and not self.presence.is_here(connection.member):
            self.tell_all(pulse)

    async def handle(self, connection: Connection, request: requests.Request) -> None:
        """Answer a request on its connection, or raise the Refusal to answer it with."""
        member, state, workers = connection.member, self.state, self._services.workers
        if member is None:
            raise Refusal("not_seated", phrase("You are watching. Take a seat to play."))
        if connection.closed:
            self._require_seat(connection)
        self.presence.note_sign_of_life(connection)
        match request:
            case requests.Visibility():
                connection.hidden = request.hidden
                self.presence.note_sign_of_life(connection)
                self._settle()
                connection.send(Ack(request.id, state.seq))
            case requests.Check():
                objection = await moves.preview_move(state, member, request.move, workers.referee)
                connection.send(Verdict.of(objection, request.id))
            case requests.AskHint():
                connection.send(Hint.of(await coaching.hint(state, member, workers), request.id))
            case requests.AskReview():
                self._reviews.ask(state, connection, request.id, workers.reviews)
            case requests.Ready():
                connection.send(Ack(request.id, state.seq))
                if (seat := state.seat_of(member)) is not None:
                    self._pacer.pause.mark_ready(seat, request.pause)
                    self._announce()
            case requests.Begin():
                connection.send(Ack(request.id, state.seq))
                if (seat := state.seat_of(member)) is not None and request.prompt == state.prompt(seat):
                    self._pacer.begin(seat, self._on_timer)
                    self._announce()
            case requests.React():
                connection.send(Ack(request.id, state.seq))
                if self.presence.may_react(member):
                    self._react(Reaction(member.id, request.feeling))
            case requests.Delete():
                await self._erase(connection, member, request)
            case _:
                if not isinstance(request, requests.Play):
                    await self._services.give_way()
                await self._change(partial(self._decide, connection, member, request), connection, request.id)

    async def _decide(
        self,
        connection: Connection,
        member: Member,
        request: requests.TableRequest | requests.ApartRequest | requests.Play,
    ) -> Change | LegalMove | None:
        state = self.state
        self._require_seat(connection)
        if isinstance(request, requests.Play):
            referee = self._services.workers.referee
            return await moves.decide_move(state, member, request.move, request.prompt, referee)
        if isinstance(request, requests.Second) and not self._pacer.votes_count:
            raise Refusal("stale_prompt", phrase("The result is final."))
        self._permit(member, request)
        if isinstance(request, requests.Subscribe) and request.subscription:
            self._services.notifier.check(request.subscription)
        if isinstance(request, requests.ApartRequest):
            return apart.decide(state, member, request, self._services.timing, int(time.time()))
        return decide(state, member, request)

    def _permit(
        self, member: Member, request: requests.TableRequest | requests.ApartRequest | requests.Delete
    ) -> None:
        overdue_since = time.time() - self._services.timing.unanswered
        permit(self.state, member, request, self.presence.is_around, overdue_since)

    def _has_lost_seat(self, connection: Connection) -> bool:
        member = connection.member
        return member is not None and (
            member not in self.state.members or member.token_hash != connection.token_hash
        )

    def _require_seat(self, connection: Connection) -> None:
        if self._has_lost_seat(connection):
            raise self._no_seat(connection.token_hash)

    def _react(self, reaction: Reaction) -> None:
        self.tell_all(reaction)

    # The one way to change

    async def _change(
        self, decide: Decide, asker: Connection | None = None, request_id: RequestId | None = None
    ) -> None:
        """Memory changes only after the disk has, so there is never anything to undo."""
        async with self._turn:
            up_to_date = not self.maybe_behind
            try:
                while True:
                    try:
                        return await self._attempt(decide, asker, request_id)
                    except Conflict:
                        # Somebody else wrote first, or a commit that seemed to fail went through.
                        pass
                    except Refusal:
                        # A change that has not been read yet may allow it.
                        if up_to_date or self.end:
                            raise
                    await self._read_missed()
                    up_to_date = True
            except StoreError as error:
                self.maybe_behind = True
                raise not_saved(error) from error

    async def _attempt(self, decide: Decide, asker: Connection | None, request_id: RequestId | None) -> None:
        state = self.state
        self.require_open()
        request = (asker.member.id, request_id) if asker and asker.member and request_id is not None else None
        seq = state.answer_to(*request) if request else None
        if seq is None and (decided := await decide()) is not None:
            change, move = decided if isinstance(decided, LegalMove) else (decided, None)
            stored, seq = Stored(change, request), state.seq + 1
            body = _encode_within_bounds(state, stored)
            await self._services.log.append(state.code, seq, body, asked=asker is not None)
            if asker:
                asker.send(Ack(request_id, seq))
            self._apply_and_tell(seq, body, stored, move)
            # Here, and not on reading a change, so that of several servers just one does it.
            if notification := notifying.called_for(change, state, self.presence):
                self._spawn(self._notify(notification))
        elif asker:
            asker.send(Ack(request_id, seq or state.seq))

    def _apply_and_tell(
        self, seq: int, body: str, stored: Stored | None = None, move: Move | None = None
    ) -> None:
        try:
            stored = stored or changes.decode(body)
            self.state.apply(seq, stored, len(body), move)
            self._tell(stored.change)
        except Exception as error:
            # Memory can no longer be trusted, so the table is read afresh when it is next asked for.
            self._finish(damaged(self.state.code, error))

    def _tell(self, change: Change) -> None:
        self._unsaved = self._failing = False
        self._pacer.follow(change)
        # Most changes are moves, which leave the table's description as it was.
        moved = isinstance(change, Played) and change.entry["by"] != CHANCE and self.state.running
        if not moved or self._voting:
            self._describe()
            for connection in self.presence.connections[:]:
                if self._has_lost_seat(connection):
                    self._dismiss(connection, self._no_seat(connection.token_hash))
        pulse = self._settle()
        if connections := self.presence.connections:
            viewers = {connection.member for connection in connections}
            frames = projection.state_frames(self.state, viewers, self._info, pulse)
            for connection in connections:
                connection.send(frames[connection.member])
                connection.send_chat(self.state.chat)
                if isinstance(change, Nudged) and connection.member and connection.member.id == change.member:
                    connection.send(Reminder(change.by))

    def _describe(self) -> None:
        info = projection.table_info(self.state)
        self._info, self._voting = projection.frozen(info), bool(info.motions)
        self._pacer.motion_carried = any(len(motion.in_favour) >= motion.needed for motion in info.motions)

    def tell_all(self, frame: ServerFrame) -> None:
        for connection in self.presence.connections:
            connection.send(frame)

    # Changes that were made behind its back

    async def catch_up(self) -> None:
        """Raises StoreError if the log cannot be read."""
        async with self._turn:
            await self._read_missed()

    async def _read_missed(self) -> None:
        missed = await self._services.log.read(self.state.code, self.state.seq)
        self.maybe_behind = False
        self._apply_missed(missed.changes)

    def _apply_missed(self, rows: Sequence[tuple[int, str]]) -> None:
        if rows and rows[-1][1] == ERASED and not self.end:
            self._finish(no_table())
        for seq, body in rows:
            if seq > self.state.seq and not self.end:
                self._apply_and_tell(seq, body)

    # What happens by itself

    def _settle(self) -> Pulse:
        """Bring all that is not stored into line with the present."""
        self._pacer.notice = bots.fetch_model(self.state, self._services.workers)
        self._pacer.update(self._on_timer)
        return self._pacer.pulse(self._unsaved)

    def wake(self) -> None:
        """With nobody connected, take up whatever a restart or leaving memory has cut short."""
        state = self.state
        if not self.presence.connections and (
            state.settings.days or any(m.subscription for m in state.members)
        ):
            self._settle()

    def _announce(self) -> None:
        self.tell_all(self._settle())

    def _on_timer(self, due: Due) -> None:
        if isinstance(due, Write):
            self._spawn(self._play_by_itself(due))
        else:
            self._pacer.expire(due)
            self._announce()

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _play_by_itself(self, due: Write) -> None:
        state, timers = self.state, self._pacer.timers

        def still_due() -> bool:
            return due in timers

        async def play(entry: Entry | None) -> None:
            async def check() -> LegalMove | None:
                if state.match is None or not still_due():
                    return None
                chosen = entry or state.match.house_chance(_SYSTEM_RANDOM, state.house())
                return LegalMove(Played(chosen, bot=entry is not None), state.match.check(chosen))

            await self._change(check)

        async def carry() -> Change | None:
            return voting.carried(state) if still_due() else None

        async def note(turn: Notify) -> Change | None:
            seen = self.presence.seen.get(turn.member) == turn.turn
            return Notified(turn.member, turn.turn, seen) if still_due() else None

        try:
            if isinstance(due, Carry):
                await self._change(carry)
            elif isinstance(due, Notify):
                await self._change(partial(note, due))
            elif isinstance(due, Deal):
                await self._services.give_way()
                await play(None)
            else:
                async with self._thinking:
                    await self._services.give_way()
                    await bots.play_for_seat(state, due.seat, self._services.workers, still_due, play)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A table could not make its own move.", extra={"table": state.code})
            elif error.code == "not_saved" and not self._unsaved:
                self._unsaved = True
                self._announce()
            if still_due():
                self._failing = True
                timers.set(due, self._services.timing.retry, self._on_timer)

    async def _notify(self, notification: notifying.Notification) -> None:
        async def clear() -> Change | None:
            return notification.clearing()

        if not await notification.send(self.state.code, self._services.notifier):
            # If this is not saved, the next notification finds the subscription gone again.
            with contextlib.suppress(Refusal):
                await self._change(clear)

    # The end

    @property
    def working(self) -> bool:
        """Whether something is still to happen by itself. What keeps failing does not hold it in memory."""
        return not self._failing and bool(self._tasks or self._pacer.timers)

    @property
    def in_use(self) -> bool:
        return bool(self.presence.connections) or self._turn.locked() or self.working

    def require_open(self) -> None:
        if self.end:
            raise Refusal(self.end.code, self.end.reason)

    def stop(self) -> None:
        self._pacer.stop()

    async def close(self) -> None:
        self.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _erase(self, connection: Connection, member: Member, request: requests.Delete) -> None:
        async def erase() -> None:
            # What is erased cannot be put right, so this is decided on the very latest state.
            await self._read_missed()
            self.require_open()
            self._require_seat(connection)
            self._permit(member, request)
            await self._services.log.erase(self.state.code, self.state.seq)
            connection.send(Ack(request.id, self.state.seq))
            self._finish(no_table())

        await self._change(erase)

    def _finish(self, reason: Refusal) -> None:
        self.end = reason
        self.stop()
        for connection in self.presence.connections[:]:
            self._dismiss(connection, reason)
        self._settle()

    def _dismiss(self, connection: Connection, reason: Refusal) -> None:
        connection.send(Error.of(reason))
        connection.close()
        self.presence.remove(connection)


def _encode_within_bounds(state: TableState, stored: Stored) -> str:
    body = changes.encode(stored)
    # The second half is kept for finishing the game, so that onlookers cannot use it up.
    room = limits.TABLE_BYTES * (2 if isinstance(stored.change, Played | StoodIn | Left | Notified) else 1)
    if state.size + len(body) > room:
        raise Refusal(
            "too_large", phrase("This table has played all that one table can hold. Make a new one.")
        )
    return body
