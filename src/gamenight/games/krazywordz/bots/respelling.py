"""The ways to spell a word, or its start, with the tiles at hand, and whether a result can be said."""

import re
from functools import cache, lru_cache

import msgspec

from gamenight.games.krazywordz.bots.habits import Costs, Rule, habits
from gamenight.games.krazywordz.language.letters import fold

_VOWELS = frozenset("aeiou")
_CONSONANT = re.compile("[^aeiou]")
_INITIAL = re.compile(". ")
_MOST_STRAIN = 1.8


class Spelling(msgspec.Struct, frozen=True, gc=False):
    letters: str
    strain: float
    """How far it is from the true spelling. 0 is exact."""
    cut: str
    """The end of the word that it leaves off."""


def is_sayable(letters: str, language: str = "en") -> bool:
    """Whether lower-case letters fall into the language's syllables, after an initial or a title."""
    saying = habits(language).saying
    apart = saying.title.match(letters) or _INITIAL.match(letters)
    pieces = letters[apart.end() if apart else 0 :].split(" ")
    return all(not saying.awkward.search(piece) and _syllables(language).fullmatch(piece) for piece in pieces)


@cache
def _syllables(language: str) -> re.Pattern[str]:
    saying = habits(language).saying
    onset, vowel, coda = (f"(?:{part})" for part in (saying.onset, saying.vowel, saying.coda))
    first, last = (
        end.replace("{onset}", onset).replace("{coda}", coda) for end in (saying.first, saying.last)
    )
    return re.compile(f"(?:{first})?{vowel}(?:(?:{coda}?{onset}|{coda}){vowel})*(?:{last})?")


def take(letters: str, tiles: str) -> str | None:
    """The tiles left after spelling the letters, or None if some are missing."""
    for letter in letters:
        if letter not in tiles:
            return None
        tiles = tiles.replace(letter, "", 1)
    return tiles


def spellings(word: str, tiles: str, shortest: int = 0, language: str = "en") -> list[Spelling]:
    """Recognisable spellings of the word and of each of its starts, from lower-case tiles."""
    found = []
    # A long word survives more.
    most = _MOST_STRAIN if len(word) <= 5 else _MOST_STRAIN + 0.3 * min(len(word) - 5, 3)
    partial, cut = [("", 0.0, tiles)], word
    while partial and cut:
        cut, choices = _next_sound(word, cut, language)
        shorter, partial = partial, []
        for letters, strain, left in shorter:
            for choice, cost in choices.items():
                if choice[:1] in left and strain + cost <= most and (rest := take(choice, left)) is not None:
                    partial.append((letters + choice, strain + cost, rest))
                    if len(letters) + len(choice) >= shortest:
                        found.append(Spelling(letters + choice, strain + cost, cut))
    return found


@lru_cache(maxsize=32768)
def _next_sound(word: str, rest: str, language: str) -> tuple[str, Costs]:
    """What follows the first sound of the rest of the word, and the ways to write that sound."""
    at = len(word) - len(rest)
    match = habits(language).spelling.unit.match(word, at)
    unit = match[0] if match else rest[: 1 + (rest[1:2] == rest[0])]
    before, after = word[:at], rest[len(unit) :]
    if word.isascii():
        return after, {unit: 0.0} | _stand_ins(before, unit, after, language)
    plain = fold(unit, language)
    # An accent that tiles cannot show may have a cost of its own, as N has for Ñ.
    unit = unit if unit in habits(language).spelling.stand_ins else plain
    return after, {plain: 0.0} | _stand_ins(fold(before, language), unit, fold(after, language), language)


@cache
def _rules(language: str) -> dict[str, list[Rule]]:
    rules: dict[str, list[Rule]] = {}
    for rule in habits(language).spelling.rules:
        for unit in rule.units.split():
            rules.setdefault(unit, []).append(rule)
    return rules


def _stand_ins(before: str, unit: str, after: str, language: str) -> Costs:
    for rule in _rules(language).get(unit, ()):
        if rule.after.match(after) and rule.before.search(before):
            return {other: cost for other, cost in rule.ways.items() if other != unit}
    usual = habits(language).spelling.stand_ins
    others = usual.get(unit, {})
    if unit == unit[0] * 2 and not others:
        return {unit[0]: 0.2} | {other: cost + 0.2 for other, cost in usual.get(unit[0], {}).items()}
    if before and _survives_slip(before, unit, after):
        others = _slips(before[-1], unit, after[:1]) | others
    # A word is known by its first sound.
    return others if before else {other: cost for other, cost in others.items() if cost < 1}


def _survives_slip(before: str, unit: str, after: str) -> bool:
    word = before + unit + after
    if unit in _VOWELS:
        paired = before[-1] in _VOWELS or after[:1] in _VOWELS
        return not paired and len(_CONSONANT.findall(word)) >= 3
    return len(word) >= 5


def _slips(before: str, unit: str, after: str) -> dict[str, float]:
    """The liberties that only a longer word survives: SPLISH for "splash", SPAKLE for "sparkle"."""
    if unit in _VOWELS:
        return {vowel: 1.6 for vowel in "aeiou" if vowel != unit}
    slips = {"n": 1.6} if unit == "m" else {"m": 1.6} if unit == "n" else {}
    crowded = bool((before + after).strip("aeiouy"))
    return slips | {"": 1.7} if len(unit) == 1 and after and crowded else slips
