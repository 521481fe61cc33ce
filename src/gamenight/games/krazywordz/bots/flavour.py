"""Whether a word has the look of a topic's cues, as TZAKIS looks Greek, even if it holds none of them."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import log

from gamenight.games.krazywordz.bots.cue_lists import topic_cues
from gamenight.games.krazywordz.language.letters import fold

# What runs of one, two and three letters count for. A rack that spells no cue still has some of its letters.
_WORTH = (0.45, 0.18, 0.27)
# The share of a word's letters that owe nothing to its topic.
_FILLER = 0.5
# Added to the share of each run, for each of its letters, so that one rare run decides nothing.
_SMOOTHING = 1e-4
# A handful of cues has no look of its own, so they are mixed with this many ordinary letters.
_PADDING = 300


def sample(cues: Iterable[str]) -> str:
    """Cues in the letters a to z as one text, in which a space marks each start and end."""
    return f" {' '.join(cues)} "


def flavour(letters: str, text: str, language: str) -> float:
    """Rough log odds that the letters come from the sample's topic. It is below 0 if they look unlike it."""
    size, odds = len(text) + _PADDING, 0.0
    for run, usual in _runs(letters, language):
        share, least = (text.count(run) + _PADDING * usual) / size, _SMOOTHING * len(run)
        odds += _WORTH[len(run) - 1] * log(_FILLER + (1 - _FILLER) * (share + least) / (usual + least))
    return odds


@lru_cache(maxsize=256)
def _runs(letters: str, language: str) -> list[tuple[str, float]]:
    word = f" {letters} "
    runs = (word[at : at + size] for size in (1, 2, 3) for at in range(len(word) - size + 1))
    return [(run, _usual_share(run, language)) for run in runs if run.strip()]


@lru_cache(maxsize=16384)
def _usual_share(run: str, language: str) -> float:
    text = _usual_cues(language)
    return text.count(run) / len(text)


@cache
def _usual_cues(language: str) -> str:
    """Every third topic's cues tell what is usual, and are quicker to search."""
    text = sample(" ".join(cues) for cues in [*topic_cues(language).values()][::3]).replace("-", "")
    for letter in set(text):
        if not letter.isascii():
            text = text.replace(letter, fold(letter, language))
    return text
