"""The words that the bots know, and the lists in which they go together. They keep their accents."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from gamenight.games.krazywordz.bots.model_loader import MODEL_LANGUAGE
from gamenight.games.krazywordz.data import cue_lines, lines
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import foldings, written
from gamenight.games.krazywordz.language.phrases import forms, is_small, written_words
from gamenight.games.krazywordz.language.sounds import sound_keys
from gamenight.games.krazywordz.topics.packs import built_in_cues


class CueList(NamedTuple):
    subject: str
    """A built-in topic, or the words that call up a theme or a family."""
    cues: Sequence[str]


class Grades(NamedTuple):
    sure: Sequence[str] = ()
    """Cues that point to the topic by themselves."""
    fair: Sequence[str] = ()
    """Cues that are plain once the topic is known."""


@cache
def topic_cues(language: str) -> Mapping[str, Sequence[str]]:
    return {topic: _tidied(cues, language) for topic, cues in built_in_cues(language).items()}


@lru_cache(maxsize=512)
def graded_cues(topic: str, language: str) -> Grades:
    """A built-in topic's graded cues. A topic or a whole language may do without."""
    _, grades = _graded_lines(language).get(topic, ("", ""))
    return Grades(*(_tidied(tuple(cues.lower().split()), language) for cues in grades.split("|")))


@cache
def lenders(language: str) -> Mapping[str, str]:
    """The built-in topics, by each word that stands for one in other topics."""
    found = _graded_lines(language).items()
    return {word: topic for topic, (words, _) in found for word in written(words, language).split()}


@cache
def _graded_lines(language: str) -> Mapping[str, tuple[str, str]]:
    """Left as text, since a game meets few of the topics."""
    parts = (line.partition("|") for line in lines("graded_cues.txt", language, optional=True))
    return {
        topic.strip(): (words, grades)
        for subject, _, grades in parts
        for topic, _, words in [subject.partition("=")]
        if topic.strip() in topic_cues(language)
    }


def _tidied(cues: Sequence[str], language: str) -> Sequence[str]:
    """With only the language's letters, and the hyphen of an ending: cœur is coeur, and tic-tac is tictac."""
    if not _untidy(language).search(" ".join(cues)):
        return cues
    words = ((cue[0] == "-", "".join(written_words(cue, language))) for cue in cues)
    return tuple("-" * ending + word for ending, word in words if word)


@cache
def _untidy(language: str) -> re.Pattern[str]:
    return re.compile(f"[^a-z{''.join(grammar(language).accents)} -]|-(?<=[^ ]-)|-(?![^ ])")


@cache
def shared_lists(name: str, language: str) -> Sequence[CueList]:
    """The themes or the families, which a language may do without."""
    found = cue_lines(name, language, optional=True)
    return [CueList(written(triggers, language), _tidied(cues, language)) for triggers, cues in found]


@cache
def cue_lists(language: str) -> Sequence[CueList]:
    shared = [*shared_lists("themes.txt", language), *shared_lists("families.txt", language)]
    return tuple(CueList(*pair) for pair in [*topic_cues(language).items(), *shared] if pair[1])


@cache
def lists_by_word(language: str) -> Mapping[str, Sequence[int]]:
    """For each cue and each word of a subject, its places in cue_lists()."""
    places: dict[str, list[int]] = {}
    for place, (subject, cues) in enumerate(cue_lists(language)):
        subjects = (forms(word, language)[-1] for word in meaningful_words(subject, language))
        for word in dict.fromkeys([*cues, *subjects]):
            places.setdefault(word, []).append(place)
    return places


def meaningful_words(text: str, language: str) -> list[str]:
    """The words other than grammar's glue, unless the text has nothing else."""
    words = written_words(text, language)
    return [word for word in words if not is_small(word, language)] or words


def as_listed(word: str, language: str) -> str:
    """The word with the accents that the lists give it, if it came without them."""
    return word if word in lists_by_word(language) else _accented(language).get(word, word)


@cache
def _accented(language: str) -> dict[str, str]:
    words = (word for word in lists_by_word(language) if not word.isascii())
    return {plain: word for word in words for plain in foldings(word, language)}


def is_familiar(word: str, language: str = "en") -> bool:
    """Whether it is in a list written for the game. The common words hold much that is not for children."""
    return word in lists_by_word(language)


@lru_cache(maxsize=65536)
def cue_key(cue: str, language: str) -> str:
    """How the cue usually sounds. The cache has room for the whole vocabulary."""
    return sound_keys(cue, language)[0]


def all_words() -> list[str]:
    """The word model's vocabulary."""
    listed = (
        word for word in lists_by_word(MODEL_LANGUAGE) if len(word) > 2 and word.isascii() and word.isalpha()
    )
    return sorted({*lines("common.txt", MODEL_LANGUAGE), *listed})
