"""Who is at a table: in its seats, waiting for one, or in the crowd."""

from collections import defaultdict
from typing import Any

from gamenight.common.names import same_name
from gamenight.common.refusal import Refusal
from gamenight.engine.game import Game
from gamenight.engine.phrases import Phrase, phrase
from gamenight.match import HostedMatch
from gamenight.tables import limits
from gamenight.tables.state import changes
from gamenight.tables.state.characters import Character, least_taken
from gamenight.tables.state.crowd import Crowd
from gamenight.tables.state.member import Member
from gamenight.tables.state.supplies import Supplies

DEFAULT_LEVEL = "normal"
_MOVED = phrase("Your seat has moved to another device.")


class Roster:
    """The part of a `TableState` that is about people."""

    game: Game[Any]
    settings: changes.Settings

    def __init__(self) -> None:
        self.seq = 0
        self.match: HostedMatch | None = None
        """None in the lobby."""
        self.matches_started = 0
        self.begun = False
        """Whether a game has started, here or at a room's tables."""
        self.members: list[Member] = []
        self.crowd = Crowd()
        self.line: list[Member] = []
        """Those who may be the host, in order: the regulars or, if none is left, all the people."""
        self.departures: dict[str, Phrase] = {}
        """By token hash, why it no longer has a seat."""
        self._lineup: list[Member] = []
        self._precedence: list[Member] = []
        self._supplies: defaultdict[str, Supplies] = defaultdict(Supplies)

    @property
    def running(self) -> bool:
        return self.match is not None and bool(self.match.waiting_on())

    @property
    def most_seats(self) -> int:
        return limits.ROOM_MEMBERS if self.settings.room else self.game.players[-1]

    @property
    def seated(self) -> list[Member]:
        """The members by seat."""
        return self._lineup if self.match else self.next_lineup()

    def next_lineup(self) -> list[Member]:
        lineup = [member for member in self.members if not (member.new_device or member.sits_out)]
        # People who came during the last match take the bots' places if there is no other room.
        for bot in reversed([member for member in lineup if member.bot]):
            if len(lineup) > self.most_seats:
                lineup.remove(bot)
        return lineup

    def seat_of(self, member: Member | None) -> int | None:
        seated = self.seated
        return seated.index(member) if member in seated else None

    def everyone(self) -> list[Member]:
        """The members, and those who left a match that is still on the table."""
        seated = self.seated
        return [*seated, *(member for member in self.members if member not in seated)]

    def find(self, member_id: int | None) -> Member | None:
        return next((member for member in self.everyone() if member.id == member_id), None)

    def find_anybody(self, member_id: int) -> Member | None:
        """In the crowd too."""
        return self.crowd.people.get(member_id) or self.find(member_id)

    def require(self, member_id: int, *, crowd_too: bool = False) -> Member:
        if (member := self.find_anybody(member_id) if crowd_too else self.find(member_id)) is None:
            raise Refusal("bad_request", phrase("That player is no longer at the table."))
        return member

    def namesake(self, name: str) -> Member | None:
        others = self.everyone() if self.running else self.members
        at_table = (m for m in others if same_name(m.name, name) and not m.new_device)
        return next(at_table, None) or self.crowd.named(name)

    def claimed_by(self, member: Member) -> Member | None:
        """A claim on a bot's seat lapses with the match."""
        return self.find(member.wants) if member.new_device or self.running else None

    def holder_of(self, token_hash: str) -> Member | None:
        at_table = (member for member in self.members if member.token_hash == token_hash)
        return self.crowd.holder_of(token_hash) or next(at_table, None)

    def plays_along(self, member: Member | None) -> bool:
        """The crowd does, and so does somebody who is waiting for the next match."""
        if member is None or member in self.crowd:
            return member is not None
        return bool(self.match) and not (member.sits_out or member.new_device or member in self._lineup)

    def _member(self, member_id: int | None) -> Member:
        member = None if member_id is None else self.find_anybody(member_id)
        if member is None:
            raise ValueError(f"There is no member {member_id}.")
        return member

    def _line_up_hosts(self) -> None:
        self._precedence = [m for m in self._precedence if m in self.members]
        people = [m for m in self._precedence if not (m.bot or m.new_device)]
        self.line = [m for m in people if m.regular] or people

    def _device(self, beside: int | None) -> int:
        sharer = None if beside is None else self.find_anybody(beside)
        return sharer.device if sharer else self.seq + 1

    def _sit(self, sat: changes.Sat) -> None:
        new_device = sat.same_as is not None
        for rival in [m for m in self.members if m.new_device and m.wants == sat.same_as]:
            self._dismiss(rival, phrase("Another device has asked for that seat since."))
        device = self._device(sat.beside)
        member = Member(self.seq + 1, sat.name, sat.token_hash, sat.bot, device, sat.same_as, new_device)
        member.founder = member.regular = not (self.begun or new_device)
        member.browser, member.sits_out = sat.browser, sat.sits_out
        member.character = None if new_device else sat.character or self._spare_character()
        self.members.append(member)
        self._precedence.append(member)

    def _spare_character(self) -> Character:
        return least_taken([member.character for member in self.everyone()])

    def _pick(self, member: Member, character: Character) -> None:
        """A bot that had it takes the old one."""
        for other in self.members:
            if other.bot and other.character == character:
                other.character = member.character
        member.character = character

    def _join_crowd(self, joined: changes.Joined) -> None:
        member = Member(self.seq + 1, joined.name, joined.token_hash, None, self._device(joined.beside))
        member.browser, member.held = joined.browser, joined.held
        self.crowd.add(member)

    def _deal_in(self) -> list[Member]:
        self.begun, lineup = True, self.next_lineup()
        for member in lineup:
            member.regular = True
        return lineup

    def _from_crowd(self, member: Member) -> None:
        self.crowd.remove(member)
        if member.character in (None, *(other.character for other in self.members)):
            member.character = self._spare_character()
        self.members.append(member)
        self._precedence.append(member)
        member.regular = not self.begun

    def _to_crowd(self, member: Member) -> None:
        self.members.remove(member)
        member.regular = member.founder = member.idle = member.sits_out = False
        member.wants = member.subscription = None
        if not member.bot:
            self.crowd.add(member)
        self._drop_claims()

    def _fit_seats(self) -> None:
        """A table that becomes a room has a place for its crowd, and one that stops being a room has not."""
        for bot in [member for member in self.members if member.bot]:
            self.members.remove(bot)
        waiting = [member for member in self.crowd.people.values() if not member.held]
        for member in waiting[: max(0, self.most_seats - len(self.members)) if self.settings.room else 0]:
            self._from_crowd(member)
        lineup = (
            sorted(self.next_lineup(), key=lambda member: member is not self.line[0]) if self.line else []
        )
        for member in lineup[self.most_seats :]:
            self._to_crowd(member)

    def _move(self, moved: changes.Moved) -> None:
        member = self._member(moved.member)
        if member.token_hash:
            self.departures[member.token_hash] = _MOVED
        if member in self.crowd:
            self.crowd.change_token(member, moved.token_hash)
        member.token_hash, member.subscription = moved.token_hash, None
        member.device = self._device(moved.beside)

    def _dismiss(self, member: Member, why: Phrase) -> None:
        if member in self.crowd:
            self.crowd.remove(member)
        elif member in self.members:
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
        elif member.held:
            why = phrase("The host did not allow that name.")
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
        member.character = member.character or old.character
        member.founder |= member.new_device and old.founder and (granter is None or granter.founder)
        member.regular |= old.regular and (granter is None or granter in self.line)
        member.wants, member.new_device, member.sits_out = None, False, old.sits_out
        for supplies in self._supplies.values():
            supplies.hand_over(old.id, member.id, seal=granter is not None)
        self._drop_claims()

    def _put_ahead(self, member: Member, other: Member) -> None:
        self._precedence.remove(member)
        self._precedence.insert(self._precedence.index(other), member)

    def _drop_claims(self) -> None:
        """Forget the claims on members who are no longer here."""
        for member in self.members[:]:
            if member.wants is not None and self.find(member.wants) is None:
                member.wants = None
                if member.new_device:
                    self._dismiss(member, phrase("The seat that you asked for is no longer there."))
