"""What the coach says of a finished game."""

from typing import TypedDict

from gamenight.engine.phrases import Wording
from gamenight.games.knuknfutz.rules.cards import Card
from gamenight.games.knuknfutz.rules.grid import Face


class Mistake(TypedDict):
    at: int
    """The index in `chances` of the turn that it was made in."""
    round: int
    grid: list[Face]
    """The player's own faces before the move."""
    held: Card | None
    discard: Card | None
    played: str
    better: str
    played_wording: Wording
    better_wording: Wording
    played_slots: list[int]
    better_slots: list[int]
    chance: float
    """The chance of winning after the better move."""
    cost: float
    """How much of that was lost."""


class Review(TypedDict):
    chances: list[float]
    """The chance of winning the game: at the start, then after each own turn and each round's count."""
    round_starts: list[int]
    """The index in `chances` at which each round begins."""
    mistakes: list[Mistake]
    """The costliest first."""
    decisions: float
    """How much of the first chance the player's own choices gave away: from 0 down to minus all of it."""
    luck: float
    """The rest of the way from the first chance to the result: the cards, and the others' play."""
    own_moves: int
    bot_moves: int
    """The moves that a bot made for this seat, which are not judged."""
