"""When things happen by themselves at a table: deals, bots' moves, pauses and turn timers.

After any change the pacer works out afresh what should be pending, and sets or cancels its timers to match.
So a restart, a stand-in or a returning player needs no code of its own.
"""

import random
import time
from collections.abc import Callable, Iterator, Mapping
from math import inf

from gamenight.engine.game import CHANCE
from gamenight.engine.hosting import Beat
from gamenight.match import HostedMatch
from gamenight.tables.limits import FORMALITY_SECONDS, Timing
from gamenight.tables.pacing.pause import Pause
from gamenight.tables.pacing.presence import Presence
from gamenight.tables.pacing.timers import (
    BeatEnds,
    BotMove,
    Carry,
    Deal,
    Due,
    HostLapses,
    Notify,
    ProgressShown,
    Tallied,
    Timers,
    TimeRunsOut,
)
from gamenight.tables.protocol import requests
from gamenight.tables.protocol.frames import Countdown, NoticeInfo, PauseInfo, Pulse
from gamenight.tables.state.changes import Change, Played, Seconded
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

_TIME_SCALE = {"normal": 1.0, "brisk": 0.5, "instant": 0.0}
_LEAD_PATIENCE = 2.5  # A person who steps a reveal gets this much longer than a bot before it steps itself.
_PROGRESS_SECONDS = 0.5
_LAST_CALL = "crowd"
_DEMO = Beat("demo", 32)
_UP_SECONDS = 6  # For saying a word aloud, before a reveal that runs by itself.
_HELD_SECONDS = 60


class Pacer:
    def __init__(self, state: TableState, presence: Presence, timing: Timing) -> None:
        self.timers = Timers()
        self.notice: NoticeInfo | None = None
        self.motion_carried = False
        self.crowd_news = False
        self.extra_delay = 0.0
        """Before each deal and bot's move."""
        self.deadlines: Mapping[TimeRunsOut, float] = {}
        """Of turns whose clocks were started elsewhere."""
        self._state = state
        self._presence = presence
        self._timing = timing
        self._overdue: tuple[Due, ...] = ()
        self._stopped = False
        self.pause = self._new_pause()

    def follow(self, change: Change) -> None:
        if self._state.paced_from != self.pause.seq:
            self.pause = self._new_pause()
        elif isinstance(change, Played | Seconded):
            # After a motion the beat's time starts again, so that the others can vote or take it in.
            self.timers.cancel(BeatEnds(self.pause.key))

    def resume(self) -> None:
        """Having not followed the table, guess where its pause has got to."""
        self.pause.skip_to_last() if self._state.running else self.pause.skip_all()

    def expire(self, due: Due) -> None:
        match due:
            case BeatEnds():
                self.pause.move_on()
            case TimeRunsOut():
                self._overdue += (due,)
            case ProgressShown():
                self.timers.cancel(due)
            case Tallied():
                self.timers.cancel(due)
                self.crowd_news = False

    def update(self, fire: Callable[[Due], None]) -> None:
        """Cancel the timers that are not wanted, set those that are missing, and let the rest run on."""
        if self.pause.ready and self.pause.ready >= {
            seat for seat, member in enumerate(self._state.seated) if self._attentive(member)
        }:
            self.pause.move_on()
        if (beat := self.pause.beat) and beat.name == _LAST_CALL and not self._presence.still_guessing():
            self.pause.move_on()
        wanted = list(self._pending()) if self._is_on() else []
        wanted += self._notifications()
        if self.timers:
            for due in self.timers.keys() - wanted:
                self.timers.cancel(due)
            self._overdue = tuple(due for due in self._overdue if due in wanted)
        for due in wanted:
            if due not in self.timers:
                self.timers.set(due, self._delay(due), fire)

    def begin(self, seat: int, fire: Callable[[Due], None]) -> None:
        """This seat's player has the shared device now, and the others there go on waiting for it."""
        clocks = self._awaiting_device(self._state.seated[seat])
        if any(clock.seat == seat for clock in clocks):
            for clock in clocks:
                self.timers.set(clock, clock.seconds * (1 if clock.seat == seat else len(clocks) + 1), fire)

    def steer(self, member: Member, request: requests.Ready | requests.Hold) -> bool:
        """Takes in a wish about the pause. False if this member has no say in it."""
        pause, seat, hosts = self.pause, self._state.seat_of(member), member in self._presence.hosts()
        if seat is None and not hosts:
            return False
        if isinstance(request, requests.Hold):
            pause.hold(request.pause)
        elif (
            hosts
            and request.pause == pause.key
            and (pause.held or (request.everybody and pause.beat is _DEMO))
        ):
            pause.move_on()
        elif seat is not None:
            pause.mark_ready(seat, request.pause)
        return True

    @property
    def votes_count(self) -> bool:
        """After the last pause, a result is final."""
        return self._state.running or self.pause.beat is not None

    def stop(self) -> None:
        self._stopped = True
        self.timers.cancel_all()

    def pulse(self, unsaved: bool) -> Pulse:
        (head, host), pause = self._presence.hosts(), None
        if (beat := self.pause.beat) and (timer := self.timers.get(BeatEnds(self.pause.key))):
            pause = PauseInfo(
                key=self.pause.key,
                name=beat.name,
                step=self.pause.step,
                lead=beat.lead,
                ready=sorted(self.pause.ready),
                ms=round(timer.seconds * 1000),
                ms_left=timer.ms_left(),
                held=self.pause.held,
                meant=self._meant(beat),
            )
        countdowns = [Countdown(due.seat, ms) for due, ms in self.turn_clocks()]
        present = [member.id for member in self._state.members if member.id in self._presence.here]
        return Pulse(
            host.id if host else None,
            head.id if head else None,
            present,
            pause,
            countdowns,
            self.notice,
            unsaved,
            self._presence.tv_here or self._presence.tv_elsewhere,
        )

    def _meant(self, beat: Beat) -> list[str]:
        if beat.lead is None or beat.explains is None:
            return []
        return self._state.meant.get((beat.lead, beat.explains), [])

    def turn_clocks(self) -> list[tuple[TimeRunsOut, int]]:
        """Each with its milliseconds left."""
        return [(due, timer.ms_left()) for due, timer in self.timers.items() if isinstance(due, TimeRunsOut)]

    @property
    def _match(self) -> HostedMatch:
        assert self._state.match is not None
        return self._state.match

    def _new_pause(self) -> Pause:
        state = self._state
        if state.match is None or state.settings.pace == "instant":
            return Pause(state.paced_from, ())
        question = state.question() if state.crowd or state.guesses.points else None
        if state.demo_due:
            beats = [_DEMO]
        elif question and question.last_call:
            beats = [Beat(_LAST_CALL, question.last_call)]
        else:
            beats = [*state.game.hosting.beats(state.match.view(None))]
        if state.reveals_itself():
            beats += [Beat("up", _UP_SECONDS, seat) for seat in state.match.waiting_on() if seat != CHANCE]
        return Pause(state.paced_from, beats)

    def _is_on(self) -> bool:
        return not self._stopped and (self._presence.anybody or self._goes_on_alone())

    def _goes_on_alone(self) -> bool:
        """It soon comes to rest at a person's turn. Bots alone would play on for nobody."""
        state = self._state
        return state.settings.days and state.running and not all(m.played_by_bot for m in state.seated)

    def _notifications(self) -> Iterator[Notify]:
        for member in self._state.members:
            if member.subscription and not self._stopped and not self._presence.is_looking(member):
                turn = self._state.awaited_turn(member)
                if turn and turn != member.notified:
                    yield Notify(member.id, turn)

    def _pending(self) -> Iterator[Due]:
        state, presence = self._state, self._presence
        for host in () if state.settings.days else presence.hosts():
            if host and not presence.is_here(host) and presence.grace_left(host.id) > 0:
                yield HostLapses(host.id)
        if self.crowd_news:
            yield Tallied()
        if state.paused:
            return
        if self.motion_carried and self.votes_count:
            yield Carry(state.table_seq)
        if self.notice and self.notice.progress is not None and presence.connections:
            yield ProgressShown()
        if self.pause.beat:
            yield BeatEnds(self.pause.key)
        elif state.match and (self._attended() or self._goes_on_alone()):
            for actor in state.match.waiting_on():
                if actor == CHANCE:
                    yield Deal(state.table_seq)
                elif state.seated[actor].played_by_bot or self._reveals_now():
                    yield BotMove(actor, state.prompt(actor))
                else:
                    yield from self._for_person(actor)

    def _reveals_now(self) -> bool:
        """Not if the setting came on too late for this word to have had its moment."""
        return self._state.settings.auto_reveal and self.pause.ends_with("up")

    def _attended(self) -> bool:
        """By a player, or by a host who has set bots to play."""
        state, is_here = self._state, self._presence.is_here
        return any(map(is_here, state.seated)) or any(m.sits_out and is_here(m) for m in state.line)

    def _for_person(self, seat: int) -> Iterator[Due]:
        state = self._state
        seconds = None if state.settings.days else state.settings.timer
        if state.at_formality():
            if not self._presence.is_looking(state.seated[seat]):
                yield BotMove(seat, state.prompt(seat))
                return
            seconds = FORMALITY_SECONDS
        if seconds and (decision := self._match.decision(seat)):
            clock = TimeRunsOut(seat, state.matches_started, decision.turn, seconds)
            yield clock
            if clock in self._overdue:
                yield BotMove(seat, state.prompt(seat))

    def _delay(self, due: Due) -> float:
        match due:
            case HostLapses():
                # A moment late, so that the grace is surely over when the new host is worked out.
                return self._presence.grace_left(due.member) + 0.05
            case Notify():
                # The server that knows that they saw it must get in before one that does not.
                return 0 if self._presence.seen.get(due.member) == due.turn else self._timing.notify
            case ProgressShown():
                return _PROGRESS_SECONDS
            case Tallied():
                return self._timing.tally
            case BeatEnds() if beat := self.pause.beat:
                return self._beat_time(beat)
            case TimeRunsOut():
                return max(0, min(self._allowance(due), self.deadlines.get(due, inf) - time.monotonic()))
            case BotMove():
                return self._thinking_time(due.seat) + self.extra_delay
        return self.extra_delay

    def _allowance(self, clock: TimeRunsOut) -> int:
        """On a shared device, enough for everybody's turn and the passing. `begin` cuts it to one turn."""
        seated, waiting = self._state.seated, self._match.waiting_on()
        sharing = [
            seat for seat, m in enumerate(seated) if m.device == seated[clock.seat].device and not m.bot
        ]
        return clock.seconds * (1 if len(sharing) < 2 else 1 + sum(seat in waiting for seat in sharing))

    def _awaiting_device(self, member: Member) -> list[TimeRunsOut]:
        return [
            due
            for due, timer in self.timers.items()
            if isinstance(due, TimeRunsOut)
            and self._state.seated[due.seat].device == member.device
            and timer.ms_left() > 1000 * due.seconds
        ]

    def _attentive(self, member: Member) -> bool:
        there = self._presence.is_looking if self._state.settings.days else self._presence.is_here
        return there(member) and not member.stand_in

    def _beat_time(self, beat: Beat) -> float:
        settings = self._state.settings
        if self.pause.held or beat is _DEMO:
            return (_HELD_SECONDS if self.pause.held else beat.seconds) * self._timing.beats
        lead = None if beat.lead is None or settings.auto_reveal else self._state.seated[beat.lead]
        patience = _LEAD_PATIENCE if lead and self._attentive(lead) else 1
        return beat.seconds * _TIME_SCALE[settings.pace] * self._timing.beats * patience

    def _thinking_time(self, seat: int) -> float:
        scale = _TIME_SCALE[self._state.settings.pace]
        if not scale or self._reveals_now():
            return 0
        seconds = self._state.game.hosting.thinking_time(self._match.view(seat))
        if not self._state.seated[seat].bot:
            # The table has waited for this person long enough.
            seconds = min(seconds, 0.7)
        return seconds * scale * random.uniform(0.8, 1.2)
