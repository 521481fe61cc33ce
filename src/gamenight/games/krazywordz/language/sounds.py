"""How a spelling roughly sounds, and how far apart two sounds are.

A sound key has one character for each sound, the same in every language: the lower-case letters, and
C (chip), J (jam, jour), S (ship), T (thin), X (Bach, jota) and Z (Zug). Vowel length is dropped, since
invented spellings do not show it reliably.
"""

import re
from functools import cache, lru_cache
from itertools import accumulate

from gamenight.games.krazywordz.language.grammar import grammar

VOWELS = "aeiou"
SOUNDS = VOWELS + "bdfghklmnprstvwyzCJSTXZ"

_MOST_KEYS = 4
_PLAIN_VOWELS = str.maketrans(VOWELS.upper(), VOWELS)

_LIKENESS = (
    (0.3, "bp dt gk vf zs JC Xh Zz"),
    (0.25, "ae ei ou ao au"),
    (0.4, "ai eo eu iy uw Tf XS Xk Zs"),
    (0.5, "io iu mn sS SC SJ zS Tt Td Ts vw vb gJ Xg XC ZC"),
)
_ALIKE = {pair[::way]: cost for cost, pairs in _LIKENESS for pair in pairs.split() for way in (1, -1)}
SWAP = {a: {b: 0.0 if a == b else _ALIKE.get(a + b, 1.0) for b in SOUNDS} for a in SOUNDS}
"""What it costs to hear one sound for another, from 0 to 1."""
_BIT = {sound: 1 << place for place, sound in enumerate(SOUNDS)}
_NEAR = {a: sum(_BIT[b] for b in SOUNDS if SWAP[a][b] < 1) for a in SOUNDS}
_ADDED_VOWEL = 0.35
_DROPPED_VOWEL = 0.2


@lru_cache(maxsize=16384)
def sound_keys(word: str, language: str = "en") -> tuple[str, ...]:
    """The ways that a word might be said, likeliest first. It is in a to z and the language's accents."""
    keys = [word]
    for pattern, readings in _rules(language):
        if pattern.search(keys[0]) or (len(keys) > 1 and any(map(pattern.search, keys))):
            forks = (pattern.sub(reading, key) for key in keys for reading in readings)
            keys = list(dict.fromkeys(forks))[:_MOST_KEYS]
    return tuple(keys)


@lru_cache(maxsize=4096)
def ways_to_say(word: str, language: str = "en") -> tuple[str, ...]:
    """A real word's sound keys, with those of the readings that its spelling hides."""
    rules = grammar(language)
    readings = [word, *(re.sub(pattern, reading, word) for pattern, reading in rules.other_readings)]
    keys = [key for reading in dict.fromkeys(readings) for key in sound_keys(reading, language)]
    keys += [re.sub(pattern, reading, key) for pattern, reading in rules.other_accents for key in keys]
    return tuple(dict.fromkeys(keys))


def ways_to_hear(word: str, language: str, listener: str) -> tuple[str, ...]:
    """A real word's sound keys, with those that speakers of another language would spell: GEHM for "game"."""
    keys = list(ways_to_say(word, language))
    if language != listener:
        abroad = _rewritten(word, grammar(language).vowels_abroad)
        keys += [key.translate(_PLAIN_VOWELS) for key in sound_keys(abroad, language)]
        keys += [_rewritten(key, grammar(listener).foreign_accent) for key in keys]
    return tuple(filter(None, dict.fromkeys(keys)))


def _rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def spelled_out(word: str, language: str = "en") -> str:
    """The sound of a word of the letters a to z that is said letter by letter, as TV is."""
    names = grammar(language).letter_names.split()
    return "".join(sound_keys(names[ord(letter) - ord("a")], language)[0] for letter in word)


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], list[str]]]:
    return [(re.compile(pattern), readings) for pattern, *readings in grammar(language).sounds]


def distance(heard: str, meant: str, limit: float) -> float:
    """The edit distance between two keys, in which small changes of sound are cheap.

    Once it is sure to pass the limit, any figure above the limit may be returned.
    """
    (added, heard_firm, heard_far), (gaps, meant_firm, meant_far) = _outline(heard), _outline(meant)
    # A firm sound with nothing like it in the other key costs 1, which settles most pairs.
    least = (meant_firm & heard_far).bit_count()
    if least > limit or (least := (heard_firm & meant_far).bit_count()) > limit:
        return least
    row = list(accumulate(added, initial=0.0))
    for sound, dropped in zip(meant, gaps, strict=True):
        dropped, swap = _DROPPED_VOWEL if sound in VOWELS else dropped, SWAP[sound]
        above, row = row, [row[0] + dropped]
        for column, other in enumerate(heard):
            row.append(min(above[column] + swap[other], above[column + 1] + dropped, row[-1] + added[column]))
        if min(row) > limit:
            return min(row)
    return row[-1]


@lru_cache(maxsize=2048)
def _outline(key: str) -> tuple[tuple[float, ...], int, int]:
    """Each sound's gap, then as bits the firm sounds, whose gap is 1, and those unlike any in the key."""
    gaps = tuple([_gap(key, at) for at in range(len(key))])
    firm = near = 0
    for sound, gap in zip(key, gaps, strict=True):
        firm |= _BIT[sound] if gap == 1 else 0
        near |= _NEAR[sound]
    return gaps, firm, ~near


def _gap(key: str, at: int) -> float:
    """What it costs if only one of the two words has this sound."""
    sound = key[at]
    if sound in VOWELS:
        return _ADDED_VOWEL
    # Many accents do not say an R that closes a syllable.
    silent_r = sound == "r" and at > 0 and key[at - 1] in VOWELS and key[at + 1 : at + 2] not in tuple(VOWELS)
    # Nor is a D or a T heard much between two other consonants, as in "handbag".
    crowded = sound in "dt" and 0 < at < len(key) - 1 and not set(key[at - 1 : at + 2]) & set(VOWELS + "r")
    return 0.4 if silent_r or crowded or sound in "hwy" else 1.0
