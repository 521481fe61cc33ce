"""Which topic an invented word was made for, judged by the cues that can be heard and seen in it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, log

from gamenight.games.krazywordz.associations import Cue, cues_for
from gamenight.games.krazywordz.phrases import MOST_CHARACTERS, words_of
from gamenight.games.krazywordz.sounds import SOUNDS, SWAP, VOWELS, sound_keys

_MOST_LETTERS = 30

# Evidence is in rough log odds: a shared sound counts for more the rarer it is.
_WORTH = {sound: 1.1 if sound in VOWELS else 1.7 if sound in "lnrst" else 2.1 for sound in SOUNDS}
_WORTH |= dict.fromkeys("cjqx", 2.1)
_GAP = {sound: 0.9 if sound in VOWELS else 1.3 if sound in "hlrwy" else 2.0 for sound in _WORTH}
_AT_THE_START = 1.6
_AT_THE_END = 0.6
_WHOLE_CUE = 1.0
_BY_CHANCE = 5.0


def _agreement(meant: str, heard: str) -> float:
    if meant == heard:
        return _WORTH[meant]
    cost = SWAP.get(meant, {}).get(heard, 1.0)
    return -2.2 if cost == 1 else -0.3 if meant in VOWELS else 0.6 if cost <= 0.3 else 0.0


_AGREEMENT = {meant: {heard: _agreement(meant, heard) for heard in _WORTH} for meant in _WORTH}


def rank_topics(word: str, topics: Sequence[str]) -> list[int]:
    """The indexes of the topics, likeliest first. Equal ones keep their order."""
    fits = [fit(word, cues_for(topic[:MOST_CHARACTERS])) for topic in topics]
    return sorted(range(len(topics)), key=lambda index: -fits[index])


def fit(word: str, cues: Iterable[Cue]) -> float:
    """How strongly the word suggests these cues: about 0 for not at all, and 5 or more for plainly."""
    letters = "".join(words_of(word))[:_MOST_LETTERS]
    if not letters:
        return 0.0
    key = sound_keys(letters)[0]
    # A blend has a cue in each half, so the halves are counted apart and add up.
    front = back = total = 0.0
    for cue in cues:
        evidence, leads = max(_trace(key, sound_keys(cue.text)[0], cue), _trace(letters, cue.text, cue))
        odds = cue.strength**2 * exp(min(evidence, 14) - _BY_CHANCE)
        front, back = (front + odds, back) if leads else (front, back + odds)
        total += cue.strength**2
    # A topic with many cues has many chances of a lucky likeness.
    crowd = max(total, 8.0) / 16
    return log(1 + front / crowd) + log(1 + back / crowd)


def _trace(word: str, text: str, cue: Cue) -> tuple[float, bool]:
    if cue.ending:
        # An ending is a start when both are read backwards.
        return _follow(word[::-1][: len(text) + 1], text[::-1]) + 0.5, False
    best = (0.0, False)
    for start in range(len(word) - 1):
        if _AGREEMENT[text[0]][word[start]] > -0.5:
            evidence = _follow(word[start : start + len(text) + 2], text, start + len(text) + 2 >= len(word))
            best = max(best, (evidence + _AT_THE_START, True) if start == 0 else (evidence, False))
    return best


@lru_cache(maxsize=8192)
def _follow(word: str, text: str, word_ends: bool = False) -> float:
    """The best evidence that the word begins as the text does, allowing for slips and for clipping."""
    unreachable = -99.0
    row = [0.0] + [unreachable] * len(word)
    best = 0.0
    for at, meant in enumerate(text):
        agreement, dropped = _AGREEMENT[meant], _GAP[meant]
        above, row = row, [unreachable]
        for column, heard in enumerate(word):
            together = above[column] + agreement[heard]
            row.append(max(together, above[column + 1] - dropped, row[-1] - _GAP[heard]))
        peak = max(*row, row[-1] + _AT_THE_END * word_ends)
        best = max(best, peak + _WHOLE_CUE if at == len(text) - 1 else peak - 0.2 * (len(text) - at - 1))
        if peak < -1:
            break
    return best
