"""Which topic an invented word was made for, judged by the cues that can be heard and seen in it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from math import exp, log

from gamenight.games.krazywordz.bots.associations import Cue, cues_for, model_for
from gamenight.games.krazywordz.bots.cue_lists import cue_key
from gamenight.games.krazywordz.bots.flavour import flavour, sample
from gamenight.games.krazywordz.language.grammar import grammar
from gamenight.games.krazywordz.language.letters import fold
from gamenight.games.krazywordz.language.phrases import words_of
from gamenight.games.krazywordz.language.sounds import SOUNDS, SWAP, VOWELS, sound_keys

_MOST_LETTERS = 30

# Evidence is in rough log odds: a shared sound counts for more the rarer it is.
_WORTH = {sound: 1.1 if sound in VOWELS else 1.7 if sound in "lnrst" else 2.1 for sound in SOUNDS}
_WORTH |= dict.fromkeys("cjqx", 2.1)
_GAP = {sound: 0.9 if sound in VOWELS else 1.3 if sound in "hlrwy" else 2.0 for sound in _WORTH}
_AT_THE_START = 1.6
_AT_THE_END = 0.6
_WHOLE_CUE = 1.0
_BY_CHANCE = 3.6
# There are many places after the start of a word, and each may be like a cue by luck.
_BY_CHANCE_INSIDE = 6.0
# The share of its lead that evidence loses when only the sound or only the spelling gives it.
_UNCONFIRMED = 0.2
# A cue's first three letters, exactly as it is spelled, catch the eye.
_OPENING = 1.3
# How fast the odds grow with the evidence.
_STEEPNESS = 0.95
# Cues this strong give a topic its flavour.
_TYPICAL = 0.7
_GIST = 4.0
_UNREACHABLE = -99.0

# The evidence for a cue, and whether it is at the start of the word.
_Trace = tuple[float, bool]
_NO_TRACE = (0.0, False)


def _agreement(meant: str, heard: str) -> float:
    if meant == heard:
        return _WORTH[meant]
    cost = SWAP.get(meant, {}).get(heard, 1.0)
    return -2.2 if cost == 1 else -0.3 if meant in VOWELS else 0.6 if cost <= 0.3 else 0.0


_AGREEMENT = {meant: {heard: _agreement(meant, heard) for heard in _WORTH} for meant in _WORTH}
# By what is heard: the sounds that a cue may start with, and those that count in its favour.
_MAY_START = {heard: [meant for meant in _WORTH if _AGREEMENT[meant][heard] > -0.5] for heard in _WORTH}
_AGREES = {heard: [meant for meant in _WORTH if _AGREEMENT[meant][heard] > 0] for heard in _WORTH}


def rank_topics(word: str, topics: Sequence[str], language: str = "en") -> list[int]:
    """The indexes of the topics, likeliest first. Equal ones keep their order."""
    grammar(language)  # Refuses an unknown one.
    fits = [
        Recollection(cues_for(topic, language), None, language).fit(word) + gist(word, topic, language)
        for topic in topics
    ]
    return sorted(range(len(topics)), key=lambda index: -fits[index])


class Recollection:
    """A topic's cues, of which a player has thought of those marked as recalled, or else of all."""

    def __init__(
        self, cues: Sequence[Cue], recalled: Sequence[bool] | None = None, language: str = "en"
    ) -> None:
        self._index = _index(tuple(cues), language)
        self._recalled = recalled or [True] * len(cues)
        # A topic with many cues has many chances of a lucky likeness.
        self._crowd = max(sum(compress(self._index.weights, self._recalled)), 8.0) / 16
        self._sample = sample(compress(self._index.typical, self._recalled))

    def fit(self, word: str) -> float:
        """How well the word fits the cues: about 0 or less for not at all, and 5 or more for plainly."""
        language = self._index.language
        letters = _letters(word, language)
        # A blend has a cue in each half, so the halves are counted apart and add up.
        return flavour(letters, self._sample, language) + sum(
            log(1 + sum([odds for place, odds in half.items() if self._recalled[place]]) / self._crowd)
            for half in _odds(letters, self._index)
        )


def gist(word: str, topic: str, language: str = "en") -> float:
    """What the model makes of the word as a whole, on the scale of fit(). It is 0 where no model is used."""
    model, letters = model_for(topic, language), _letters(word, language)
    return _GIST * model.likeness(letters, " ".join(words_of(topic, language))) if model and letters else 0.0


def _letters(word: str, language: str) -> str:
    plain = word.isascii() and word.isalpha()
    return (word.lower() if plain else "".join(words_of(word, language)))[:_MOST_LETTERS]


class _Index:
    """A topic's cues by their spelling and by their sound."""

    def __init__(self, cues: Sequence[Cue], language: str) -> None:
        self.language = language
        self.weights = [cue.weight for cue in cues]
        endings = {place for place, cue in enumerate(cues) if cue.ending}
        self.texts = [fold(cue.text, language) for cue in cues]
        # The cues come strongest first, so these keep their places.
        self.typical = self.texts[: sum(cue.strength >= _TYPICAL for cue in cues)]
        self.spelled = _Texts(self.texts, endings)
        self.said = _Texts([cue_key(cue.text, language) for cue in cues], endings)


_index = lru_cache(maxsize=512)(_Index)


@lru_cache(maxsize=2048)
def _odds(letters: str, index: _Index) -> tuple[dict[int, float], dict[int, float]]:
    """The odds from each cue found at the word's front, and at its back. A table's bots share them."""
    front: dict[int, float] = {}
    back: dict[int, float] = {}
    if letters:
        heard, seen = index.said.traces(sound_keys(letters, index.language)[0]), index.spelled.traces(letters)
        for place in sorted(heard.keys() | seen.keys()):
            one, other = heard.get(place, _NO_TRACE), seen.get(place, _NO_TRACE)
            (more, leads), (less, _) = (one, other) if one > other else (other, one)
            evidence = min(more - _UNCONFIRMED * (more - less), 14)
            opening = index.texts[place][:3]
            evidence += _OPENING * (letters.startswith(opening) if leads else opening in letters)
            half, luck = (front, _BY_CHANCE) if leads else (back, _BY_CHANCE_INSIDE)
            half[place] = index.weights[place] * exp(_STEEPNESS * (evidence - luck))
    return front, back


class _Texts:
    """Cues in letters or in sounds, filed by how they open, so that few have to be compared with a word."""

    def __init__(self, texts: list[str], endings: set[int]) -> None:
        self._texts = texts
        # An ending may be wholly silent.
        self._endings = tuple(place for place in endings if texts[place])
        # Each is a set of places, as the bits of a number.
        first, following = dict.fromkeys(_WORTH, 0), dict.fromkeys(_WORTH, 0)
        for place, text in enumerate(texts):
            if len(text) > 1 and place not in endings:
                bit = 1 << place
                first[text[0]] |= bit
                following[text[1]] |= bit
                following[text[:3][-1]] |= bit
        self._starting = _by_heard(first, _MAY_START)
        self._agreeing = _by_heard(following, _AGREES)

    def traces(self, word: str) -> dict[int, _Trace]:
        """The best trace of each cue that the word has any of, by the cue's place."""
        traces = {}
        for place in self._endings if word else ():
            # An ending is a start when both are read backwards.
            text = self._texts[place]
            hopeless = _AGREEMENT[text[-1]][word[-1]] < -1
            evidence = 0.0 if hopeless else _follow(word[::-1][: len(text) + 1], text[::-1], False)
            traces[place] = (evidence + 0.5, False)
        for start in range(len(word) - 1):
            rest, bonus = word[start:], 0.0 if start else _AT_THE_START
            for place in self._candidates(rest):
                text = self._texts[place]
                reach = len(text) + 2
                trace = (_follow(rest[:reach], text, reach >= len(rest)) + bonus, not start)
                if trace > traces.get(place, _NO_TRACE):
                    traces[place] = trace
        return traces

    def _candidates(self, word: str) -> Iterator[int]:
        """The cues whose first sound may be the word's, and of which one of the next two agrees."""
        places = self._starting[word[0]] & (self._agreeing[word[1]] | self._agreeing[word[:3][-1]])
        while places:
            place = places.bit_length() - 1
            places ^= 1 << place
            yield place


def _by_heard(by_meant: dict[str, int], alike: dict[str, list[str]]) -> dict[str, int]:
    places = dict.fromkeys(alike, 0)
    for heard, sounds in alike.items():
        for meant in sounds:
            places[heard] |= by_meant[meant]
    return places


@lru_cache(maxsize=1024)
def _follow(word: str, text: str, word_ends: bool) -> float:
    """The best evidence that the word begins as the text does, allowing for slips and for clipping."""
    # row[n] is the best evidence that the word's first n + 1 sounds are the text so far.
    row = [_UNREACHABLE] * len(word)
    best, corner, to_come = 0.0, 0.0, len(text)
    for meant in text:
        agreement, dropped = _AGREEMENT[meant], _GAP[meant]
        cell = peak = _UNREACHABLE
        # This loop is most of a guess, and max() would double its time.
        for column, heard in enumerate(word):
            cell -= _GAP[heard]
            if (together := corner + agreement[heard]) > cell:
                cell = together
            corner = row[column]
            if corner - dropped > cell:
                cell = corner - dropped
            if cell > peak:
                peak = cell
            row[column] = cell
        if word_ends and cell + _AT_THE_END > peak:
            peak = cell + _AT_THE_END
        corner, to_come = _UNREACHABLE, to_come - 1
        if (evidence := peak - 0.2 * to_come if to_come else peak + _WHOLE_CUE) > best:
            best = evidence
        if peak < -1:
            break
    return best
