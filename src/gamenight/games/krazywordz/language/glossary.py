"""Everyday words in every language. Each glossary.txt translates from English, which links them all."""

from functools import cache
from typing import NamedTuple

from gamenight.games.krazywordz.data import LANGUAGES, lines
from gamenight.games.krazywordz.language.letters import fold, written
from gamenight.games.krazywordz.language.phrases import bases, halves

LINK = "en"


class Word(NamedTuple):
    text: str
    language: str


def translations(word: str, language: str) -> list[Word]:
    """What a word, or else its base form or the halves that it is made of, is in the other languages."""
    meanings = _meanings(word, language) or [
        meaning for half in _halves(word, language) for meaning in _meanings(half, language)
    ]
    return [
        Word(text, other)
        for english in dict.fromkeys(meanings)
        for other in LANGUAGES
        if other != language
        for text in ([english] if other == LINK else _from_english(other).get(english, "").split())
    ]


def _meanings(word: str, language: str) -> list[str]:
    known = _to_english(language)
    found = [
        known[base] for form in (word, *bases(word, language)) if (base := fold(form, language)) in known
    ]
    return " ".join(found[:2]).split()


def _halves(word: str, language: str) -> list[str]:
    return next(filter(None, (halves(form, language) for form in (word, *bases(word, language)))), [])


@cache
def _from_english(language: str) -> dict[str, str]:
    entries = (line.partition("=") for line in lines("glossary.txt", language, optional=True))
    return {fold(english.strip()): written(words, language).replace("-", "") for english, _, words in entries}


@cache
def _to_english(language: str) -> dict[str, str]:
    if language == LINK:
        return {english: english for other in LANGUAGES for english in _from_english(other)}
    meanings: dict[str, str] = {}
    for english, words in _from_english(language).items():
        for word in fold(words, language).split():
            meanings[word] = f"{meanings.get(word, '')} {english}"
    return meanings
