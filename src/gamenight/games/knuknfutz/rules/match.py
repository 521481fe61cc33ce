"""A match of KnukNFutz: dealing round after round, and keeping the score."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE, Actor, Decision, Entry
from gamenight.engine.phrases import Mistake, phrase
from gamenight.engine.scores import leaders, totals
from gamenight.games.knuknfutz.rules import legality
from gamenight.games.knuknfutz.rules.cards import GRID_SIZE, Card, deck_counts
from gamenight.games.knuknfutz.rules.entries import Deal, KnukNFutzMove, Options, Reshuffle
from gamenight.games.knuknfutz.rules.events import Events
from gamenight.games.knuknfutz.rules.round import Round
from gamenight.games.knuknfutz.rules.scoring import Count, Reason, count_round, reason_for


class KnukNFutz:
    def __init__(self, players: int, options: Options) -> None:
        if options.first >= players:
            raise Mistake(phrase('"first" must be a seat from 0 to {last}.', last=players - 1))
        self.players = players
        self.options = options
        self.cards = deck_counts(options.deck, players)
        self.cards_by_name = {str(card): copies for card, copies in self.cards.items()}
        self.round_count: int = options.rounds or players
        self.round: Round | None = None
        self.counted: Round | None = None  # On show until the next deal.
        self.scores: list[list[int]] = []
        self.reasons: list[Reason] = []
        self.totals = [0] * players
        self.over = False
        self.events = Events()

    def waiting_on(self) -> list[Actor]:
        if self.round is None:
            return [] if self.over else [CHANCE]
        return [CHANCE if self.round.step == "reshuffle" else self.round.turn]

    def decision(self, seat: int) -> Decision | None:
        if self.round is None or self.round.turn != seat or self.round.step == "reshuffle":
            return None
        return Decision(f"{len(self.scores)}.{self.round.turns_left}", self.events.told)

    def legal_moves(self, seat: int) -> list[Entry]:
        if self.round is None or self.round.turn != seat:
            return []
        return legality.legal_moves(self.round)

    def winners(self) -> list[int]:
        return leaders(self.totals, min) if self.over else []

    def check(self, move: KnukNFutzMove) -> None:
        if self.over:
            raise IllegalMove(phrase("The match is over."))
        if self.round is None:
            if not isinstance(move, Deal):
                raise IllegalMove(phrase("The next round has not been dealt yet."))
            if [len(grid) for grid in move.grids] != [GRID_SIZE] * self.players:
                raise IllegalMove(
                    phrase(
                        "A deal has {players} grids of {cards} cards.", players=self.players, cards=GRID_SIZE
                    )
                )
            if wrong := _miscount(chain(*move.grids, [move.discard], move.deck), self.cards):
                raise IllegalMove(
                    phrase(
                        "It must hold exactly the cards of the deck, "
                        "but has {found} of the card {card} instead of {expected}.",
                        **wrong,
                    )
                )
        elif self.round.step == "reshuffle":
            if not isinstance(move, Reshuffle):
                raise IllegalMove(phrase("The deck is empty, and must be reshuffled first."))
            if wrong := _miscount(move.deck, Counter(self.round.discards[:-1])):
                raise IllegalMove(
                    phrase(
                        "It must hold exactly the discards under the top one, "
                        "but has {found} of the card {card} instead of {expected}.",
                        **wrong,
                    )
                )
        elif move.by == CHANCE:
            raise IllegalMove(
                phrase("Nothing is to be shuffled: it is seat {seat}'s turn.", seat=self.round.turn)
            )
        elif reason := legality.objection(self.round, move):
            raise IllegalMove(reason)

    def play(self, move: KnukNFutzMove) -> None:
        if isinstance(move, Deal):
            dealer = (self.options.first + len(self.scores)) % self.players
            self.round, self.counted = Round(move, dealer, self.options.turn_limit, self.events), None
            self.events.recent.clear()
            self.events.tell({"type": "deal", "seat": dealer})
            return
        assert self.round is not None
        if isinstance(move, Reshuffle):
            self.round.reshuffle(move.deck)
            return
        self.round.play(move)
        if self.round.step == "counted":
            self.counted, self.round = self.round, None
            count = self.count(self.counted)
            self.scores.append(count["scores"])
            self.reasons.append(reason_for(count))
            self.totals = totals(self.scores, self.players)
            self.over = len(self.scores) == self.round_count

    def count(self, counted: Round) -> Count:
        grids = [grid.turned_up() for grid in counted.grids]
        return count_round(grids, counted.out, counted.out_called, self.options.ties)


def _miscount(cards: Iterable[Card], expected: Mapping[Card, int]) -> dict[str, str | int] | None:
    found = Counter(cards)
    for card in chain(expected, found):
        if found[card] != expected.get(card, 0):
            return {"card": card, "found": found[card], "expected": expected.get(card, 0)}
    return None
