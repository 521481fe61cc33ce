"""A live table. Every change goes one way, in `_change`: decide, commit, apply, tell."""

import asyncio
import contextlib
import logging
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial

from gamenight.common.refusal import Refusal, damaged, no_table, not_saved
from gamenight.common.tokens import token_hash
from gamenight.engine.game import Move
from gamenight.engine.phrases import phrase
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import ERASED
from gamenight.tables import coaching, crowd_taps, deciding, limits, notifying
from gamenight.tables.crowd_taps import WaitingTap
from gamenight.tables.decisions import moves, voting
from gamenight.tables.decisions.moves import LegalMove
from gamenight.tables.pacing import bots
from gamenight.tables.pacing.pacer import Pacer
from gamenight.tables.pacing.presence import Presence
from gamenight.tables.pacing.timers import Carry, Deal, Due, Notify, Tallied, Write
from gamenight.tables.protocol import requests
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.frames import Ack, Cheers, Hint, Pulse, Reaction, Verdict
from gamenight.tables.services import Directory, Services
from gamenight.tables.state import changes
from gamenight.tables.state.changes import Change, Left, Notified, Played, RequestId, StoodIn, Stored
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState
from gamenight.tables.telling import Screens, no_seat, require_seat

logger = logging.getLogger(__name__)

_SYSTEM_RANDOM = random.SystemRandom()

Decide = Callable[[], Awaitable[Change | LegalMove | None]]
"""Gives the change to make, or None for none, or raises a Refusal. It may be asked again."""


class Table:
    def __init__(self, state: TableState, services: Services, directory: Directory) -> None:
        self.state = state
        self.services = services
        self.presence = Presence(state, services.timing.host_grace)
        self.screens = Screens(state, self.presence)
        self.last_used = time.monotonic()
        self.end: Refusal | None = None
        """Why the table is no more."""
        self.maybe_behind = False
        """Whether the log may be ahead, as when a commit that seemed to fail went through."""
        self.follows = 0
        """In a room, the room's change that it was last found to be in step with."""
        self.crowd_turn = asyncio.Lock()
        """The crowd queues here, so that a player's move waits behind one change of theirs at most."""
        self._directory = directory
        self._pacer = Pacer(state, self.presence, services.timing)
        self._pacer.resume()
        self._turn = asyncio.Lock()
        self._thinking = asyncio.Lock()
        self._taps: list[WaitingTap] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._reviews = coaching.Reviews()
        self._unsaved = False
        self._failing = False

    # Requests

    def holder_of(self, token: str | None) -> Member | None:
        return None if token is None else self.state.holder_of(token_hash(token))

    def require_holder(self, token: str) -> Member:
        if (member := self.holder_of(token)) is None:
            raise no_seat(self.state, token_hash(token))
        return member

    async def connect(self, connection: Connection, token: str | None) -> None:
        member = connection.member = None if token is None else self.require_holder(token)
        connection.token_hash = member.token_hash if member else None
        in_crowd = member in self.state.crowd
        returning = member is not None and not in_crowd and not self.presence.is_here(member)
        self.presence.add(connection)
        self.presence.note_sign_of_life(connection)
        pulse = self._note_crowd() if in_crowd else self._settle()
        self.screens.greet(connection, pulse)
        if returning or connection.tv:
            self.screens.tell_all(pulse, but=connection)
        if member and returning and member.stand_in:
            await self.make(lambda: StoodIn(member.id, on=False) if member.stand_in else None)

    def disconnect(self, connection: Connection) -> None:
        self.last_used = time.monotonic()
        in_audience = connection in self.presence.audience.connections
        self.presence.remove(connection)
        self._reviews.leave(connection)
        pulse = self._note_crowd() if in_audience else self._settle()
        gone = connection.member and not in_audience and not self.presence.is_here(connection.member)
        if gone or connection.tv:
            self.screens.tell_all(pulse)

    async def handle(self, connection: Connection, request: requests.Request) -> None:
        """Answer a request on its connection, or raise the Refusal to answer it with."""
        member, state, workers = connection.member, self.state, self.services.workers
        if member is None:
            raise Refusal("not_seated", phrase("You are watching. Take a seat to play."))
        if connection.closed:
            require_seat(self.state, connection)
        self.presence.note_sign_of_life(connection)
        match request:
            case requests.Visibility():
                connection.hidden = request.hidden
                self.presence.note_sign_of_life(connection)
                self._settle()
                connection.send(Ack(request.id, connection.seq))
            case requests.Check():
                objection = await moves.preview_move(state, member, request.move, workers.referee)
                connection.send(Verdict.of(objection, request.id))
            case requests.AskHint():
                connection.send(Hint.of(await coaching.hint(state, member, workers), request.id))
            case requests.AskReview():
                self._reviews.ask(state, connection, request.id, workers.reviews)
            case requests.Ready() | requests.Hold():
                connection.send(Ack(request.id, connection.seq))
                if self._pacer.steer(member, request):
                    self._announce()
            case requests.Begin():
                connection.send(Ack(request.id, connection.seq))
                if (seat := state.seat_of(member)) is not None and request.prompt == state.prompt(seat):
                    self._pacer.begin(seat, self._on_timer)
                    self._announce()
            case requests.React():
                connection.send(Ack(request.id, connection.seq))
                self._feel(member, request.feeling)
            case requests.Delete():
                await self._erase(connection, member, request)
            case requests.CrowdGuess():
                await self._tap(WaitingTap(connection, member, request))
            case requests.Vote() if member in state.crowd:
                await self._tap(WaitingTap(connection, member, request))
            case _:
                if not isinstance(request, requests.Play):
                    await self.services.give_way()
                async with self.crowd_turn if member in state.crowd else contextlib.nullcontext():
                    await self._change(
                        partial(self._decide, connection, member, request), connection, request.id
                    )

    async def _decide(
        self, connection: Connection, member: Member, request: deciding.Changing | requests.Play
    ) -> Change | LegalMove | None:
        state = self.state
        require_seat(state, connection)
        if isinstance(request, requests.Play):
            referee = self.services.workers.referee
            return await moves.decide_move(state, member, request.move, request.prompt, referee)
        if isinstance(request, requests.Second) and not self._pacer.votes_count:
            raise Refusal("stale_prompt", phrase("The result is final."))
        deciding.permit(state, member, request, self.presence, self.services)
        return await deciding.decide(state, member, request, self.presence, self.services, self._directory)

    async def _tap(self, tap: WaitingTap) -> None:
        self._taps.append(tap)
        while not tap.done:
            async with self.crowd_turn:
                if not tap.done:
                    await self._save_taps()
        if tap.refusal:
            raise Refusal(tap.refusal.code, tap.refusal.reason)
        tap.connection.send(Ack(tap.request.id, tap.seq))
        self._show_change(tap.connection, tap.seq)

    async def _save_taps(self) -> None:
        batch = self._taps[: crowd_taps.AT_A_TIME]

        def gather() -> Change | None:
            if (tapped := crowd_taps.gather(self.state, batch)) is None and (refusal := batch[0].refusal):
                # So that a change that has not been read yet can allow it.
                raise Refusal(refusal.code, refusal.reason)
            return tapped

        try:
            await self.make(gather)
        except Refusal as refusal:
            for tap in batch:
                if not (tap.refusal or tap.repeated):
                    tap.refusal = Refusal(refusal.code, refusal.reason)
        for tap in batch:
            tap.done = True
        del self._taps[: len(batch)]

    def _show_change(self, connection: Connection, seq: int) -> None:
        """The crowd's changes are not sent to everybody, but whoever asked for one is shown it."""
        if connection.seq < seq and not connection.closed:
            self.screens.show(connection, self._pacer.pulse(self._unsaved))

    def _feel(self, member: Member, feeling: requests.Feeling) -> None:
        if member in self.state.crowd:
            self.screens.cheer(member, feeling)
            self._note_crowd()
        elif self.presence.may_react(member):
            self._react(Reaction(member.id, feeling))

    def _react(self, reaction: Reaction | Cheers) -> None:
        self.screens.tell_all(reaction)

    # The one way to change

    async def make(self, decide: Callable[[], Change | None]) -> None:
        """For a change that no connection is waiting to hear of."""

        async def decided() -> Change | None:
            return decide()

        await self._change(decided)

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
            await self.services.log.append(state.code, seq, body, asked=asker is not None)
            if asker:
                asker.send(Ack(request_id, seq))
            self._apply_and_tell(seq, body, stored, move)
            # Here, and not on reading a change, so that of several servers just one does it.
            if notification := notifying.called_for(change, state, self.presence):
                self._spawn(self._notify(notification))
        elif asker:
            asker.send(Ack(request_id, seq or state.seq))
        if asker:
            self._show_change(asker, seq or state.seq)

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
        was_unsaved, self._unsaved, self._failing = self._unsaved, False, False
        self._pacer.follow(change)
        self.screens.follow(change)
        if self.state.table_seq == self.state.seq or was_unsaved:
            self.screens.show_all(change, self._settle())
        else:
            self._note_crowd()

    def _note_crowd(self) -> Pulse:
        """Everybody hears of it with the next tally, unless it ends the moment that the crowd was given."""
        self._pacer.crowd_news, pause = True, self._pacer.pause.key
        pulse = self._settle()
        if self._pacer.pause.key != pause:
            self.screens.tell_all(pulse)
        return pulse

    # Changes that were made behind its back

    async def catch_up(self) -> None:
        """Raises StoreError if the log cannot be read."""
        async with self._turn:
            await self._read_missed()

    async def _read_missed(self) -> None:
        missed = await self.services.log.read(self.state.code, self.state.seq)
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
        self._pacer.notice = bots.fetch_model(self.state, self.services.workers)
        self._pacer.motion_carried = self.screens.motion_carried
        self._pacer.update(self._on_timer)
        return self._pacer.pulse(self._unsaved)

    def wake(self) -> None:
        """With nobody connected, take up whatever a restart or leaving memory has cut short."""
        state = self.state
        if not self.presence.anybody and (state.settings.days or any(m.subscription for m in state.members)):
            self._settle()

    def _announce(self) -> None:
        self.screens.tell_all(self._settle())

    def _on_timer(self, due: Due) -> None:
        if isinstance(due, Write):
            self._spawn(self._play_by_itself(due))
        elif isinstance(due, Tallied):
            self._pacer.expire(due)
            self._tell_of_crowd()
        else:
            self._pacer.expire(due)
            self._announce()

    def _tell_of_crowd(self) -> None:
        if cheers := self.screens.tell_of_crowd():
            self._react(cheers)

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _play_by_itself(self, due: Write) -> None:
        state, timers = self.state, self._pacer.timers

        def still_due() -> bool:
            return due in timers

        async def play(by_bot: Played | None) -> None:
            async def check() -> LegalMove | None:
                if state.match is None or not still_due():
                    return None
                played = by_bot or Played(state.match.house_chance(_SYSTEM_RANDOM, state.house()))
                return LegalMove(played, state.match.check(played.entry))

            await self._change(check)

        def carry() -> Change | None:
            return voting.carried(state) if still_due() else None

        def note(turn: Notify) -> Change | None:
            seen = self.presence.seen.get(turn.member) == turn.turn
            return Notified(turn.member, turn.turn, seen) if still_due() else None

        try:
            if isinstance(due, Carry):
                await self.make(carry)
            elif isinstance(due, Notify):
                await self.make(partial(note, due))
            elif isinstance(due, Deal):
                await self.services.give_way()
                await play(None)
            else:
                async with self._thinking:
                    await self.services.give_way()
                    await bots.play_for_seat(state, due.seat, self.services.workers, still_due, play)
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A table could not make its own move.", extra={"table": state.code})
            elif error.code == "not_saved" and not self._unsaved:
                self._unsaved = True
                self._announce()
            if still_due():
                self._failing = True
                timers.set(due, self.services.timing.retry, self._on_timer)

    async def _notify(self, notification: notifying.Notification) -> None:
        if not await notification.send(self.state.code, self.services.notifier):
            # If this is not saved, the next notification finds the subscription gone again.
            with contextlib.suppress(Refusal):
                await self.make(notification.clearing)

    # The end

    @property
    def lingering(self) -> bool:
        return self._pacer.pause.beat is not None

    @property
    def is_over(self) -> bool:
        """The match has ended, and nobody is still being shown how."""
        return self.state.phase == "finished" and not (self.lingering and self.presence.here)

    @property
    def working(self) -> bool:
        """Whether something is still to happen by itself. What keeps failing does not hold it in memory."""
        return not self._failing and bool(self._tasks or self._pacer.timers)

    @property
    def in_use(self) -> bool:
        return self.presence.anybody or self._turn.locked() or self.working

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
            require_seat(self.state, connection)
            deciding.permit(self.state, member, request, self.presence, self.services)
            await self._directory.erase(self.state.room.codes)
            await self.services.log.erase(self.state.code, self.state.seq)
            connection.send(Ack(request.id, self.state.seq))
            self._finish(no_table())

        await self._change(erase)

    async def erase(self) -> None:
        async def erase() -> None:
            await self.services.log.erase(self.state.code, self.state.seq)
            self._finish(no_table())

        await self._change(erase)

    def _finish(self, reason: Refusal) -> None:
        self.end = reason
        self.stop()
        for connection in self.presence.all_connections():
            self.screens.dismiss(connection, reason)
        self._settle()


def _encode_within_bounds(state: TableState, stored: Stored) -> str:
    body = changes.encode(stored)
    # The second half is kept for finishing the game, so that onlookers cannot use it up.
    room = limits.TABLE_BYTES * (2 if isinstance(stored.change, Played | StoodIn | Left | Notified) else 1)
    used = state.size
    if state.is_crowds(stored.change) and not isinstance(stored.change, Left):
        used, room = state.crowd.size, limits.CROWD_BYTES
    if used + len(body) > room:
        raise Refusal(
            "too_large", phrase("This table has played all that one table can hold. Make a new one.")
        )
    return body
