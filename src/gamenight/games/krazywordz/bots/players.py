"""Krazy Wordz players that work from a view alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from random import Random

from gamenight.engine.game import Bot, Entry, View
from gamenight.games.krazywordz.bots.associations import cues_for
from gamenight.games.krazywordz.bots.guesser import Recollection, gist
from gamenight.games.krazywordz.bots.inventor import coin, could_have_invented


@dataclass(frozen=True)
class Wits:
    """How well a bot guesses. Every level invents alike, so that each gives the people a fair clue."""

    recall: float
    """The chance that a cue comes to mind in a round."""
    conviction: float
    """The most that any likeness counts for, however plain it is."""
    doubt: float
    """The spread of the hunch that is added to each pairing of word and topic."""


# Bots invent from the cues that they guess by, so they would mostly score off each other.
# This is the chance that one looks away from a word that it could have invented itself.
_TACT = 0.4

LEVELS = {
    "easy": Wits(recall=0.4, conviction=2.5, doubt=1.1),
    "normal": Wits(recall=0.7, conviction=3.5, doubt=0.6),
    "expert": Wits(recall=1.0, conviction=8.0, doubt=0.02),
}


class WordBot:
    def __init__(self, wits: Wits, rng: Random) -> None:
        self._wits = wits
        self._rng = rng
        self._parts: tuple[str, ...] = ()

    def explain(self) -> list[str]:
        """The cues and affixes of the word that it has just chosen. Empty after any other choice."""
        return list(self._parts)

    def choose(self, view: View) -> Entry:
        self._parts = ()
        seat, phase, secrets = view["seat"], view["phase"], view["secrets"]
        # A view from before tables had a language is English.
        language = view.get("language", "en")
        if seat is None:
            raise ValueError("A spectator has nothing to decide.")
        if phase == "word" and view["words"][seat] is None:
            coinage = coin(secrets["topic"], secrets["rack"], self._rng, language)
            self._parts = coinage.parts
            return {"by": seat, "type": "word", "word": coinage.word}
        if phase == "guess":
            return {"by": seat, "type": "guess", "numbers": self._guess(view, language)}
        if phase == "reveal" and view["up"]["maker"] == seat:
            return {"by": seat, "type": "reveal"}
        raise ValueError(f"Seat {seat} has nothing to decide now.")

    def _guess(self, view: View, language: str) -> list[int | None]:
        cards = [
            number for number in range(1, len(view["topics"]) + 1) if number != view["secrets"]["number"]
        ]
        topics = [view["topics"][number - 1] for number in cards]
        recalled = [self._recall(topic, language) for topic in topics]
        words = [word for seat, word in enumerate(view["words"]) if seat != view["seat"]]
        fits = [self._read(word, topics, recalled, language) for word in words]
        numbers: list[int | None] = [cards[column] for column in best_assignment(fits)]
        numbers.insert(view["seat"], None)
        return numbers

    def _recall(self, topic: str, language: str) -> Recollection:
        cues, random, recall = cues_for(topic, language), self._rng.random, self._wits.recall
        return Recollection(cues, [random() < recall for _ in cues], language)

    def _read(self, word: str, topics: list[str], recalled: list[Recollection], language: str) -> list[float]:
        wits, rng = self._wits, self._rng
        fits = [
            cues.fit(word) + wits.recall * gist(word, topic, language)
            for topic, cues in zip(topics, recalled, strict=True)
        ]
        if rng.random() < _TACT and could_have_invented(word, topics[fits.index(max(fits))], language):
            fits = [0.0] * len(fits)
        return [min(likeness, wits.conviction) + rng.gauss(0, wits.doubt) for likeness in fits]


def best_assignment(fits: Sequence[Sequence[float]]) -> tuple[int, ...]:
    """A different column for each row, with the largest sum. The largest table has only 5,040 ways."""
    ways = permutations(range(len(fits[0])), len(fits))
    return max(ways, key=lambda way: sum([fits[row][column] for row, column in enumerate(way)]))


BOTS: Mapping[str, Callable[[Random], Bot]] = {name: partial(WordBot, wits) for name, wits in LEVELS.items()}
