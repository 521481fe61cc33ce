"""Which words are real, and which mean the same. All words here are in the letters a to z."""

from functools import cache

from gamenight.games.krazywordz.data import lines
from gamenight.games.krazywordz.language.letters import fold


def is_real(word: str, language: str = "en") -> bool:
    return word in _words(language)


def is_well_known(word: str, language: str = "en") -> bool:
    """Whether players would take it for a real word. Symbols such as Zn and rare names do not count."""
    return is_real(word, language) and word not in _obscure(language)


def synonyms(word: str, language: str = "en") -> tuple[str, ...]:
    return _synonyms(language).get(word, ())


@cache
def _words(language: str) -> dict[str, None]:
    # The garbage collector walks a set every time, but passes over a dict of plain strings.
    return dict.fromkeys([*lines("scowl.txt", language, optional=True), *_modern(language)])


@cache
def _obscure(language: str) -> dict[str, None]:
    return dict.fromkeys(set(lines("obscure.txt", language, optional=True)).difference(_modern(language)))


def _modern(language: str) -> list[str]:
    words = fold(" ".join(lines("modern.txt", language, optional=True)), language).split()
    return [*words, *(word + "s" for word in words)]


@cache
def _synonyms(language: str) -> dict[str, tuple[str, ...]]:
    others: dict[str, tuple[str, ...]] = {}
    for group in (fold(line, language).split() for line in lines("synonyms.txt", language, optional=True)):
        for word in group:
            others[word] = (*others.get(word, ()), *(other for other in group if other != word))
    return others
