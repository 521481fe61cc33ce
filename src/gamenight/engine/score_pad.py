"""How a game with real cards is scored. The functions raise ValueError for a user's mistake."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import msgspec


class Marked(NamedTuple):
    scores: list[int]
    result: Mapping[str, object]
    """Why the round scored as it did."""


class Dealt(NamedTuple):
    secrets: list[str]
    """One for each seat."""
    layout: list[str]
    """What is laid out for all to see, once the secrets have done their work."""


@dataclass(frozen=True)
class Dealing:
    source_shape: type[msgspec.Struct]
    draw: Callable[[Any, Any, int, int, Sequence[str], Random], Dealt]
    """Takes the source, the options, the numbers of players and of rounds left, and all dealt before."""


@dataclass(frozen=True)
class Questions:
    shape: type[msgspec.Struct]
    answer: Callable[[Any, Any], Mapping[str, object]]
    """Takes the question and the options. It may be slow."""


@dataclass(frozen=True)
class ScorePad:
    """Options and entries are stored, so their shapes may gain optional fields and nothing else."""

    options_shape: type[msgspec.Struct]
    """It has `rounds`, and `first`: the seat that deals or starts the first round."""
    opening_options: Callable[[Sequence[str]], dict[str, Any]]
    """Options that follow from who is playing. The keeper's own choices win."""
    entry_shape: type[msgspec.Struct]
    """What is written down for one round."""
    mark: Callable[[Any, int, Any], Marked]
    """Takes an entry, the number of players and the options."""
    best: Callable[[Sequence[int]], int]
    """`min` or `max`."""
    secret_totals: Callable[[Any], bool] = lambda options: False
    dealing: Dealing | None = None
    questions: Questions | None = None
    shapes: Sequence[Any] = ()
    """For the API's description and the browser's types."""
