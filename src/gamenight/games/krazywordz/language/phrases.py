"""Takes a topic's text apart into the words that carry its meaning."""

import re
from functools import cache

from gamenight.games.krazywordz.language.dictionary import is_real
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold, foldings, written

# Far beyond any topic that fits a card. It bounds the time that a check takes.
MOST_CHARACTERS = 300


def written_words(text: str, language: str = "en") -> list[str]:
    """The words in lower case, with the language's own accents, and with small numbers spelled out."""
    rules = grammar(language)
    plain = re.sub(rules.dropped, "", written(text.strip()[:MOST_CHARACTERS], language))
    tokens = re.findall(f"[a-z{''.join(rules.accents)}]+|[0-9]+", plain)
    return [word for word in (_numbers(language).get(token, token) for token in tokens) if word.isalpha()]


def words_of(text: str, language: str = "en") -> list[str]:
    """The words in the letters a to z."""
    return [fold(word, language) for word in written_words(text, language)]


def content_words(text: str, language: str = "en") -> list[str]:
    """The words other than grammar's glue, in the letters a to z, unless the text has nothing else."""
    words = words_of(text, language)
    return [word for word in words if not is_small(word, language)] or words


def is_small(word: str, language: str = "en") -> bool:
    return len(word) < 2 or fold(word, language) in _small_words(language)


def forms(word: str, language: str = "en") -> list[str]:
    """The word, then the real word that it is an inflection of, if any: napping, nap."""
    return [word, *bases(word, language)[:1]]


def bases(word: str, language: str = "en") -> list[str]:
    """The real words that it could be an inflection of, likeliest first."""
    rules = grammar(language)
    found = []
    for ending, replacement, fewest in rules.endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem + replacement) < fewest:
            continue
        # A single letter after its like, as in "boss", is no ending.
        if not replacement and ending == stem[-1]:
            continue
        if ending != "s" and not replacement and stem[-1] == stem[-2] and stem[-1] in rules.doubled:
            found.append(stem[:-1])
        found.append(stem + replacement)
    # An inflection may bring an accent, as in Frösche.
    found = [way for base in found for way in (base, foldings(base, language)[-1])]
    real = {fold(base, language): base for base in reversed(found)}
    return [
        base
        for base in dict.fromkeys(found)
        if real[plain := fold(base, language)] == base and is_real(plain, language)
    ]


def halves(word: str, language: str = "en") -> list[str]:
    """The two words of a compound such as toothpaste, or none."""
    rules = grammar(language)
    fewest = 3 if rules.free_compounds and len(word) > 5 else 4
    splits = [
        [first, word[cut:]]
        for cut in range(len(word) - fewest, fewest - 1, -1)
        if is_real(fold(word[cut:], language), language)
        for joint in rules.joints
        if word.endswith(joint, 0, cut)
        and len(first := word[: cut - len(joint)]) >= fewest
        and is_real(fold(first, language), language)
    ]
    # Aftershave is not "afters have", and three letters are a word by chance more often than four.
    return min(splits, key=lambda split: (min(map(len, split)) < 4, split[0][-1] == "s"), default=[])


@cache
def _small_words(language: str) -> frozenset[str]:
    return frozenset(fold(grammar(language).small_words, language).split())


@cache
def _numbers(language: str) -> dict[str, str]:
    names = written(grammar(language).numbers, language).split()
    return {str(number): name for number, name in enumerate(names)}
