"""A table as its stored changes leave it. Nothing here does I/O or reads a clock."""

from collections import defaultdict
from typing import Any, Literal

from gamenight.engine.crowd import Question
from gamenight.engine.game import Move
from gamenight.engine.hosting import House
from gamenight.engine.model import Model
from gamenight.engine.parsing import parse
from gamenight.games import find_game
from gamenight.match import HostedMatch
from gamenight.tables.state import changes
from gamenight.tables.state.changes import RequestId, Stored
from gamenight.tables.state.chat import ChatLine, ChatLog
from gamenight.tables.state.guesses import Guesses
from gamenight.tables.state.member import Member, Nudges
from gamenight.tables.state.moderation import Moderation
from gamenight.tables.state.results import Finished, Result, Results, Standing
from gamenight.tables.state.room import Room
from gamenight.tables.state.roster import Roster
from gamenight.tables.state.supplies import Supplies

Phase = Literal["lobby", "playing", "finished"]


class TableState(Roster):
    options: dict[str, Any]

    def __init__(self, code: str) -> None:
        super().__init__()
        self.code = code
        self.size = 0
        """The characters of its stored changes, but for the crowd's."""
        self.table_seq = 0
        """The latest change that concerned more than the crowd."""
        self.paced_from = 0
        """The latest change that a pause may follow."""
        self.bot_moves: list[bool] = []
        """For each entry of the match, whether a bot chose it."""
        self.meant: dict[tuple[int, str], list[str]] = {}
        """By seat and type of entry, what a bot had in mind with the latest."""
        self.games_begun: set[str] = set()
        self.demo_due = False
        self.finished_match: HostedMatch | None = None
        self.paused = False
        self.results = Results()
        self.chat = ChatLog()
        self.guesses = Guesses()
        self.moderation = Moderation()
        self.room = Room()
        self.in_room: changes.InRoom | None = None
        self.room_code = ""
        self._answers: defaultdict[int, dict[RequestId, int]] = defaultdict(dict)
        self._started_at = 0
        self._asked: tuple[int, Question | None] = (0, None)

    @property
    def supplies(self) -> Supplies:
        return self._supplies[self.game.name]

    def slips_of(self, member: Member) -> list[str]:
        return self.supplies.slips.get(member.id, [])

    def house(self) -> House:
        approved = self.moderation.approved_slips if self.settings.approve else None
        house = self.supplies.house(self._house_rules(), approved if self.settings.slips else ())
        return house._replace(alone=sum(not member.bot for member in self.seated) == 1)

    def _house_rules(self) -> Any:
        return parse(self.settings.house, self.game.hosting.house_shape)

    @property
    def filtered(self) -> bool:
        return self.game.hosting.family_filter(self._house_rules())

    @property
    def blanked(self) -> frozenset[str]:
        return self.moderation.blanked.get(self.matches_started, frozenset())

    def model_needed(self) -> Model | None:
        """The model that bots play better with here, now that people have brought items of their own."""
        own_items = self.game.hosting.own_items
        wanted = own_items and self.supplies.any_own() and own_items.model_suits(self.options)
        return own_items.model if own_items and wanted else None

    def answer_to(self, member_id: int, request_id: RequestId) -> int | None:
        """The number of the change that this request has made already."""
        return self._answers[member_id].get(request_id)

    @property
    def in_play(self) -> bool:
        """Here, or at a room's tables."""
        return self.running or self.room.playing

    @property
    def phase(self) -> Phase:
        return "playing" if self.in_play else "finished" if self.match or self.room.tables else "lobby"

    @property
    def stage(self) -> str:
        """A name for this lobby, match or ending, which no other has."""
        return f"{self.matches_started + len(self.room.games)}.{self.phase}"

    def prompt(self, seat: int | None) -> str | None:
        decision = self.match.decision(seat) if self.match and seat is not None else None
        return decision and f"{self.matches_started}.{decision.turn}.{decision.step}"

    def question(self) -> Question | None:
        """What the crowd may guess now."""
        if self._asked[0] != self.table_seq:
            asked = self.game.hosting.crowd.question(self.match.view(None)) if self.match else None
            self._asked = self.table_seq, asked
        return self._asked[1]

    def crowd_prompt(self) -> str | None:
        question = self.question()
        return question and f"{self.matches_started}.{question.round}.{question.name}"

    def awaited_turn(self, member: Member) -> str | None:
        """If the match waits for this person, a name for their turn that holds through all its steps."""
        seat = None if member.played_by_bot or self.match is None else self.seat_of(member)
        if self.match is None or seat is None or seat not in self.match.waiting_on():
            return None
        if self.paused or self.at_formality():
            return None
        decision = self.match.decision(seat)
        return decision and f"{self.matches_started}.{decision.turn}"

    def at_formality(self) -> bool:
        """Whether this is a table over days, at a move that is not worth calling anybody back for."""
        return self.settings.days and self._holds_no_choice()

    def reveals_itself(self) -> bool:
        """Whether the move that is due is made for its player, after a moment."""
        return self.settings.auto_reveal and self._holds_no_choice()

    def _holds_no_choice(self) -> bool:
        formality = self.game.hosting.formality
        return bool(formality and self.match and formality(self.match.view(None)))

    def nudges_of(self, member: Member) -> Nudges | None:
        """Those of the turn that the match is waiting for."""
        return member.nudges if member.nudges and member.nudges.turn == self.awaited_turn(member) else None

    def standings(self, leaders: int) -> list[Standing]:
        return self.results.standings({m.identity: m.id for m in self.members if not m.new_device}, leaders)

    def votes(self, match: int) -> list[str]:
        """The favourites that were picked from a match, one for each vote."""
        crowd = self.guesses.votes if match == self.matches_started else self.results.crowd_votes.get(match)
        return [*self.results.votes.get(match, ()), *(crowd.elements() if crowd else ())]

    def is_crowds(self, change: changes.Change) -> bool:
        """Whether a change that is still to be applied concerns only the crowd."""
        if isinstance(change, changes.Left | changes.Moved):
            return change.member in self.crowd.people
        return isinstance(change, changes.Joined | changes.Tapped)

    def apply(self, seq: int, stored: Stored, size: int, move: Move | None = None) -> None:
        """`move` is a played entry as the rules have just checked it."""
        if seq != self.seq + 1:
            raise ValueError(f"Change {self.seq + 1} is missing.")
        change, asker = stored.change, self.find_anybody(stored.request[0]) if stored.request else None
        if asker:
            asker.idle = False
        crowds = not isinstance(change, changes.Played) and self.is_crowds(change)
        if isinstance(change, changes.Played):
            self._play(change, move)
        elif isinstance(change, changes.Tapped):
            self._tap(change)
        else:
            self._make(change, asker)
            self._line_up_hosts()
            self.moderation.seq = seq
        self.seq = seq
        if crowds:
            self.crowd.size += size
        else:
            self.table_seq, self.size = seq, self.size + size
        if stored.request:
            member_id, request_id = stored.request
            self._answers[member_id][request_id] = seq

    def _make(self, change: changes.Change, asker: Member | None) -> None:
        match change:
            case changes.Configured():
                self._configure(change)
            case changes.Sat():
                self._sit(change)
            case changes.Left():
                self._leave(change, asker)
            case changes.Started():
                self._start(change.options)
                self.demo_due = change.demo
            case changes.Picked():
                self._pick(self._member(change.member), change.character)
            case changes.Reopened():
                self._clear_table()
            case changes.StoodIn():
                member = self._member(change.member)
                member.idle, member.stand_in = change.on, change.on and self.running
            case changes.Claimed():
                self._member(change.member).wants = change.wants
            case changes.Handed():
                self._hand_over(self._member(change.member), self.find(change.by))
            case changes.PassedHost():
                member = self._member(change.member)
                member.regular, member.idle = True, False
                self._put_ahead(member, self._member(change.by))
            case changes.Voted():
                self._member(change.member).vote = change.choice
                self.results.votes[self.matches_started] = [m.vote for m in self.members if m.vote]
            case changes.Seconded():
                seconds = self._member(change.member).seconds
                (seconds.add if change.on else seconds.discard)(change.motion)
            case changes.Slipped():
                self.supplies.slip(change.member, change.items)
            case changes.Stocked():
                self.supplies.stock(change.name, change.items)
            case _:
                self._keep_in_touch(change)
                self._moderate(change)
                self._run_room(change)

    def _keep_in_touch(self, change: changes.Change) -> None:
        match change:
            case changes.Subscribed():
                self._member(change.member).subscription = change.subscription
            case changes.Notified():
                self._member(change.member).notified = change.turn
            case changes.Nudged():
                member = self._member(change.member)
                first = earlier.first if (earlier := self.nudges_of(member)) else change.at
                member.nudges = Nudges(self.awaited_turn(member), first, change.at)
            case changes.Moved():
                self._move(change)
            case changes.Said():
                name = self._member(change.member).name
                self.chat.add(ChatLine(self.seq + 1, change.member, name, change.text, change.at))

    def _moderate(self, change: changes.Change) -> None:
        match change:
            case changes.Joined():
                self._join_crowd(change)
            case changes.Reseated():
                self._reseat(change)
            case changes.SatOut():
                self._member(change.member).sits_out = change.on
            case changes.Paused():
                self.paused = change.on
            case changes.Approved():
                self.moderation.approved_slips |= set(change.slips)
                for member in map(self._member, change.members):
                    member.held = None
                self._reseat(changes.Reseated(change.seated))
            case changes.Blanked():
                self.moderation.blank(self.matches_started, change.word)
            case changes.Readmitted():
                self.moderation.readmit()
            case changes.Linked():
                self.moderation.watch_code = change.watch_code

    def _run_room(self, change: changes.Change) -> None:
        match change:
            case changes.Arranged():
                self.room.arrange(change)
            case changes.Split():
                self._deal_in()
                self.games_begun.add(self.game.name)
                self.room.split(change, self.game.name)
            case changes.Reported():
                self.room.report(change)
                self.supplies.use_up(change.used_up)
                self.paused &= self.room.playing
            case changes.Assigned():
                self.room_code, self.in_room = change.room, change.place
                self.supplies.use_up(change.used_up)

    def _configure(self, change: changes.Configured) -> None:
        was_room = self.seq > 0 and self.settings.room
        self.game = find_game(change.game)
        self.options, self.settings = change.options, change.settings
        if not change.settings.chat:
            self.chat.lines = []
        if change.settings.room != was_room:
            self.room.arrange(changes.Arranged([]))
            self._fit_seats()

    def _leave(self, left: changes.Left, asker: Member | None) -> None:
        member = self._member(left.member)
        if left.keep_out:
            self.moderation.keep_out(member)
        if member in self.crowd:
            self._pick_favourite(member, None)
        self.guesses.forget(member.id)
        self._remove(member, asker)

    def _reseat(self, change: changes.Reseated) -> None:
        leaving = [*map(self._member, change.to_crowd)]
        if any(member in self._lineup for member in leaving):
            self._clear_table()
        for member in leaving:
            if member in self.members:
                member.vote = None
                self._to_crowd(member)
        for member in map(self._member, change.from_crowd):
            self._pick_favourite(member, None)
            self._from_crowd(member)

    def _tap(self, tapped: changes.Tapped) -> None:
        for tap in tapped.taps:
            if isinstance(tap, changes.Guess):
                self.guesses.add(tap)
            else:
                self._pick_favourite(self._member(tap.member), tap.choice)
                self.guesses.taps[tap.member, None] += 1
            if tap.request is not None:
                self._answers[tap.member][tap.request] = self.seq + 1

    def _pick_favourite(self, member: Member, choice: str | None) -> None:
        self.guesses.votes.subtract([member.vote] if member.vote else [])
        self.guesses.votes.update([choice] if choice else [])
        member.vote = choice

    def _start(self, options: dict[str, Any]) -> None:
        self._clear_table()
        self._lineup = self._deal_in()
        if self.guesses.votes:
            self.results.crowd_votes[self.matches_started] = self.guesses.votes
        self.match = HostedMatch(self.game.name, [m.name for m in self._lineup], options)
        self.matches_started += 1
        self.games_begun.add(self.game.name)
        self._started_at, self.bot_moves, self.guesses = self.seq + 1, [], Guesses()

    def _play(self, played: changes.Played, move: Move | None) -> None:
        assert self.match is not None
        entry, hosting = played.entry, self.game.hosting
        self.match.play(self.match.check(entry) if move is None else move)
        self.bot_moves.append(played.bot)
        self.demo_due = False
        if played.meant or self.meant:
            self.meant[entry["by"], entry["type"]] = played.meant
        if entry["type"] in hosting.by_motion:
            # The votes are spent, and must not carry it again if it is undone.
            still_open = hosting.motions(self.match.view(None)).keys()
            for member in self.members:
                member.seconds &= still_open
        else:
            self.paced_from = self.seq + 1
        if entry["by"] == "chance":
            self.supplies.use_up(self.game.hosting.used_up(entry))
        if self.guesses.by_name:
            self.guesses.score(hosting.crowd.answers(self.match.view(None)))
        if not self.running:
            self.finished_match = self.match
            self._note_result(self.match.summary())

    def _note_result(self, summary: dict[str, Any]) -> None:
        result = Result(
            match=self.matches_started,
            game=self.game.name,
            players=[member.name for member in self._lineup],
            bots=[seat for seat, member in enumerate(self._lineup) if member.identity.bot],
            totals=summary["totals"],
            winners=summary["winners"],
        )
        self.results.note(Finished(result, self._started_at, self.seq + 1))

    def _clear_table(self) -> None:
        self.match, self._lineup, self.paced_from = None, [], self.seq + 1
        self.supplies.had_own = self.paused = False
        self.room.tables, self.meant = [], {}
        self.members = [m for m in self.members if not m.bot or m in self.next_lineup()]
        for member in self.members:
            member.vote, member.seconds, member.stand_in = None, set(), False
            member.wants = member.wants if member.new_device else None
        for member in self.crowd.people.values():
            member.vote = None
        self._drop_claims()
