"""The words that a topic puts out of bounds: its own, their synonyms, and their translations."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.language.dictionary import is_well_known, synonyms
from gamenight.games.krazywordz.language.glossary import LINK, Word, translations
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold, foldings
from gamenight.games.krazywordz.language.phrases import forms, halves, is_small, words_of, written_words
from gamenight.games.krazywordz.language.sounds import sound_keys, spelled_out, ways_to_hear, ways_to_say
from gamenight.games.krazywordz.topics.packs import versions


class Part(NamedTuple):
    """A meaningful word, with what gives it away to the eye and to the ear."""

    word: str
    language: str
    spellings: tuple[str, ...]
    keys: tuple[str, ...]
    half_keys: tuple[str, ...] = ()


class Run(NamedTuple):
    """Neighbouring words, which could be abbreviated together."""

    words: tuple[str, ...]
    keys: tuple[str, ...]
    initials: str


class Protected(NamedTuple):
    parts: tuple[Part, ...]
    runs: tuple[Run, ...]
    synonyms: tuple[tuple[str, Part], ...]
    """Each with the word of the topic that it stands for."""
    translations: tuple[Part, ...]


@lru_cache(maxsize=512)
def protected(topic: str, language: str) -> Protected:
    """The topic is a built-in one's text in any language, or a player's own. The language is the table's."""
    texts = versions(topic)
    typed_in = _language_of(topic, language, texts)
    shown = {language: texts[language], typed_in: topic} if texts else {typed_in: topic}
    parts = [
        _part(word, _is_acronym(word.text, text))
        for code, text in shown.items()
        for word in _words(text, code)
    ]

    foreign = [word for code, text in texts.items() if code not in shown for word in _words(text, code)]
    sources = _words(texts[LINK], LINK) if texts else []
    sources += [Word(part.word, part.language) for part in parts]
    foreign += [Word(half, code) for text, code in foreign for half in halves(forms(text, code)[-1], code)]
    foreign += [other for word in dict.fromkeys(sources) for other in translations(*word)]
    said = {Word(part.word, part.language) for part in parts}
    return Protected(
        parts=tuple(dict.fromkeys(parts)),
        runs=tuple(run for code, text in shown.items() for run in _runs(text, code)),
        synonyms=tuple(dict.fromkeys((part.word, other) for part in parts for other in _synonyms(part))),
        translations=tuple(
            _translation(word, language) for word in dict.fromkeys(foreign) if word not in said
        ),
    )


def _language_of(topic: str, table: str, texts: Mapping[str, str]) -> str:
    """The language that most of the topic's words belong to. The table's takes a tie."""
    choices = dict.fromkeys((table, *LANGUAGES))
    if texts:
        return next((code for code in choices if texts[code].casefold() == topic.casefold()), table)

    def belonging(code: str) -> float:
        words = words_of(topic, code)
        return sum(
            1.5 if is_small(word, code) else 1 + len(translations(word, code)[:1]) / 2
            for word in words
            if len(word) > 1 and (is_small(word, code) or is_well_known(word, code))
        )

    return max(choices, key=belonging)


def _words(text: str, language: str) -> list[Word]:
    words = written_words(text, language)
    meaningful = [word for word in words if not is_small(word, language)] or words
    return [Word(word, language) for word in dict.fromkeys(meaningful)]


def _is_acronym(word: str, text: str) -> bool:
    return (
        len(word) <= 4
        and word.isascii()
        and (not re.search("[aeiouy]", word) or word.upper() in re.split(r"\W", text))
    )


@lru_cache(maxsize=2048)
def _part(word: Word, is_acronym: bool) -> Part:
    text, language = word
    inflections = forms(text, language)
    compound = halves(inflections[-1], language)
    if grammar(language).free_compounds:
        compound = compound or halves(text, language)
        # Lippenstiftfarbe has three.
        compound += [part for half in compound if len(half) > 8 for part in halves(half, language)]
    keys = [key for form in inflections for key in _ways_to_say(form, language)]
    keys += [spelled_out(text, language)] if is_acronym else []
    return Part(
        text,
        language,
        spellings=tuple(way for form in (*inflections, *compound) for way in foldings(form, language)),
        keys=tuple(dict.fromkeys(keys)),
        half_keys=tuple(key for half in compound for key in _ways_to_say(half, language)),
    )


def _ways_to_say(word: str, language: str) -> tuple[str, ...]:
    """A word that was borrowed, as "Computer" was, may keep its sound."""
    lenders = [code for code in grammar(language).borrows_from if len(word) > 3 and is_well_known(word, code)]
    return tuple(key for code in (language, *lenders) for key in ways_to_hear(word, code, language))


@lru_cache(maxsize=4096)
def _translation(word: Word, table: str) -> Part:
    text, language = word
    inflections = forms(text, language)
    spellings = (way for form in inflections for way in foldings(form, language))
    keys = (key for form in inflections for key in ways_to_hear(form, language, table))
    return Part(text, language, tuple(spellings), tuple(dict.fromkeys(keys)))


def _synonyms(part: Part) -> Iterator[Part]:
    for form in forms(part.word, part.language):
        for other in synonyms(fold(form, part.language), part.language):
            yield Part(other, part.language, (other,), ways_to_say(other, part.language))


def _runs(text: str, language: str) -> list[Run]:
    """With and without the topic's small words."""
    every = words_of(text, language)
    meaningful = [word for word in every if not is_small(word, language)] or every
    runs = []
    for words, shortest in ((meaningful, 2), (every, 3)):
        for start in range(len(words)):
            ends = range(start + shortest, min(len(words), start + 9) + 1)
            runs += [tuple(words[start:end]) for end in ends]
    return [
        Run(run, tuple(sound_keys(word, language)[0] for word in run), "".join(word[0] for word in run))
        for run in dict.fromkeys(runs)
    ]
