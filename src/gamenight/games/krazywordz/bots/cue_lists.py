"""The words that the bots know, and the lists in which they go together."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gamenight.games.krazywordz.data import cue_lines, lines
from gamenight.games.krazywordz.language.phrases import content_words, forms
from gamenight.games.krazywordz.language.sounds import sound_keys
from gamenight.games.krazywordz.topics.packs import built_in_cues


class CueList(NamedTuple):
    subject: str
    """A built-in topic, or the words that call up a theme or a family."""
    cues: Sequence[str]


@cache
def cue_lists() -> Sequence[CueList]:
    found = [*built_in_cues().items(), *cue_lines("themes.txt"), *cue_lines("families.txt")]
    return tuple(CueList(*pair) for pair in found if pair[1])


@cache
def lists_by_word() -> Mapping[str, Sequence[int]]:
    """For each cue and each word of a subject, its places in cue_lists()."""
    places: dict[str, list[int]] = {}
    for place, (subject, cues) in enumerate(cue_lists()):
        for word in dict.fromkeys([*cues, *(forms(word)[-1] for word in content_words(subject))]):
            places.setdefault(word, []).append(place)
    return places


def is_familiar(word: str) -> bool:
    """Whether it is in a list written for the game. The common words hold much that is not for children."""
    return word in lists_by_word()


@lru_cache(maxsize=32768)
def cue_key(cue: str) -> str:
    """How the cue usually sounds. The cache has room for the whole vocabulary."""
    return sound_keys(cue)[0]


def all_words() -> list[str]:
    listed = (word for word in lists_by_word() if len(word) > 2 and word.isascii() and word.isalpha())
    return sorted({*lines("common.txt"), *listed})
