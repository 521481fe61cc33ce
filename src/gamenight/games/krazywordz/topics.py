"""The built-in topics, and the cue words that come with them."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType

from gamenight.games.krazywordz.wordlists import cue_lines


@cache
def classic_topics() -> Sequence[str]:
    return tuple(classic_cues())


@cache
def classic_cues() -> Mapping[str, Sequence[str]]:
    """Each topic's cues, strongest first. Those that start with a hyphen are typical endings."""
    return MappingProxyType(dict(cue_lines("topics.txt")))
