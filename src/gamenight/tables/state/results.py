"""How a table's matches ended, and the standings that they add up to."""

import heapq
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import msgspec


class Result(msgspec.Struct):
    match: int
    game: str
    players: list[str]
    bots: list[int]
    """The seats of bots, but not of people for whom a bot finished the match."""
    totals: list[int]
    winners: list[int]


class Standing(msgspec.Struct):
    place: int
    name: str
    bot: bool
    member: int | None
    """Null for somebody who has left the table."""
    wins: int
    """A shared win counts for each."""
    played: int


class Finished(NamedTuple):
    result: Result
    first_seq: int
    last_seq: int


class Identity(NamedTuple):
    """A name is one person's at a table, and stays theirs on a new device or after leaving and returning."""

    name: str
    bot: bool


def identity(name: str, bot: bool) -> Identity:
    return Identity(name.casefold(), bot)


@dataclass
class _Tally:
    name: str = ""
    wins: int = 0
    played: int = 0


class Results:
    def __init__(self) -> None:
        self.by_number: dict[int, Finished] = {}
        self.votes: dict[int, list[str]] = {}
        """By match, the favourites that people picked."""
        self.crowd_votes: dict[int, Counter[str]] = {}
        self._tallies: dict[Identity, _Tally] = {}

    def note(self, finished: Finished) -> None:
        """A motion can still change a result, which is then noted again."""
        if earlier := self.by_number.get(finished.result.match):
            self._count(earlier.result, -1)
            finished.result.players, finished.result.bots = earlier.result.players, earlier.result.bots
        self.by_number[finished.result.match] = finished
        self._count(finished.result, 1)

    def standings(self, members: Mapping[Identity, int], leaders: int) -> list[Standing]:
        """For these members, and for so many leaders whether they are still here or not."""
        tallies = self._tallies

        def rank(who: Identity) -> tuple[int, int, bool, str]:
            return -tallies[who].wins, tallies[who].played, who.bot, who.name

        listed = {*heapq.nsmallest(leaders, tallies, key=rank), *(who for who in members if who in tallies)}
        with_wins = Counter(tally.wins for tally in tallies.values())
        standings = []
        for who in sorted(listed, key=rank):
            tally = tallies[who]
            place = 1 + sum(people for wins, people in with_wins.items() if wins > tally.wins)
            standings.append(Standing(place, tally.name, who.bot, members.get(who), tally.wins, tally.played))
        return standings

    def _count(self, result: Result, sign: int) -> None:
        for seat, name in enumerate(result.players):
            tally = self._tallies.setdefault(identity(name, seat in result.bots), _Tally())
            tally.name = name
            tally.played += sign
            tally.wins += sign * (seat in result.winners)
