"""How a game with real cards is scored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class ScorePad:
    shapes: Sequence[Any] = ()
    """For the API's description and the browser's types."""
