"""Sixes, the smallest game that has chance, a secret and a choice. Copy it to start a real one.

Everybody rolls a die in secret, and in turn keeps it or flips it over. The highest die wins.
"""

from typing import Annotated, Literal, TypedDict

import msgspec
from msgspec import Meta

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE, Decision, Game, Move
from gamenight.engine.scores import leaders


class Options(msgspec.Struct, forbid_unknown_fields=True):
    pass


class Roll(Move, tag="roll"):
    by: Literal["chance"]
    dice: list[Annotated[int, Meta(ge=1, le=6)]]


class Settle(Move, tag="settle"):
    by: int
    flip: bool


class SixesView(TypedDict):
    seat: int | None
    round: int
    dice: list[int | None]


class Sixes:
    def __init__(self, players, options):
        self.players, self.dice, self.turn, self.scores = players, [], 0, []

    def waiting_on(self):
        return [] if self.scores else [self.turn] if self.dice else [CHANCE]

    def decision(self, seat):
        return Decision(str(seat)) if self.waiting_on() == [seat] else None

    def legal_moves(self, seat):
        return [{"by": seat, "type": "settle", "flip": flip} for flip in (False, True) if self.decision(seat)]

    def check(self, move):
        if [move.by] != self.waiting_on():
            raise IllegalMove("That is not due now.")
        if isinstance(move, Roll) and len(move.dice) != self.players:
            raise IllegalMove("A roll has one die for each seat.")

    def play(self, move):
        if isinstance(move, Roll):
            self.dice = list(move.dice)
            return
        if move.flip:
            self.dice[move.by] = 7 - self.dice[move.by]
        self.turn += 1
        if self.turn == self.players:
            self.scores.append(list(self.dice))

    def winners(self):
        return leaders(self.dice, max) if self.scores else []


def roll(rules, rng, house):
    return {"by": CHANCE, "type": "roll", "dice": [rng.randint(1, 6) for _ in range(rules.players)]}


def view(rules, seat):
    dice = [die if rules.scores or owner == seat else None for owner, die in enumerate(rules.dice)]
    return {"seat": seat, "round": 1 if dice else 0, "dice": dice}


class Flipper:
    def __init__(self, rng):
        pass

    def choose(self, view):
        return {"by": view["seat"], "type": "settle", "flip": view["dice"][view["seat"]] < 4}


SIXES = Game(
    name="sixes",
    title="Sixes",
    players=range(2, 5),
    options_shape=Options,
    move_shape=Roll | Settle,
    view_shape=SixesView,
    start=Sixes,
    chance=roll,
    view=view,
    bots={"normal": Flipper},
)
