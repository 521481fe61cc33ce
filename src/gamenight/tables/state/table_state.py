"""A table as its stored changes leave it. Nothing here does I/O or reads a clock."""

from collections import defaultdict
from typing import Any, Literal

from gamenight.common.refusal import Refusal
from gamenight.engine.game import Game, Move
from gamenight.engine.hosting import House
from gamenight.engine.model import Model
from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Phrase, phrase
from gamenight.games import find_game
from gamenight.match import HostedMatch
from gamenight.tables.state import changes
from gamenight.tables.state.changes import RequestId, Settings, Stored
from gamenight.tables.state.chat import ChatLine, ChatLog
from gamenight.tables.state.member import Member, Nudges
from gamenight.tables.state.results import Finished, Result, Results, Standing
from gamenight.tables.state.supplies import Supplies

DEFAULT_LEVEL = "normal"
_MOVED = phrase("Your seat has moved to another device.")
Phase = Literal["lobby", "playing", "finished"]


class TableState:
    game: Game[Any]
    options: dict[str, Any]
    settings: Settings

    def __init__(self, code: str) -> None:
        self.code = code
        self.seq = 0
        self.size = 0
        """The characters of all its stored changes."""
        self.paced_from = 0
        """The latest change that a pause may follow."""
        self.members: list[Member] = []
        self.line: list[Member] = []
        """Those who may be the host, in order: the regulars or, if none is left, all the people."""
        self.departures: dict[str, Phrase] = {}
        """By token hash, why it no longer has a seat."""
        self.bot_moves: list[bool] = []
        """For each entry of the match, whether a bot chose it."""
        self.match: HostedMatch | None = None
        """None in the lobby."""
        self.finished_match: HostedMatch | None = None
        self.matches_started = 0
        self.results = Results()
        self.chat = ChatLog()
        self._answers: defaultdict[int, dict[RequestId, int]] = defaultdict(dict)
        self._lineup: list[Member] = []
        self._precedence: list[Member] = []
        self._started_at = 0
        self._supplies: defaultdict[str, Supplies] = defaultdict(Supplies)

    @property
    def supplies(self) -> Supplies:
        return self._supplies[self.game.name]

    def slips_of(self, member: Member) -> list[str]:
        return self.supplies.slips.get(member.id, [])

    def house(self) -> House:
        return self.supplies.house(parse(self.settings.house, self.game.hosting.house_shape))

    def model_needed(self) -> Model | None:
        """The model that bots play better with here, now that people have brought items of their own."""
        own_items = self.game.hosting.own_items
        wanted = own_items and self.supplies.any_own() and own_items.model_suits(self.options)
        return own_items.model if own_items and wanted else None

    def answer_to(self, member_id: int, request_id: RequestId) -> int | None:
        """The number of the change that this request has made already."""
        return self._answers[member_id].get(request_id)

    @property
    def running(self) -> bool:
        return self.match is not None and bool(self.match.waiting_on())

    @property
    def phase(self) -> Phase:
        return "playing" if self.running else "finished" if self.match else "lobby"

    @property
    def stage(self) -> str:
        """A name for this lobby, match or ending, which no other has."""
        return f"{self.matches_started}.{self.phase}"

    @property
    def seated(self) -> list[Member]:
        """The members by seat."""
        return self._lineup if self.match else self.next_lineup()

    def next_lineup(self) -> list[Member]:
        lineup = [member for member in self.members if not member.new_device]
        # People who came during the last match take the bots' places if there is no other room.
        for bot in reversed([member for member in lineup if member.bot]):
            if len(lineup) > self.game.players[-1]:
                lineup.remove(bot)
        return lineup

    def seat_of(self, member: Member | None) -> int | None:
        seated = self.seated
        return seated.index(member) if member in seated else None

    def everyone(self) -> list[Member]:
        """The members, and those who left a match that is still on the table."""
        return [*self.seated, *(member for member in self.members if member not in self.seated)]

    def find(self, member_id: int | None) -> Member | None:
        return next((member for member in self.everyone() if member.id == member_id), None)

    def require(self, member_id: int) -> Member:
        if (member := self.find(member_id)) is None:
            raise Refusal("bad_request", phrase("That player is no longer at the table."))
        return member

    def claimed_by(self, member: Member) -> Member | None:
        """A claim on a bot's seat lapses with the match."""
        return self.find(member.wants) if member.new_device or self.running else None

    def holder_of(self, token_hash: str) -> Member | None:
        return next((member for member in self.members if member.token_hash == token_hash), None)

    def prompt(self, seat: int | None) -> str | None:
        decision = self.match.decision(seat) if self.match and seat is not None else None
        return decision and f"{self.matches_started}.{decision.turn}.{decision.step}"

    def awaited_turn(self, member: Member) -> str | None:
        """If the match waits for this person, a name for their turn that holds through all its steps."""
        seat = None if member.played_by_bot else self.seat_of(member)
        if self.match is None or seat is None or seat not in self.match.waiting_on():
            return None
        if self.at_formality():
            return None
        decision = self.match.decision(seat)
        return decision and f"{self.matches_started}.{decision.turn}"

    def at_formality(self) -> bool:
        """Whether this is a table over days, at a move that is not worth calling anybody back for."""
        return bool(self.settings.days and self.match and self.game.hosting.formality(self.match.view(None)))

    def nudges_of(self, member: Member) -> Nudges | None:
        """Those of the turn that the match is waiting for."""
        return member.nudges if member.nudges and member.nudges.turn == self.awaited_turn(member) else None

    def standings(self, leaders: int) -> list[Standing]:
        return self.results.standings({m.identity: m.id for m in self.members if not m.new_device}, leaders)

    def apply(self, seq: int, stored: Stored, size: int, move: Move | None = None) -> None:
        """`move` is a played entry as the rules have just checked it."""
        if seq != self.seq + 1:
            raise ValueError(f"Change {self.seq + 1} is missing.")
        asker = self.find(stored.request[0]) if stored.request else None
        if asker:
            asker.idle = False
        if isinstance(stored.change, changes.Played):
            self._play(stored.change, move)
        else:
            self._make(stored.change, asker)
            self._precedence = [m for m in self._precedence if m in self.members]
            people = [m for m in self._precedence if not (m.bot or m.new_device)]
            self.line = [m for m in people if m.regular] or people
        self.seq, self.size = seq, self.size + size
        if stored.request:
            member_id, request_id = stored.request
            self._answers[member_id][request_id] = seq

    def _make(self, change: changes.Change, asker: Member | None) -> None:
        match change:
            case changes.Configured():
                self.game = find_game(change.game)
                self.options, self.settings = change.options, change.settings
                if not change.settings.chat:
                    self.chat.lines = []
            case changes.Sat():
                self._sit(change)
            case changes.Left():
                self._remove(self._member(change.member), asker)
            case changes.Started():
                self._start(change.options)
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
                self._move(self._member(change.member), change.token_hash, self.find(change.beside))
            case changes.Said():
                name = self._member(change.member).name
                self.chat.add(ChatLine(self.seq + 1, change.member, name, change.text, change.at))

    def _move(self, member: Member, token_hash: str, beside: Member | None) -> None:
        if member.token_hash:
            self.departures[member.token_hash] = _MOVED
        member.token_hash, member.subscription = token_hash, None
        member.device = beside.device if beside else self.seq + 1

    def _member(self, member_id: int | None) -> Member:
        member = self.find(member_id)
        if member is None:
            raise ValueError(f"There is no member {member_id}.")
        return member

    def _sit(self, sat: changes.Sat) -> None:
        new_device, number, beside = sat.same_as is not None, self.seq + 1, self.find(sat.beside)
        for rival in [m for m in self.members if m.new_device and m.wants == sat.same_as]:
            self._dismiss(rival, phrase("Another device has asked for that seat since."))
        device = beside.device if beside else number
        member = Member(number, sat.name, sat.token_hash, sat.bot, device, sat.same_as, new_device)
        member.founder = member.regular = not (self.matches_started or new_device)
        self.members.append(member)
        self._precedence.append(member)

    def _start(self, options: dict[str, Any]) -> None:
        self._clear_table()
        self._lineup = self.next_lineup()
        for member in self._lineup:
            member.regular = True
        self.match = HostedMatch(self.game.name, [m.name for m in self._lineup], options)
        self.matches_started += 1
        self._started_at, self.bot_moves = self.seq + 1, []

    def _play(self, played: changes.Played, move: Move | None) -> None:
        assert self.match is not None
        entry, hosting = played.entry, self.game.hosting
        self.match.play(self.match.check(entry) if move is None else move)
        self.bot_moves.append(played.bot)
        if entry["type"] in hosting.by_motion:
            # The votes are spent, and must not carry it again if it is undone.
            still_open = hosting.motions(self.match.view(None)).keys()
            for member in self.members:
                member.seconds &= still_open
        else:
            self.paced_from = self.seq + 1
        if entry["by"] == "chance":
            self.supplies.use_up(self.game.hosting.used_up(entry))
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

    def _dismiss(self, member: Member, why: Phrase) -> None:
        if member in self.members:
            self.members.remove(member)
        member.subscription = None
        if member.token_hash:
            self.departures[member.token_hash] = why

    def _remove(self, member: Member, asker: Member | None) -> None:
        if asker is member and member.new_device:
            why = phrase("You are no longer asking for that seat.")
        elif asker is member:
            why = phrase("You have left the table.")
        elif member.new_device:
            why = phrase("Your request for that seat was refused.")
        else:
            why = phrase("The host has removed you.")
        self._dismiss(member, why)
        member.stand_in, member.vote = False, None
        member.bot = member.bot or DEFAULT_LEVEL
        for supplies in self._supplies.values():
            supplies.slip(member.id, [])
        self._drop_claims()

    def _hand_over(self, member: Member, granter: Member | None) -> None:
        """The newcomer gains nothing that the granter lacks, beyond the seat itself."""
        old, order = self._member(member.wants), self._precedence
        if old in self.members:
            self.members.remove(member)
            self.members.insert(self.members.index(old), member)
            if not old.bot:
                self._put_ahead(member, max(old, granter or old, key=order.index))
            self._dismiss(old, _MOVED)
        if self.match and old in self._lineup:
            if self.running:
                self.match.rename(self._lineup.index(old), member.name)
            self._lineup[self._lineup.index(old)] = member
        member.founder |= member.new_device and old.founder and (granter is None or granter.founder)
        member.regular |= old.regular and (granter is None or granter in self.line)
        member.wants, member.new_device = None, False
        for supplies in self._supplies.values():
            supplies.hand_over(old.id, member.id, seal=granter is not None)
        self._drop_claims()

    def _put_ahead(self, member: Member, other: Member) -> None:
        self._precedence.remove(member)
        self._precedence.insert(self._precedence.index(other), member)

    def _clear_table(self) -> None:
        self.match, self._lineup, self.paced_from = None, [], self.seq + 1
        self.supplies.had_own = False
        self.members = [m for m in self.members if not m.bot or m in self.next_lineup()]
        for member in self.members:
            member.vote, member.seconds, member.stand_in = None, set(), False
            member.wants = member.wants if member.new_device else None
        self._drop_claims()

    def _drop_claims(self) -> None:
        """Forget the claims on members who are no longer here."""
        for member in self.members[:]:
            if member.wants is not None and self.find(member.wants) is None:
                member.wants = None
                if member.new_device:
                    self._dismiss(member, phrase("The seat that you asked for is no longer there."))
