"""The parts that a bot builds a word from: cues as its rack can spell them, and how clear each one is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

import msgspec

from gamenight.games.krazywordz.bots.associations import Cue
from gamenight.games.krazywordz.bots.cue_lists import is_familiar
from gamenight.games.krazywordz.bots.respelling import Spelling, spellings
from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.referee.imitation import find_imitation

_MOST_CUES = 240
_MOST_STEMS = 20
_USUAL = 8
_FAINTEST = 0.58
# A cue that is mangled beyond this only misleads.
_LEAST_CLARITY = -0.3
_RESPELLED = 0.7
_CLARITY = attrgetter("clarity")
_SYLLABLE = re.compile("[aeiouy].|[aiouy]")
_CONSONANT = re.compile(r"([^aeiou])\1*")


class Stem(msgspec.Struct, frozen=True, gc=False):
    letters: str
    cue: str
    """In the letters a to z."""
    clarity: float
    """How well it calls up the topic by itself: about 3 for plainly, and 0 for barely."""
    whole: bool
    parts: tuple[str, ...] = ()
    """The cue with its accents, or nothing for a nonsense syllable."""


def stems_for(cues: Sequence[Cue], tiles: str, language: str = "en") -> list[Stem]:
    """Clearest first. The tiles are in lower case."""
    stems: dict[str, Stem] = {}
    for cue in hints(tuple(cues), language):
        if found := spellings(cue.text, tiles, 3, language):
            plain = fold(cue.text, language)
            fitting = [
                Stem(
                    way.letters, plain, _clarity(way, plain, cue.strength, language), not way.cut, (cue.text,)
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


@lru_cache(maxsize=512)
def hints(cues: tuple[Cue, ...], language: str) -> Sequence[Cue]:
    """The cues that are worth building on. Those of a topic that has only weak ones are scaled up."""
    words = [cue for cue in cues if not cue.ending and is_familiar(cue.text, language)][:_MOST_CUES]
    usual = max(words[: _USUAL + 1][-1].strength, 0.6) / 0.9 if words else 1.0
    return [
        Cue(cue.text, min(strength, 1.0), False)
        for cue in words
        if (strength := max(cue.strength / usual, cue.aptness)) > _FAINTEST
    ]


def _clarity(spelling: Spelling, cue: str, strength: float, language: str) -> float:
    letters, strain, cut = spelling.letters, spelling.strain, fold(spelling.cut, language)
    size = min(len(letters), 6)
    clarity = 5 * strength + 0.55 * size - 3.5 - strain * _frailty(cue, size)
    # A borrowed cue may be beside the point, however well it is spelled.
    clarity -= 5 * max(0.75 - strength, 0.0)
    # Any respelling has to be sounded out before it is understood.
    clarity -= _RESPELLED * min(strain, 1.0)
    if cut:
        clarity -= (2.5 + 8 * len(cut) / len(cue)) / (size - 1)
        # RUMB is still "rumble", but FLO is not "floor": a cut must fall between syllables.
        clarity -= 1.0 * (not _SYLLABLE.search(cut)) + 0.9 * (letters[-1] in "aeiouy")
    # The eye finds a word by its first letter, though it takes K for C.
    clarity -= 0.5 * (letters[0] != cue[0] and letters[0] + cue[0] != "kc")
    if letters != cue and is_real(letters, language):
        clarity -= 0.4 if cut and not strain else 1.5
    return clarity


def _frailty(cue: str, size: int) -> float:
    """How much a slip hurts. Consonants carry a word: PLUP is still "plop", but PUP is not "pop"."""
    consonants = len(_CONSONANT.findall(cue))
    return {3: 2.8, 4: 1.7, 5: 1.2, 6: 0.9}[size] * (1.3 if consonants < 3 else 1.0)
