"""What a game offers on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Printing:
    shapes: Sequence[Any] = ()
    """For the API's description and the browser's types."""
