"""The parts that a bot builds a word from: cues as its rack can spell them, and how clear each one is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import exp, log
from operator import attrgetter

import msgspec

from gamenight.games.krazywordz.bots.hints import Hint
from gamenight.games.krazywordz.bots.respelling import Spelling, spellings
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.referee.imitation import find_imitation

_MOST_STEMS = 20
# A cue that is mangled beyond this only misleads.
_LEAST_CLARITY = -2.5
_CLARITY = attrgetter("clarity")
_SYLLABLE = re.compile("[aeiouy].|[aiouy]")


class Stem(msgspec.Struct, frozen=True, gc=False):
    letters: str
    cue: str
    """In the letters a to z."""
    clarity: float
    """How well it calls up the topic by itself: about 4 for plainly, and 0 for barely."""
    whole: bool
    parts: tuple[str, ...] = ()
    """The cue with its accents, or nothing for a nonsense syllable."""


def stems_for(hints: Sequence[Hint], tiles: str, language: str = "en") -> list[Stem]:
    """Clearest first. The tiles are in lower case."""
    stems: dict[str, Stem] = {}
    for hint in hints:
        if not hint.ending and (found := spellings(hint.text, tiles, 3, language)):
            plain = fold(hint.text, language)
            fitting = [
                Stem(
                    way.letters, plain, _clarity(way, plain, hint.worth, language), not way.cut, (hint.text,)
                )
                for way in found
            ]
            for stem in sorted(fitting, key=_CLARITY, reverse=True)[:3]:
                if stem.letters not in stems or stem.clarity > stems[stem.letters].clarity:
                    stems[stem.letters] = stem
    best = sorted(stems.values(), key=_CLARITY, reverse=True)[:_MOST_STEMS]
    return [stem for stem in best if stem.clarity > _LEAST_CLARITY]


def is_fair(stem: Stem, topic: str, language: str = "en") -> bool:
    """Disguising a stem that imitates the topic might fool the referee, but it would not be fair."""
    return not (_imitation(stem.cue, topic, language) or _imitation(stem.letters, topic, language))


_imitation = lru_cache(maxsize=4096)(find_imitation)


def together(one: float, other: float) -> float:
    """The clarity of two hints in one word. Either may be the one that is seen, so their odds add up."""
    return 2 * log(exp(one / 2) + exp(other / 2))


def _clarity(spelling: Spelling, cue: str, worth: float, language: str) -> float:
    """The weights were fitted to a model's verdicts on bots' words, as docs/word-bots.md tells."""
    letters, strain, cut = spelling.letters, spelling.strain, fold(spelling.cut, language)
    clarity = worth + 1.5 * min(len(letters), 7) - 5.3
    # Any respelling has to be sounded out before it is understood.
    clarity -= 3.0 * strain + 0.7 * (strain > 0)
    if cut:
        # RUMB is still "rumble", but FLO is not "floor": a cut must fall between syllables.
        clarity -= 1.6 + 3.3 * len(cut) / len(cue) + 1.2 * (not _SYLLABLE.search(cut))
    # The eye finds a word by its first letter, though it takes K for C.
    clarity -= 0.9 * (letters[0] != cue[0] and letters[0] + cue[0] != "kc")
    return clarity - 1.3 * (letters != cue and is_real(letters, language))
