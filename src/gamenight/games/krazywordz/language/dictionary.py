"""Which words are real, and which mean the same. All words here are in the letters a to z."""

from collections.abc import Container
from functools import cache, lru_cache

from gamenight.games.krazywordz.data import data_file, lines
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold, foldings
from gamenight.games.krazywordz.language.packed_words import PackedWords

# Short words meet by chance in an invented one, so a compound that no list has must be long.
_SHORTEST_COMPOUND = 9
_LONGEST_COMPOUND = 40


def is_real(word: str, language: str = "en") -> bool:
    """Whether one of the language's lists has it."""
    return word in _listed(language) or word in _packed(language)


def is_well_known(word: str, language: str = "en") -> bool:
    """Whether players would take it for a real word. Symbols such as Zn and rare names do not count."""
    if is_real(word, language):
        return word not in _obscure(language)
    return grammar(language).free_compounds and _is_compound(word, language)


def synonyms(word: str, language: str = "en") -> tuple[str, ...]:
    return _synonyms(language).get(word, ())


@lru_cache(maxsize=256)
def _is_compound(word: str, language: str) -> bool:
    """Whether it is a real word after another, or after a compound."""
    if not _SHORTEST_COMPOUND <= len(word) <= _LONGEST_COMPOUND:
        return False
    return any(
        len(first := word[:cut].removesuffix(joint)) > 2
        and (is_real(first, language) or _is_compound(first, language))
        for cut in range(3, len(word) - 2)
        if is_real(word[cut:], language)
        for joint in grammar(language).joints
    )


@cache
def _listed(language: str) -> dict[str, None]:
    names = [name for name in grammar(language).word_lists if not name.endswith(".gz")]
    # The garbage collector walks a set every time, but passes over a dict of plain strings.
    return dict.fromkeys([*(word for name in names for word in lines(name, language)), *_modern(language)])


@cache
def _packed(language: str) -> Container[str]:
    name = next((name for name in grammar(language).word_lists if name.endswith(".gz")), None)
    return PackedWords(data_file(name, language).read_bytes()) if name else ()


@cache
def _obscure(language: str) -> dict[str, None]:
    return dict.fromkeys(set(lines("obscure.txt", language, optional=True)).difference(_modern(language)))


def _modern(language: str) -> list[str]:
    written = " ".join(lines("modern.txt", language, optional=True)).split()
    words = [spelling for word in written for spelling in foldings(word, language)]
    return [*words, *(word + "s" for word in words)]


@cache
def _synonyms(language: str) -> dict[str, tuple[str, ...]]:
    others: dict[str, tuple[str, ...]] = {}
    for group in (fold(line, language).split() for line in lines("synonyms.txt", language, optional=True)):
        for word in group:
            others[word] = (*others.get(word, ()), *(other for other in group if other != word))
    return others
