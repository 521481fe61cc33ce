"""How people without a seat play along. It works from the spectator's view, so it can tell them no secret."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple


class Question(NamedTuple):
    """What the crowd may guess now. A guess has one number for each part."""

    round: int
    name: str
    parts: int
    choices: range
    worth: int = 1
    """The points for each part that is right."""
    last_call: float = 0
    """The seconds that the table lingers here, if some of the crowd have not guessed."""


Answer = Sequence[Collection[int] | None]
"""For each part the numbers that score, or None while that is not known to everybody."""


class CrowdPlay(NamedTuple):
    question: Callable[[Any], Question | None] = lambda view: None
    answers: Callable[[Any], Mapping[tuple[int, str], Answer]] = lambda view: {}
    """By a question's round and name. One that is left out stays as it was last given."""
