"""The rules of Krazy Wordz. They check tiles, never the dictionary: that is the referee's job."""

from collections.abc import Container, Mapping, Sequence
from typing import Literal

import msgspec

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE, Actor, Decision, Entry
from gamenight.engine.phrases import Mistake, phrase
from gamenight.engine.scores import leaders, totals
from gamenight.games.krazywordz.rules import tiles
from gamenight.games.krazywordz.rules.entries import (
    Deal,
    Foul,
    Guess,
    KrazyWordzMove,
    Layout,
    Options,
    Reveal,
    Unfoul,
    Word,
)

Phase = Literal["deal", "word", "layout", "guess", "reveal", "over"]

_NOW = {
    "deal": phrase("The next round has not been dealt yet."),
    "word": phrase("Words are still being made."),
    "layout": phrase("The topics have not been laid out yet."),
    "guess": phrase("Guesses are still being made."),
    "reveal": phrase("All guesses are in, and the words are being revealed."),
    "over": phrase("The match is over."),
}


def numbers_on_show(players: int) -> int:
    return max(6, players + 1)


def topic_key(topic: str) -> str:
    """Topics that differ only in letter case or spacing are the same topic."""
    return " ".join(topic.casefold().split())


def score_words(players: int, right: Mapping[int, Sequence[int]], fouls: Container[int]) -> list[int]:
    """The points by seat, given who guessed each maker's word. A foul earns nobody anything."""
    points = [0] * players
    for maker, guessers in right.items():
        if maker not in fouls:
            for guesser in guessers:
                points[guesser] += 1
                points[maker] += 1
    return points


class Round(msgspec.Struct, gc=False):
    """A match keeps every round, so they hold tuples, which the garbage collector soon passes over."""

    starter: int
    topics: tuple[str, ...]
    racks: tuple[str, ...]
    words: dict[int, str] = {}
    sayings: dict[int, str] = {}
    layout: tuple[str, ...] = ()
    guesses: dict[int, tuple[int | None, ...]] = {}
    revealed: tuple[int, ...] = ()
    fouls: tuple[int, ...] = ()

    def number_of(self, seat: int) -> int:
        return self.layout.index(self.topics[seat]) + 1

    def next_maker(self) -> int:
        return (self.starter + len(self.revealed)) % len(self.topics)

    def right_guessers(self, maker: int) -> list[int]:
        number = self.number_of(maker)
        return [seat for seat in range(len(self.topics)) if self.guesses[seat][maker] == number]

    def points(self) -> list[int]:
        """What the words revealed so far have earned each seat."""
        right = {maker: self.right_guessers(maker) for maker in self.revealed}
        return score_words(len(self.topics), right, self.fouls)


class KrazyWordz:
    def __init__(self, players: int, options: Options) -> None:
        if options.first >= players:
            raise Mistake(phrase('"first" must be a seat from 0 to {last}.', last=players - 1))
        self.players = players
        self.options = options
        self.phase: Phase = "deal"
        self.rounds: list[Round] = []
        self.scores: list[list[int]] = []
        self.used_topics: set[str] = set()

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    def waiting_on(self) -> list[Actor]:
        match self.phase:
            case "deal" | "layout":
                return [CHANCE]
            case "word":
                return [seat for seat in range(self.players) if seat not in self.round.words]
            case "guess":
                return [seat for seat in range(self.players) if seat not in self.round.guesses]
            case "reveal":
                return [self.round.next_maker()]
            case "over":
                return []

    def decision(self, seat: int) -> Decision | None:
        # A guess can be changed, so it stays open for those who are no longer waited on.
        if self.phase == "guess" or seat in self.waiting_on():
            return Decision(f"{len(self.rounds)}.{self.phase}")
        return None

    def legal_moves(self, seat: int) -> list[Entry]:
        if self.phase == "reveal" and seat == self.round.next_maker():
            return [{"by": seat, "type": "reveal"}]
        return []

    def winners(self) -> list[int]:
        return leaders(totals(self.scores, self.players), max) if self.phase == "over" else []

    def check(self, move: KrazyWordzMove) -> None:
        if not isinstance(move, Foul | Unfoul) and move.__struct_config__.tag != self.phase:
            raise IllegalMove(_NOW[self.phase])
        match move:
            case Deal():
                if len(move.topics) != self.players or len(move.racks) != self.players:
                    raise IllegalMove(
                        phrase(
                            "A deal has one topic and one rack for each of {seats} seats.", seats=self.players
                        )
                    )
                self._check_unused(move.topics)
                tiles.check_racks(move.racks, self.options.language)
            case Word():
                if move.by in self.round.words:
                    raise IllegalMove(phrase("Your word is in, and a word is final."))
                tiles.check_spelling(move.word, self.round.racks[move.by])
            case Layout():
                self._check_layout(move.topics)
            case Guess():
                self._check_guess(move)
            case Reveal():
                if move.by != self.round.next_maker():
                    raise IllegalMove(
                        phrase("The word that is up is seat {seat}'s.", seat=self.round.next_maker())
                    )
            case Foul() | Unfoul():
                self._check_foul(move)

    def play(self, move: KrazyWordzMove) -> None:
        match move:
            case Deal():
                starter = (self.options.first + len(self.rounds)) % self.players
                self.rounds.append(Round(starter, tuple(move.topics), tuple(move.racks)))
                self.used_topics.update(map(topic_key, move.topics))
                self.phase = "word"
            case Word():
                self.round.words[move.by] = tiles.tidy(move.word)
                if move.say:
                    self.round.sayings[move.by] = move.say
                if len(self.round.words) == self.players:
                    self.phase = "layout"
            case Layout():
                self.round.layout = tuple(move.topics)
                self.used_topics.update(map(topic_key, move.topics))
                self.phase = "guess"
            case Guess():
                self.round.guesses[move.by] = tuple(move.numbers)
                if len(self.round.guesses) == self.players:
                    self.phase = "reveal"
            case Reveal():
                self.round.revealed += (move.by,)
                if len(self.round.revealed) == self.players:
                    self.scores.append(self.round.points())
                    self.phase = "over" if len(self.scores) == self.options.rounds else "deal"
            case Foul() | Unfoul():
                others = tuple(maker for maker in self.round.fouls if maker != move.maker)
                self.round.fouls = (*others, move.maker) if isinstance(move, Foul) else others
                if self.phase != "reveal":
                    self.scores[-1] = self.round.points()

    def _check_unused(self, topics: Sequence[str]) -> None:
        seen = set(self.used_topics)
        for topic in topics:
            key = topic_key(topic)
            if not key:
                raise IllegalMove(phrase("A topic cannot be blank."))
            if key in seen:
                raise IllegalMove(
                    phrase("The topic {topic} would come up twice in this game.", topic=f"{topic!r:.80}")
                )
            seen.add(key)

    def _check_layout(self, topics: Sequence[str]) -> None:
        on_show = numbers_on_show(self.players)
        if len(topics) != on_show:
            raise IllegalMove(
                phrase(
                    "{players} players need {needed} topics on show, not {given}.",
                    players=self.players,
                    needed=on_show,
                    given=len(topics),
                )
            )
        for secret in self.round.topics:
            if topics.count(secret) != 1:
                raise IllegalMove(
                    phrase(
                        "A layout must hold the secret topic {topic} once, as it was dealt.",
                        topic=f"{secret!r:.80}",
                    )
                )
        self._check_unused([topic for topic in topics if topic not in self.round.topics])

    def _check_foul(self, move: Foul | Unfoul) -> None:
        if not self.rounds or move.maker not in self.round.revealed:
            raise IllegalMove(phrase("A foul can be called on a word from its reveal until the next deal."))
        if isinstance(move, Foul) and move.maker in self.round.fouls:
            raise IllegalMove(phrase("That word is a foul already."))
        if isinstance(move, Unfoul) and move.maker not in self.round.fouls:
            raise IllegalMove(phrase("That word is not a foul."))
        if move.maker == move.by:
            raise IllegalMove(phrase("A foul is for the other players to call."))

    def _check_guess(self, move: Guess) -> None:
        cards = [number for number in move.numbers if number is not None]
        if len(move.numbers) != self.players or len(cards) != self.players - 1:
            raise IllegalMove(
                phrase("Put one guess card on every other player's word, and none on your own.")
            )
        if move.numbers[move.by] is not None:
            raise IllegalMove(phrase("You cannot guess your own word."))
        if any(not 1 <= number <= len(self.round.layout) for number in cards):
            raise IllegalMove(phrase("The numbers on show are 1 to {last}.", last=len(self.round.layout)))
        if self.round.number_of(move.by) in cards:
            raise IllegalMove(phrase("The card with your own topic's number lies under your board."))
        if len(set(cards)) != len(cards):
            raise IllegalMove(phrase("Each guess card can be used only once."))
