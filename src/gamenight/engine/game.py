"""The interface that every game implements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar

import msgspec

CHANCE: Final = "chance"

Actor = int | Literal["chance"]
Entry = dict[str, Any]
View = dict[str, Any]


class Move(msgspec.Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    """A record entry once its shape has been checked."""


class Decision(NamedTuple):
    """Names the choice that a seat faces. A turn may take several steps."""

    turn: str
    step: int = 0


class Rules(Protocol):
    """One match's state under its game's rules: no I/O, clock or random generator."""

    scores: list[list[int]]
    """The scores by seat of each finished round."""

    def waiting_on(self) -> list[Actor]: ...

    def decision(self, seat: int) -> Decision | None: ...

    def legal_moves(self, seat: int) -> list[Entry]: ...

    def check(self, move: Any) -> None:
        """Raise IllegalMove unless the move may be played now. Never changes anything."""

    def play(self, move: Any) -> None:
        """Carry out a move that passed `check`. Never fails."""

    def winners(self) -> list[int]: ...


class Bot(Protocol):
    def choose(self, view: View) -> Entry:
        """The entry to play for the seat whose view this is."""


class Beat(NamedTuple):
    """A moment that a live table lingers on, so that people can take it in."""

    name: str
    seconds: float
    lead: int | None = None
    """The seat that moves the table on. With none, everybody does so together."""


@dataclass(frozen=True)
class Hosting:
    """What a live table needs to know about a game, beyond its rules. All of it works from views."""

    beats: Callable[[Any], Sequence[Beat]] = lambda view: ()
    """The pause that follows the latest entry, given the spectator's view."""

    thinking_time: Callable[[Any], float] = lambda view: 1.0
    """The seconds that a bot seems to think."""

    objection: Callable[[Any, Entry], str | None] | None = None
    """Why a referee refuses a move that the rules allow."""

    opening_options: Callable[[Sequence[str]], dict[str, Any]] = lambda names: {}
    """Options that follow from who is playing. The host's own choices win."""

    used_up: Callable[[Entry], Iterable[str]] = lambda entry: ()
    """What a chance entry showed that should not come again soon at the same table."""

    nominees: Callable[[Any], Sequence[str]] = lambda view: ()
    """What people can vote for as their favourite, given the spectator's view of a finished match."""


RulesT = TypeVar("RulesT", bound=Rules)


@dataclass(frozen=True)
class Game(Generic[RulesT]):
    name: str
    title: str
    players: range
    options_shape: type[msgspec.Struct]
    move_shape: Any
    view_shape: Any
    start: Callable[[int, Any], RulesT]
    """Takes the number of players and the options. Raises ValueError if they don't fit."""
    chance: Callable[[RulesT, Random, Sequence[str]], Entry]
    """Draws the entry that is due. The last argument is what earlier matches used up, oldest first."""
    view: Callable[[RulesT, int | None], Mapping[str, Any]]
    bots: Mapping[str, Callable[[Random], Bot]]
    hosting: Hosting = Hosting()
