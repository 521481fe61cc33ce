"""Everything at a table that happens by itself: deals, bots' moves, pauses and timers.

After any change the director works out afresh what should be pending, and sets or cancels its alarms to
match. So a restart, a stand-in or a returning player needs no code of its own.

Every server that has somebody at the table runs a director. The log takes one change for each number, so
whichever of them moves first, the move happens once.
"""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable, Collection, Hashable
from functools import partial
from math import inf
from typing import cast

from gamenight.engine.game import CHANCE, Entry
from gamenight.engine.hosting import Beat, Notice
from gamenight.match import HostedMatch
from gamenight.tables.alarms import Alarm, Alarms, Wanted
from gamenight.tables.bot_moves import bot_move
from gamenight.tables.changes import Change, Played, Seconded
from gamenight.tables.frames import Countdown, NoticeInfo, PauseInfo, Pulse
from gamenight.tables.notes import Note, TimerKey
from gamenight.tables.pause import Pause
from gamenight.tables.presence import Presence
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import Member, TableState
from gamenight.tables.venue import Venue

logger = logging.getLogger(__name__)

_TIME_SCALE = {"normal": 1.0, "brisk": 0.5, "instant": 0.0}
_LEAD_PATIENCE = 2.5  # A person who steps a reveal gets this much longer than a bot before it steps itself.
_PROGRESS, _PROGRESS_SECONDS = "progress", 0.5
_SYSTEM_RANDOM = random.SystemRandom()

Submit = Callable[[Callable[[], Entry | None]], Awaitable[None]]
"""Runs the function when it is the table's turn to change, and plays the entry that it gives, if any."""


class Director:
    def __init__(
        self,
        state: TableState,
        presence: Presence,
        venue: Venue,
        submit: Submit,
        announce: Callable[[], None],
    ) -> None:
        self._state = state
        self._presence = presence
        self._venue = venue
        self._timing = venue.timing
        self._submit = submit
        self._announce = announce
        self._alarms = Alarms()
        self._tasks: set[asyncio.Task[None]] = set()
        self._overdue: set[Hashable] = set()
        self._stopped = False
        self._notice: Notice | None = None
        self._unsaved = False
        self._timers_elsewhere: dict[TimerKey, float] = {}
        self._thinking = asyncio.Lock()
        self._pause = Pause(0, ())
        self._begin_pause()

    @property
    def paused(self) -> bool:
        return self._pause.beat is not None

    def follow(self, change: Change) -> None:
        self._unsaved = False
        if self._state.paced_from != self._pause.seq:
            self._begin_pause()
        elif isinstance(change, Played | Seconded):
            # After a motion the beat's time starts again, so that the others can vote or take it in.
            self._alarms.cancel(self._pause.key)

    def rejoin(self, notes: Collection[Note]) -> None:
        """Having not followed the table, guess where its pause has got to, unless another server says."""
        if not any(note.pause and note.pause[0] == self._pause.seq for note in notes):
            self._pause.skip_to_last() if self._state.running else self._pause.skip_all()

    def hear(self, notes: Collection[Note]) -> None:
        self._timers_elsewhere = {}
        for note in notes:
            if note.pause:
                self._pause.merge(*note.pause)
            for key, left in note.timers:
                self._timers_elsewhere[key] = min(
                    time.monotonic() + left, self._timers_elsewhere.get(key, inf)
                )

    def note(self) -> Note:
        presence = self._presence
        timers = tuple((key, alarm.ms_left() / 1000) for key, alarm in self._timers())
        return Note(tuple(sorted(presence.local)), presence.lapsed(), self._pause.position(), timers)

    def _begin_pause(self) -> None:
        state = self._state
        paced = state.match is not None and state.settings.pace != "instant"
        self._pause = Pause(
            state.paced_from, state.game.hosting.beats(self._match.view(None)) if paced else ()
        )

    def ready(self, seat: int, pause_key: str) -> None:
        beat = self._pause.beat
        if beat and pause_key == self._pause.key:
            if seat == beat.lead:
                self._pause.move_on()
            elif beat.lead is None:
                self._pause.ready.add(seat)

    def reconcile(self) -> None:
        if self._pause.ready and self._pause.ready >= {
            seat for seat, member in enumerate(self._state.seated) if self._attentive(member)
        }:
            self._pause.move_on()
        self._notice = self._prepare_bots()
        wanted = self._wanted() if self._presence.connections and not self._stopped else {}
        self._alarms.keep_only(wanted)
        self._overdue &= wanted.keys()

    def pulse(self) -> Pulse:
        host, pause = self._presence.host(), None
        if (beat := self._pause.beat) and (alarm := self._alarms.get(self._pause.key)):
            pause = PauseInfo(
                key=self._pause.key,
                name=beat.name,
                step=self._pause.step,
                lead=beat.lead,
                ready=sorted(self._pause.ready),
                ms=round(alarm.seconds * 1000),
                ms_left=alarm.ms_left(),
            )
        countdowns = [Countdown(key[1], alarm.ms_left()) for key, alarm in self._timers()]
        present = [member.id for member in self._state.members if member.id in self._presence.here]
        notice = NoticeInfo(*self._notice) if self._notice else None
        unsaved = self._unsaved or not (self._venue.peers is None or self._venue.peers.in_touch)
        return Pulse(host.id if host else None, present, pause, countdowns, notice, unsaved)

    def stop(self) -> None:
        self._stopped = True
        self._alarms.keep_only({})

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks)

    def _timers(self) -> list[tuple[TimerKey, Alarm]]:
        return [(cast(TimerKey, key), alarm) for key, alarm in self._alarms.items() if _is_timer(key)]

    @property
    def _match(self) -> HostedMatch:
        assert self._state.match is not None
        return self._state.match

    def _wanted(self) -> Wanted:
        state, presence = self._state, self._presence
        wanted: Wanted = {}
        host = presence.host()
        if host and not presence.is_here(host) and presence.grace_left(host) > 0:
            # A moment late, so that the grace is surely over when the new host is worked out.
            wanted["host", host.id] = (lambda: presence.grace_left(host) + 0.05, self._announce)
        if self._notice and self._notice.progress is not None:
            wanted[_PROGRESS] = (lambda: _PROGRESS_SECONDS, self._show_progress)
        if beat := self._pause.beat:
            wanted[self._pause.key] = (partial(self._beat_time, beat), self._end_beat)
        elif state.match and any(map(presence.is_here, state.seated)):
            for actor in state.match.waiting_on():
                if actor == CHANCE:
                    key = (CHANCE, state.seq)
                    wanted[key] = (self._deference, partial(self._spawn, key, self._deal))
                else:
                    self._want_for_seat(actor, wanted)
        return wanted

    def _want_for_seat(self, seat: int, wanted: Wanted) -> None:
        state = self._state
        member, timer = state.seated[seat], state.settings.timer or 0
        if not (timer or member.bot or member.stand_in):
            return
        decision = self._match.decision(seat)
        assert decision is not None
        timer_key = ("timer", seat, state.matches_started, decision.turn, timer)
        if timer and not (member.bot or member.stand_in):
            wanted[timer_key] = (partial(self._time_left, timer_key), partial(self._time_up, timer_key))
        if member.bot or member.stand_in or timer_key in self._overdue:
            key = ("bot", seat, state.prompt(seat))
            wanted[key] = (
                lambda: self._thinking_time(seat) + self._deference(),
                partial(self._spawn, key, partial(self._move_for, seat, key)),
            )

    def _deference(self) -> float:
        peers = self._venue.peers
        return self._timing.takeover if peers and self._presence.leader(peers.me) != peers.me else 0

    def _time_left(self, key: TimerKey) -> float:
        """Somebody who comes to this server in the middle of a turn gets no new clock."""
        return max(0, min(key[-1], self._timers_elsewhere.get(key, inf) - time.monotonic()))

    def _attentive(self, member: Member) -> bool:
        return self._presence.is_here(member) and not member.stand_in

    def _beat_time(self, beat: Beat) -> float:
        led = beat.lead is not None and self._attentive(self._state.seated[beat.lead])
        scale = _TIME_SCALE[self._state.settings.pace] * self._timing.beats
        return beat.seconds * scale * (_LEAD_PATIENCE if led else 1)

    def _thinking_time(self, seat: int) -> float:
        scale = _TIME_SCALE[self._state.settings.pace]
        if not scale:
            return 0
        seconds = self._state.game.hosting.thinking_time(self._match.view(seat))
        if self._state.seated[seat].token_hash:
            # The table has waited for this person long enough.
            seconds = min(seconds, 0.7)
        return seconds * scale * random.uniform(0.8, 1.2)

    def _prepare_bots(self) -> Notice | None:
        state = self._state
        own_items = state.game.hosting.own_items
        if own_items and state.supplies.any_own() and any(m.bot or m.stand_in for m in state.seated):
            return own_items.prepare_bots()
        return None

    def _show_progress(self) -> None:
        self._alarms.cancel(_PROGRESS)
        self._announce()

    def _end_beat(self) -> None:
        self._pause.move_on()
        self._announce()

    def _time_up(self, timer_key: Hashable) -> None:
        self._overdue.add(timer_key)
        self._announce()

    def _spawn(self, key: Hashable, job: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await job()
            except Exception as error:
                if not isinstance(error, Refusal):
                    logger.exception(
                        "A table could not make its own move.", extra={"table": self._state.code}
                    )
                elif error.code == "not_saved" and not self._unsaved:
                    self._unsaved = True
                    self._announce()
                if key in self._alarms:
                    self._alarms.set(key, self._timing.retry, partial(self._spawn, key, job))

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _deal(self) -> None:
        def entry() -> Entry | None:
            if self._state.match is None or self._match.waiting_on() != [CHANCE] or self._pause.beat:
                return None
            return self._match.house_chance(_SYSTEM_RANDOM, self._state.house())

        await self._submit(entry)

    async def _move_for(self, seat: int, key: Hashable) -> None:
        def still_due() -> bool:
            return key in self._alarms

        async with self._thinking:
            entry = (
                await bot_move(self._state, seat, self._venue.workers.bots, still_due)
                if still_due()
                else None
            )
        await self._submit(lambda: entry if still_due() else None)


def _is_timer(key: Hashable) -> bool:
    return isinstance(key, tuple) and key[0] == "timer"
