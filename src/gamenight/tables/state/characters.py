"""The characters that stand for the people and bots at a table. The app draws them."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, get_args

Character = Literal[
    "fox", "owl", "frog", "cat", "bear", "octopus", "rabbit", "dragon", "pig", "ghost", "cactus", "alien"
]
CHARACTERS: tuple[Character, ...] = get_args(Character)


def least_taken(taken: Sequence[Character | None]) -> Character:
    return min(CHARACTERS, key=Counter(taken).__getitem__)
