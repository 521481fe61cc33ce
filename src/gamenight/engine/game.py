"""The interface that every game implements."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Final, Generic, Literal, NamedTuple, Protocol, TypeVar, get_args, runtime_checkable

import msgspec

from gamenight.engine.hosting import Hosting, House
from gamenight.engine.printing import Printing
from gamenight.engine.score_pad import ScorePad

CHANCE: Final = "chance"

Actor = int | Literal["chance"]
Entry = dict[str, Any]
View = dict[str, Any]


class Move(msgspec.Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True, gc=False):
    """A record entry once its shape has been checked. Plain data has no cycles for the collector to find."""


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


@runtime_checkable
class Explainer(Protocol):
    """A bot that can say what it had in mind."""

    def explain(self) -> list[str]:
        """The ideas behind the entry that it has just chosen."""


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
    chance: Callable[[RulesT, Random, House], Entry]
    """Draws the entry that is due."""
    view: Callable[[RulesT, int | None], Mapping[str, Any]]
    bots: Mapping[str, Callable[[Random], Bot]]
    personalise: Callable[[RulesT, Any, int], Mapping[str, Any]] | None = None
    """Optional, for speed: a seat's view, given the spectator's, whose parts it may share."""
    round_facts: Callable[[Any], Mapping[str, Sequence[float | None]]] = lambda view: {}
    """For the simulator: figures by seat about the round that has just ended, given the spectator's view."""
    hosting: Hosting = field(default_factory=Hosting)
    lay_open: Callable[[RulesT], Mapping[str, Any]] | None = None
    """A view with everything shown. It is only for replaying a finished match."""
    open_shape: Any = None
    printing: Printing | None = None
    score_pad: ScorePad | None = None

    @cached_property
    def moves_by_type(self) -> dict[str, type[Move]]:
        return {shape.__struct_config__.tag: shape for shape in get_args(self.move_shape)}
