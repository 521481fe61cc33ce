"""A room: a table whose people play at tables of their own, and whose log keeps the evening's results."""

from typing import NamedTuple

import msgspec

from gamenight.tables.state.changes import Arranged, Reported, RoomTable, Split
from gamenight.tables.state.member import Member


class RoomStanding(msgspec.Struct):
    place: int
    name: str
    points: int
    """One for each other player whom they finished ahead of."""
    wins: int
    played: int
    finals_won: int


class Outcome(NamedTuple):
    """How one person did in one game."""

    name: str
    table: int
    score: int
    points: int
    won: bool


class RoomGame(NamedTuple):
    name: str
    final: bool
    outcomes: dict[int, list[Outcome]]
    """By table, from 1, for those that have finished."""


class Room:
    __slots__ = ("_table_of", "codes", "games", "plan", "tables")

    def __init__(self) -> None:
        self.plan = Arranged([])
        self.tables: list[RoomTable] = []
        """Where the people are now. It is empty in the lobby."""
        self.games: list[RoomGame] = []
        self.codes: list[str] = []
        """Of all the tables that it has had."""
        self._table_of: dict[str, RoomTable] = {}

    @property
    def playing(self) -> bool:
        return bool(self.tables) and len(self.games[-1].outcomes) < len(self.tables)

    def arrange(self, plan: Arranged) -> None:
        self.plan, self.tables = plan, []

    def split(self, split: Split, game: str) -> None:
        self.games.append(RoomGame(game, self.plan.final, {}))
        self.tables = split.tables
        self.plan = Arranged([] if self.plan.final else split.plan)
        self.codes += [table.code for table in split.tables]
        self._table_of = {name.casefold(): table for table in split.tables for name in table.names}

    def report(self, reported: Reported) -> None:
        totals, winners = reported.totals, reported.winners
        sign = 1 if totals[winners[0]] == max(totals) else -1
        self.games[-1].outcomes[reported.table] = [
            Outcome(name, reported.table, own, sum(sign * own > sign * t for t in totals), seat in winners)
            for seat, (name, own) in enumerate(
                zip(self.tables[reported.table - 1].names, totals, strict=False)
            )
        ]

    def table_of(self, member: Member | None) -> RoomTable | None:
        """Somebody who has no seat is in the crowd at one of them."""
        if not self.tables or member is None or member.held or member.new_device or member.sits_out:
            return None
        return self._table_of.get(member.identity.name) or self.tables[member.id % len(self.tables)]

    def standings(self) -> list[RoomStanding]:
        people: dict[str, RoomStanding] = {}
        for game in self.games:
            for outcome in (outcome for outcomes in game.outcomes.values() for outcome in outcomes):
                person = people.setdefault(outcome.name.casefold(), RoomStanding(0, outcome.name, 0, 0, 0, 0))
                person.points += outcome.points
                person.wins += outcome.won
                person.played += 1
                person.finals_won += outcome.won and game.final
        ranked = sorted(people.values(), key=lambda person: (_rank(person), person.name.casefold()))
        places: dict[tuple[int, int, int], int] = {}
        for place, person in enumerate(ranked, 1):
            person.place = places.setdefault(_rank(person), place)
        return ranked


def _rank(person: RoomStanding) -> tuple[int, int, int]:
    return -person.finals_won, -person.wins, -person.points
