"""Turns accented text into the letters that tiles have."""

import unicodedata
from functools import cache

from gamenight.games.krazywordz.language.grammar import grammar

_UNDECOMPOSED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "’": "'"})


def written(text: str, language: str = "en") -> str:
    """The text in lower case, with only those accents that bear on its sound in this language."""
    if text.isascii():
        return text.lower()
    kept = grammar(language).accents
    return "".join(c if c in kept else _bare(c) for c in unicodedata.normalize("NFC", text).lower())


def fold(text: str, language: str = "en") -> str:
    """The text in lower case and without accents, as it is usually laid with tiles: Käse, kaese."""
    return text.lower() if text.isascii() else written(text, language).translate(_foldings(language)[0])


def foldings(word: str, language: str = "en") -> list[str]:
    """Each way to lay the word with tiles: kaese, kase."""
    if word.isascii():
        return [word.lower()]
    return list(dict.fromkeys(map(written(word, language).translate, _foldings(language))))


def _bare(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).casefold().translate(_UNDECOMPOSED)
    return "".join(c for c in parts if not unicodedata.combining(c))


@cache
def _foldings(language: str) -> list[dict[int, str]]:
    accents = grammar(language).accents
    return [{ord(letter): ways[way] for letter, ways in accents.items()} for way in (0, -1)]
