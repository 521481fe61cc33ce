"""Finds the part of a topic that a word imitates, abbreviates or translates."""

import re
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from gamenight.games.krazywordz.language.sounds import VOWELS, distance, sound_keys
from gamenight.games.krazywordz.referee.protected import Part, protected

# How far a sound may stray, by the number of sounds imitated. Short words have many innocent neighbours.
_LEEWAY = (0.0, 0.0, 0.31, 0.41, 0.66, 0.86, 1.01, 1.21, 1.41)
# The share of that leeway for what is not itself a word of the topic: half a compound, or a synonym.
_STRICT = 0.65


class Imitation(NamedTuple):
    how: Literal["copy", "sound", "inside", "short", "initials", "synonym", "translation"]
    part: str
    """The words of the topic that are imitated."""
    other: str = ""
    """The synonym or translation that is imitated, unless the piece is that very word."""


def find_imitation(piece: str, topic: str, language: str = "en") -> Imitation | None:
    """The piece is two or more of the letters a to z, and the language is the table's."""
    parts, runs, synonyms, translations = protected(topic, language)
    for part in parts:
        heard = _heard(piece, language, part.language)
        if _sounds_like(heard, part.keys):
            return Imitation("copy" if piece == part.spellings[0] else "sound", part.word)
        if part.half_keys and _sounds_like(heard, part.half_keys, _STRICT):
            return Imitation("short", part.word)
    for part in parts:
        heard = _heard(piece, language, part.language)
        if _abbreviates(piece, heard, part):
            return Imitation("short", part.word)
        if any(_holds(key, meant) for key in heard for meant in part.keys) or _spells_out(piece, part):
            return Imitation("inside", part.word)
    for run, keys, initials in runs:
        if piece == initials:
            return Imitation("initials", " ".join(run))
        if _clips(piece, run) or _clips(sound_keys(piece, language)[0], keys):
            return Imitation("short", " ".join(run))
    for word, other in synonyms:
        if _stands_for(_heard(piece, language, other.language), other):
            return Imitation("synonym", word, "" if piece == other.word else other.word)
    for other in translations:
        if piece in other.spellings:
            return Imitation("translation", "")
    for other in translations:
        if _stands_for(_heard(piece, language, other.language), other) or _is_built_on(piece, other):
            return Imitation("translation", "", other.word)
    return None


@lru_cache(maxsize=64)
def _heard(piece: str, table: str, imitated: str) -> tuple[str, ...]:
    """A foreign word can be respelled by the table's rules, as in FROSH, or by its own, as in VROSCH."""
    return tuple(filter(None, dict.fromkeys(sound_keys(piece, table) + sound_keys(piece, imitated))))


def _sounds_like(heard: tuple[str, ...], meant: tuple[str, ...], strictness: float = 1.0) -> bool:
    """Whether any way to say the piece, with or without a plural, is near any of these keys."""
    for key, other in product(heard, meant):
        leeway = _leeway(len(other) if len(key) > 2 else min(len(other), 2), strictness)
        if distance(key, other, leeway) <= leeway:
            return True
        if len(key) > 3 and key[-1] in "sz" and distance(key[:-1], other, leeway) <= leeway:
            return True
    return False


@cache
def _leeway(sounds: int, strictness: float) -> float:
    leeway = _LEEWAY[min(sounds, len(_LEEWAY) - 1)]
    return min(leeway, max(leeway * strictness, _LEEWAY[2]))


def _stands_for(heard: tuple[str, ...], other: Part) -> bool:
    """Whether the piece sounds like a synonym or a translation. A topic has many, so it must be close."""
    return any(
        _sounds_like((key,), (meant,), _STRICT) if len(meant) > 3 else key.rstrip("sz") == meant.rstrip("sz")
        for key in heard
        for meant in other.keys
    )


def _is_built_on(piece: str, other: Part) -> bool:
    return any(len(spelling) > 4 and spelling in piece for spelling in other.spellings)


def _abbreviates(piece: str, heard: tuple[str, ...], part: Part) -> bool:
    """Whether the piece is the start of the word (ELEF), or some of its consonants (MTN)."""
    if len(piece) >= 3 and piece[0] == part.spellings[0][0]:
        if part.spellings[0].startswith(piece):
            return True
        if not re.search("[aeiou]", piece[1:]) and re.match(".*?".join(piece), part.spellings[0]):
            return True
    for key, meant in product(heard, part.keys):
        leeway = 0.3 if len(key) > 3 else 0
        if len(meant) > len(key) >= 3 and distance(key, meant[: len(key)], leeway) <= leeway:
            return True
    return False


def _holds(heard: str, meant: str) -> bool:
    """Whether the word is built on the sound of a topic word (CHEEZO), or on most of it (SHAMPEX)."""
    if len(meant) < 3:
        return False
    heard, meant = heard.replace("z", "s"), meant.replace("z", "s")
    if len(meant) == 3:
        return heard.startswith(meant) and (meant[-1] not in VOWELS or len(heard) <= 5)
    if meant in heard or meant[:5] in heard or (heard.startswith(meant[:4]) and len(heard) <= 6):
        return True
    ends = (heard[: len(meant)], heard[-len(meant) :])
    return len(heard) > len(meant) >= 5 and any(distance(end, meant, 0.3) <= 0.3 for end in ends)


def _spells_out(piece: str, part: Part) -> bool:
    """Whether a topic word is there to be seen, however the whole is said."""
    return any(
        spelling in piece if len(spelling) > 3 else piece.startswith(spelling) or _ends_in(piece, spelling)
        for spelling in part.spellings
        if len(spelling) >= 3
    )


def _ends_in(piece: str, spelling: str) -> bool:
    # ZOMCAT ends in a cat, but nobody sees an ant in BLANT.
    return piece.endswith(spelling) and spelling[0] not in VOWELS


def _clips(piece: str, run: tuple[str, ...]) -> bool:
    """Whether the piece is the starts of neighbouring words, as in SCIFI."""
    if not run:
        return not piece
    if not run[0].startswith(piece[:2]):
        return False
    lengths = (n for n in range(2, len(piece) + 1) if run[0].startswith(piece[:n]))
    return any(_clips(piece[length:], run[1:]) for length in lengths)
