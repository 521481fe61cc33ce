"""What a topic brings to mind: the cues that the bots invent from and guess by."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from gamenight.games.krazywordz.dictionary import synonyms
from gamenight.games.krazywordz.phrases import content_words, forms, halves
from gamenight.games.krazywordz.topics import built_in_cues
from gamenight.games.krazywordz.wordlists import cue_lines

_MOST_CUES = 100
_CLOSEST = 12


class Cue(NamedTuple):
    text: str
    strength: float
    """From 0 to 1: how readily the topic brings it to mind."""
    ending: bool


@lru_cache(maxsize=1024)
def cues_for(topic: str) -> Sequence[Cue]:
    """Strongest first. A topic from outside the pack borrows from the themes and topics with its words."""
    words = content_words(topic)
    strengths: dict[str, float] = {}
    own = _by_words().get(tuple(words), ())
    for cue, strength in _fading(own):
        strengths[cue] = strength
    for cue, strength in _fading(own[:_CLOSEST]):
        for other in synonyms(cue):
            strengths.setdefault(other, 0.7 * strength)
    bases = list(dict.fromkeys(form for word in words for form in (*forms(word), *halves(word))))
    others = list(dict.fromkeys(other for base in bases for other in synonyms(base)))
    borrowed: dict[str, float] = {}
    # Other topics' cues are often beside the point, so they only stand in for a topic that has none.
    for cue, strength in chain(_from_themes(bases, others), () if own else _from_pack(bases, others)):
        # Cues that several sources agree on are the likelier ones.
        borrowed[cue] = 1 - (1 - borrowed.get(cue, 0.0)) * (1 - strength)
    for cue, strength in borrowed.items():
        strengths.setdefault(cue, strength * (0.85 if own else 1.0))
    strongest = sorted(strengths.items(), key=lambda item: -item[1])[:_MOST_CUES]
    return tuple(Cue(cue.lstrip("-"), strength, cue.startswith("-")) for cue, strength in strongest)


def _fading(cues: Sequence[str]) -> Iterator[tuple[str, float]]:
    for place, cue in enumerate(cues):
        if letters := "".join(content_words(cue)):
            yield ("-" + letters, 0.9) if cue.startswith("-") else (letters, max(0.7, 1 - place * 0.015))


def _from_themes(bases: list[str], others: list[str]) -> Iterator[tuple[str, float]]:
    yield from ((word, 0.8) for word in bases)
    yield from ((word, 0.7) for word in others)
    themes = dict.fromkeys(cues for word in bases + others for cues in _themes().get(word, ()))
    for cues in themes:
        yield from ((cue, 0.8 * strength) for cue, strength in _fading(cues))


def _from_pack(bases: list[str], others: list[str]) -> Iterator[tuple[str, float]]:
    for word in bases + others:
        neighbours = _neighbours().get(word, ())
        for cues in neighbours:
            # A word that many topics share says little about any of them.
            share = (0.45 if word in bases else 0.25) / len(neighbours) ** 0.5
            yield from ((cue, share * strength) for cue, strength in _fading(cues))


@cache
def _by_words() -> dict[tuple[str, ...], Sequence[str]]:
    return {tuple(content_words(topic)): cues for topic, cues in built_in_cues().items()}


@cache
def _themes() -> dict[str, list[tuple[str, ...]]]:
    themes: dict[str, list[tuple[str, ...]]] = {}
    for triggers, cues in cue_lines("themes.txt"):
        for word in triggers.split():
            themes.setdefault(word, []).append(cues)
    return themes


@cache
def _neighbours() -> dict[str, list[Sequence[str]]]:
    """The cues of the pack's topics, by each word of the topic and by its first few cues."""
    neighbours: dict[str, list[Sequence[str]]] = {}
    for words, cues in _by_words().items():
        for word in dict.fromkeys([*(forms(word)[-1] for word in words), *cues[:3]]):
            neighbours.setdefault(word, []).append(cues)
    return neighbours
