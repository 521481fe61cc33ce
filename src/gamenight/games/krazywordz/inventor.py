"""Makes up a word for a topic from a rack: a cue respelled, given an ending, or blended with another."""

import re
from collections.abc import Iterator
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from gamenight.games.krazywordz.associations import Cue, cues_for
from gamenight.games.krazywordz.decency import is_decent
from gamenight.games.krazywordz.dictionary import is_real
from gamenight.games.krazywordz.imitation import find_imitation
from gamenight.games.krazywordz.referee import check_word
from gamenight.games.krazywordz.respelling import Spelling, is_sayable, spellings, take
from gamenight.games.krazywordz.sounds import sound_keys

# Endings that suit any topic, by how much they sound like a finished word.
_ENDINGS = (
    (0.5, "ster ling kin ino ina ito ola ello oid ify ette ero ado ari oni aroo zilla tron omat ulus opia"),
    (0.25, "o y oo ix ox ex us um zo ko bo let ish ump onk le ax ot"),
    (-0.2, "a i ie or on ar el za oz iz ik ok"),
)
_FUNNY_ONSETS = "b bl br d f fl g gl gr j k kl kr m n p pl sk sn sp t v w y z"
_FUNNY_CODAS = "b d f g k l m mp nk p t x z"
_MOST_STEMS = 16
_WHIM = 0.2
# The clarity of a syllable that means nothing. A cue that is mangled beyond this only misleads.
_NONSENSE = -1.2
_VOWELS = "aeiouy"


class Idea(NamedTuple):
    letters: str
    appeal: float


class _Stem(NamedTuple):
    letters: str
    cue: str
    clarity: float
    """How well it calls up the topic by itself."""
    whole: bool


def invent(topic: str, rack: str, rng: Random) -> str:
    """A word in capitals that the tiles, the referee and a family all accept."""
    tiles = "".join(sorted(rack.lower()))
    appeals: dict[str, float] = {}
    for letters, appeal in _ideas(topic, tiles, rng):
        appeals[letters] = max(appeal, appeals.get(letters, appeal))
    whims = {letters: appeal + _ring(letters) + rng.gauss(0, _WHIM) for letters, appeal in appeals.items()}
    for candidates in (sorted(whims, key=lambda letters: -whims[letters]), _babble(tiles, rng)):
        for letters in candidates:
            if is_sayable(letters) and is_decent(letters) and check_word(letters, topic).allowed:
                return letters.upper()
    # A single letter is always allowed.
    return tiles[0].upper()


def _ideas(topic: str, tiles: str, rng: Random) -> Iterator[Idea]:
    cues = cues_for(topic)
    stems = _stems([cue for cue in cues if not cue.ending], topic, tiles)
    endings = [Idea(ending, appeal) for appeal, group in _ENDINGS for ending in group.split()]
    endings = [ending for ending in endings if take(ending.letters, tiles) is not None]
    for cue in cues:
        if cue.ending:
            worth = cue.strength * (0.4 + 0.45 * min(len(cue.text), 5))
            fitting = (s for s in spellings(cue.text, tiles) if not s.cut and s.strain < 0.7)
            endings += [Idea(spelling.letters, worth - spelling.strain) for spelling in fitting]
    for stem in stems + _nonsense(tiles, rng):
        if stem.whole and len(stem.letters) > 3:
            # A long cue needs nothing added: KECHIP is a word already.
            yield Idea(stem.letters, stem.clarity - 0.1 + 1.2 * (len(stem.letters) > 5))
        for ending in endings:
            for letters, strain in _joins(stem.letters, ending.letters, tiles):
                yield Idea(letters, stem.clarity + ending.appeal - strain - _blurs(stem, letters))
    for first, second in permutations(stems, 2):
        if first.cue[:3] != second.cue[:3] and second.clarity > 0.8:
            weaker, stronger = sorted((first.clarity, second.clarity))
            worth = stronger + 0.7 * weaker - 0.5 * (not second.whole) - 0.5 * (first.clarity < 1)
            for letters, strain in _joins(first.letters, second.letters, tiles):
                yield Idea(letters, worth - strain - _blurs(first, letters))


def _stems(cues: list[Cue], topic: str, tiles: str) -> list[_Stem]:
    stems: dict[str, _Stem] = {}
    for cue in cues:
        for spelling in spellings(cue.text, tiles):
            letters = spelling.letters
            if len(letters) >= 3 or letters == cue.text:
                clarity = _clarity(spelling, cue)
                if letters not in stems or clarity > stems[letters].clarity:
                    stems[letters] = _Stem(letters, cue.text, clarity, not spelling.cut)
    best = sorted(stems.values(), key=lambda stem: -stem.clarity)[:_MOST_STEMS]
    # Disguising a stem that imitates the topic might fool the referee, but it would not be fair.
    return [s for s in best if s.clarity > _NONSENSE - 0.5 and find_imitation(s.letters, topic) is None]


def _nonsense(tiles: str, rng: Random) -> list[_Stem]:
    """Syllables that are only fun to say, to carry a telling ending."""
    syllables = [
        onset + vowel + coda
        for onset, vowel, coda in product(_FUNNY_ONSETS.split(), "aiou", _FUNNY_CODAS.split())
        if take(onset + vowel + coda, tiles) is not None and not is_real(onset + vowel + coda)
    ]
    return [_Stem(letters, "", _NONSENSE, False) for letters in rng.sample(syllables, min(6, len(syllables)))]


def _clarity(spelling: Spelling, cue: Cue) -> float:
    letters, strain, cut = spelling
    size = min(len(letters), 5)
    # A slip or a cut hurts a short word most.
    clarity = 5 * cue.strength + 0.5 * size - 3.2 - 8 * strain / max(size, len(cue.text) - len(cut))
    if cut:
        clarity -= (3.5 + 8 * len(cut) / len(cue.text)) / (size - 1)
        # RUMB is still "rumble", but FLO is not "floor": a cut must fall between syllables.
        clarity -= 1.5 * (not re.search("[aeiouy]", cut)) + 0.7 * (letters[-1] in _VOWELS)
    # Respelled, a three-letter word is anybody's guess.
    clarity -= 0.6 * (size == 3 and strain > 0.3)
    if letters != cue.text and is_real(letters):
        clarity -= 0.4 if cut and not strain else 1.2
    return clarity


def _joins(front: str, back: str, tiles: str) -> Iterator[tuple[str, float]]:
    """The ways to run two parts together, and how much each strains them."""
    joins = []
    for overlap in (2, 1):
        if len(back) > overlap + 1 and len(front) > overlap and front.endswith(back[:overlap]):
            joins.append((front + back[overlap:], -0.1 * overlap))
    if front[-1] not in _VOWELS or back[0] not in _VOWELS:
        joins.append((front + back, 0.0))
    elif front[-1] == "y" or front[-2] in _VOWELS:
        joins += [(front + link + back, 0.5) for link in "bkz"]
    elif len(front) > 3 and front[-2] not in _VOWELS:
        joins.append((front[:-1] + back, 1.2 if len(front) == 4 else 0.2))
    if front[-1] in "aiou" and front[-2] not in _VOWELS and back[0] in _VOWELS:
        joins += [(front + link + back, 0.4) for link in "lntz"]
    if front[-1] not in _VOWELS and back[0] not in _VOWELS and len(back) > 2:
        joins += [(front + link + back, 0.5) for link in "oa"]
    return ((letters, strain) for letters, strain in joins if take(letters, tiles) is not None)


def _blurs(stem: _Stem, word: str) -> float:
    """What is lost if the rest of the word changes how its stem is said, as in MIS and MISHO."""
    if stem.letters[-1] in "cg" and word[len(stem.letters) :].startswith(("e", "i", "y")):
        return 1.0
    return 0.0 if sound_keys(word)[0].startswith(sound_keys(stem.letters)[0]) else 0.8


def _ring(letters: str) -> float:
    """How good a word is to say aloud: two or three beats, and no pile of consonants."""
    beats = len(re.findall("[aeiouy]+", letters.removesuffix("e")))
    crowded = len(re.findall("[^aeiouyh]{3}", letters))
    foreign = len(
        re.findall("z[^aeiouyz]|q(?!u)|[aeou]a$|oe|ao|eo|[^aeiouy]z$|[vjc]$|[bdgkpt][bdgkpt]", letters)
    )
    return 0.2 * min(len(letters), 7) + 0.5 * (beats > 1) - 0.3 * (crowded + foreign)


def _babble(tiles: str, rng: Random) -> Iterator[str]:
    """Plain syllables, for a rack or a topic that gives no idea."""
    vowels = [tile for tile in tiles if tile in "aeiou"]
    consonants = [tile for tile in tiles if tile not in "aeiou"]
    for length in (6, 5, 4, 3):
        for _ in range(40):
            pairs = zip(
                rng.sample(consonants, len(consonants)), rng.sample(vowels, len(vowels)), strict=False
            )
            yield "".join(consonant + vowel for consonant, vowel in pairs)[:length]
