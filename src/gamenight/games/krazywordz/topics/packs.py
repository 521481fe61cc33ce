"""The built-in packs of topics, and the cue words that come with them.

A topic is known by its English text. Another language's files are read when they are first needed.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from gamenight.engine.phrases import Mistake, Phrase, phrase
from gamenight.games.krazywordz.data import LANGUAGES, cue_lines
from gamenight.games.krazywordz.rules.match import topic_key

PACKS: Mapping[str, Phrase] = {
    "plain": phrase("Plain and simple"),
    "classic": phrase("Classic"),
    "kids": phrase("Little ones"),
    "holidays": phrase("Holidays and birthdays"),
    "food": phrase("Food and drink"),
    "fantasy": phrase("Magic and monsters"),
    "space": phrase("Space and science"),
    "everyday": phrase("Work and everyday life"),
}
"""The title of each pack, by the name of its file in data/LANGUAGE/packs/."""


class _Card(NamedTuple):
    text: str
    cues: Sequence[str]


def check_packs(packs: Sequence[str]) -> None:
    for pack in packs:
        if pack not in PACKS:
            raise Mistake(
                phrase(
                    "there is no pack {name}; the packs are {packs}",
                    name=f"{pack!r:.40}",
                    packs=", ".join(PACKS),
                )
            )


def pack_topics(pack: str, language: str = "en") -> Sequence[str]:
    """They are in the same order in every language."""
    return tuple(card.text for card in _cards(pack, language).values())


@cache
def pack_cues(pack: str, language: str = "en") -> Mapping[str, Sequence[str]]:
    """Each topic's cues, strongest first. Those that start with a hyphen are typical endings."""
    return MappingProxyType(dict(_cards(pack, language).values()))


@cache
def built_in_cues(language: str = "en") -> Mapping[str, Sequence[str]]:
    return MappingProxyType(
        {topic: cues for pack in PACKS for topic, cues in pack_cues(pack, language).items()}
    )


def versions(topic: str) -> Mapping[str, str]:
    """A built-in topic's text by language, given its text in any of them. Empty for a player's own."""
    english = _original(topic_key(topic))
    return {language: _texts(language)[english] for language in LANGUAGES} if english else {}


def translations(source: str, target: str) -> Mapping[str, str]:
    """Each built-in topic's text in one language, by its text in another."""
    return {text: _texts(target)[english] for english, text in _texts(source).items()}


def when_last_seen(shown: Sequence[str], language: str) -> dict[str, int]:
    """Each topic's last place among those shown, by its key. A built-in one counts in whatever language."""
    places = {}
    for place, key in enumerate(map(topic_key, shown)):
        places[key] = place
        if key not in _originals(language) and (english := _original(key)):
            places[topic_key(_texts(language)[english])] = place
    return places


def _original(key: str) -> str | None:
    return next((_originals(language)[key] for language in LANGUAGES if key in _originals(language)), None)


@cache
def _cards(pack: str, language: str) -> dict[str, _Card]:
    """By English text. A topic that the language lacks stays English."""
    name = f"packs/{pack}.txt"
    if language == "en":
        return {topic: _Card(topic, cues) for topic, cues in cue_lines(name)}
    translated = {}
    with suppress(FileNotFoundError):
        for subject, cues in cue_lines(name, language):
            english, _, text = map(str.strip, subject.partition("="))
            if text:
                translated[english] = _Card(text, cues)
    return {english: translated.get(english, card) for english, card in _cards(pack, "en").items()}


@cache
def _texts(language: str) -> dict[str, str]:
    return {english: card.text for pack in PACKS for english, card in _cards(pack, language).items()}


@cache
def _originals(language: str) -> dict[str, str]:
    return {topic_key(text): english for english, text in _texts(language).items()}
