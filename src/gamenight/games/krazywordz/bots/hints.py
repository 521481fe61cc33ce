"""The cues that are worth building a word on, and how surely each leads back to its topic."""

from collections.abc import Sequence
from functools import lru_cache
from math import log1p

import msgspec

from gamenight.games.krazywordz.bots.associations import Cue, built_in, cues_for, lenders_to
from gamenight.games.krazywordz.bots.cue_lists import graded_cues, is_familiar, topic_cues

# What the head of each list is worth, fitted as docs/word-bots.md tells. A pack's cue adds to its grade.
_SURE = 4.6
_FAIR = 3.1
_IN_PACK = 2.0
_FADE = 0.52
# What a cue loses by being lent to another topic.
_LENT = 1.2
_MOST_BORROWED = 240
_USUAL = 8
_FAINTEST = 0.58


class Hint(msgspec.Struct, frozen=True, gc=False):
    text: str
    worth: float
    """From 0 for a loose link to the topic, to 7 for the first thing that anybody would think of."""
    ending: bool


def hints_for(topic: str, language: str = "en") -> tuple[Hint, ...]:
    known = built_in(topic, language)
    if graded_cues(known, language).sure:
        return _graded(known, language)
    return _borrowed(known, tuple(lenders_to(topic, language)), tuple(cues_for(topic, language)), language)


@lru_cache(maxsize=512)
def _graded(topic: str, language: str) -> tuple[Hint, ...]:
    return _as_hints(_worths(topic, language))


@lru_cache(maxsize=512)
def _borrowed(topic: str, lenders: Sequence[str], cues: Sequence[Cue], language: str) -> tuple[Hint, ...]:
    """For a topic without graded cues. The strengths of one that has only weak cues are scaled up."""
    familiar = [cue for cue in cues if cue.ending or is_familiar(cue.text, language)][:_MOST_BORROWED]
    usual = max(familiar[: _USUAL + 1][-1].strength, 0.6) / 0.9 if familiar else 1.0
    worths = {
        "-" * cue.ending + cue.text: 9 * min(strength, 1.0) - 5.2
        for cue in familiar
        if (strength := cue.strength / usual) > _FAINTEST
    }
    for lender in lenders:
        for cue, worth in _worths(lender, language).items():
            worths[cue] = max(worth - _LENT, worths.get(cue, -_LENT))
    own = _fading(topic_cues(language).get(topic, ()), _SURE + 1)
    return _as_hints(worths | own)


def _worths(topic: str, language: str) -> dict[str, float]:
    sure, fair = graded_cues(topic, language)
    worths = _fading(fair, _FAIR) | _fading(sure, _SURE)
    for cue, worth in _fading(topic_cues(language)[topic], _IN_PACK).items():
        worths[cue] = worths.get(cue, 0.0) + worth
    return worths


def _fading(cues: Sequence[str], best: float) -> dict[str, float]:
    return {cue: best - _FADE * log1p(place) for place, cue in enumerate(cues)}


def _as_hints(worths: dict[str, float]) -> tuple[Hint, ...]:
    return tuple(Hint(cue.lstrip("-"), worth, cue[0] == "-") for cue, worth in worths.items())
