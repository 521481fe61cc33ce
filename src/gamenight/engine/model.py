"""A pretrained model that makes a game's bots stronger. The game says what it is, and others fetch it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gamenight.engine.phrases import Phrase

Report = Callable[[float], None]
"""Is told how far some work has got, from 0 to 1."""


class Model(NamedTuple):
    repository: str
    """On Hugging Face."""
    revision: str
    """A commit, so that every server gets the same files."""
    files: tuple[str, ...]
    libraries: tuple[str, ...]
    """The modules that it needs, which may not be installed."""
    load: Callable[[Sequence[Path], Report], None]
    """From then on the bots in this process use it. Loading it again does nothing."""
    while_fetching: str | Phrase
    when_missing: str | Phrase
    """What the host is told."""
