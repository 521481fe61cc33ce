"""What the crowd has guessed and voted in one match, and the points that it comes to."""

from collections import Counter
from collections.abc import Mapping

from gamenight.engine.crowd import Answer
from gamenight.tables.state.changes import Guess

Split = list[dict[int, int] | None]
"""For each part of a question whose answer is out, how many chose each number."""


class Guesses:
    def __init__(self) -> None:
        self.round = 0
        self.by_name: dict[str, dict[int, Guess]] = {}
        """The latest round's, by the question's name and then by member."""
        self.splits: dict[str, Split] = {}
        self.points: dict[int, int] = {}
        """For everybody who has guessed."""
        self.ranking: list[int] = []
        self.votes: Counter[str] = Counter()
        self.taps: Counter[tuple[int, int | None]] = Counter()
        """By member and round, with None for votes."""
        self._places: dict[int, int] = {}
        self._answers: dict[str, Answer] = {}
        self._earned: dict[str, dict[int, int]] = {}

    def to(self, round_number: int, name: str) -> dict[int, Guess]:
        return self.by_name.get(name, {}) if round_number == self.round else {}

    def place_of(self, member_id: int) -> int:
        return self._places.get(self.points.get(member_id, 0), len(self.ranking) + 1)

    def add(self, guess: Guess) -> None:
        if guess.round != self.round:
            self.round = guess.round
            self.by_name, self.splits, self._answers, self._earned = {}, {}, {}, {}
            self.taps.clear()
        self.by_name.setdefault(guess.question, {})[guess.member] = guess
        self.points.setdefault(guess.member, 0)
        self.taps[guess.member, guess.round] += 1

    def score(self, answers: Mapping[tuple[int, str], Answer]) -> None:
        """An answer can change, as when a word is voted a foul, and is then scored again."""
        for (round_number, name), answer in answers.items():
            if (guesses := self.to(round_number, name)) and answer != self._answers.get(name):
                self._answers[name] = answer
                self._pay(name, {member: _earned(guess, answer) for member, guess in guesses.items()})
                self.splits[name] = [
                    None if right is None else _split(guesses, part) for part, right in enumerate(answer)
                ]

    def forget(self, member_id: int) -> None:
        if self.points.pop(member_id, None) is not None:
            for name, guesses in self.by_name.items():
                guesses.pop(member_id, None)
                self._earned.get(name, {}).pop(member_id, None)
            self._rank()

    def _pay(self, name: str, earned: dict[int, int]) -> None:
        before, self._earned[name] = self._earned.get(name, {}), earned
        for member, points in earned.items():
            self.points[member] += points - before.get(member, 0)
        self._rank()

    def _rank(self) -> None:
        points = self.points
        self.ranking = sorted(filter(points.get, points), key=points.__getitem__, reverse=True)
        self._places = {}
        for place, member in enumerate(self.ranking, 1):
            self._places.setdefault(points[member], place)


def _earned(guess: Guess, answer: Answer) -> int:
    return guess.worth * sum(
        number in (right or ()) for number, right in zip(guess.numbers, answer, strict=True)
    )


def _split(guesses: Mapping[int, Guess], part: int) -> dict[int, int]:
    return dict(Counter(number for guess in guesses.values() if (number := guess.numbers[part]) is not None))
