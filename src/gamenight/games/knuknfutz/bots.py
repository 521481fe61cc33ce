"""The KnukNFutz bot: a sensible player's rules of thumb."""

from collections.abc import Callable
from itertools import combinations
from random import Random
from typing import cast

from gamenight.engine.game import Bot, Entry, View
from gamenight.games.knuknfutz.cards import Card, points
from gamenight.games.knuknfutz.grid import COLUMNS, DOWN, Face, matches
from gamenight.games.knuknfutz.outlook import Outlook
from gamenight.games.knuknfutz.view import KnukNFutzView, Layout

# All in points of count.
_SAFE_LEAD = 5.0  # How far ahead to be before going out, since everyone else has a turn to come.
_GOING_OUT = 3.0  # The worth of ending the round while that far ahead.
_UNDERCUT = 25.0  # The cost of ending it without that lead.
_PROGRESS = 1.0  # The worth of having one face-down card fewer.
_SPITE = 0.5  # How much a victim's loss counts beside one's own gain.

_PATIENCE = 25  # Turns each, after which a round that nobody dares to end is ended anyway.

Choice = tuple[float, Entry]


class NormalBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> Entry:
        seen = cast(KnukNFutzView, view)
        layout = seen["layout"]
        if layout is None or layout["step"] in ("reshuffle", "counted") or layout["turn"] != seen["seat"]:
            raise ValueError("This view's seat has nothing to decide.")
        choices = _Turn(seen, layout).choices()
        best = max(gain for gain, _ in choices)
        entry = self._rng.choice([entry for gain, entry in choices if gain > best - 1e-9])
        if _goes_out(layout, entry.get("slot")) and not layout["called"]:
            entry = {"type": "call"}
        return {"by": layout["turn"], **entry}


def _goes_out(layout: Layout, slot: int | None) -> bool:
    faces = layout["grids"][layout["turn"]]
    return slot is not None and layout["out"] is None and faces[slot] == DOWN and faces.count(DOWN) == 1


class _Turn:
    """Weighs each move by the points of count that it gains."""

    def __init__(self, view: KnukNFutzView, layout: Layout) -> None:
        self.layout = layout
        self.outlook = Outlook(view, layout)
        self.faces = layout["grids"][layout["turn"]]
        self.known: list[Face] = [
            face if peeked is None else peeked
            for face, peeked in zip(self.faces, layout["peeked"], strict=True)
        ]
        self.slots = [slot for slot, face in enumerate(self.faces) if face is not None]
        self.rivals = {seat: grid for seat, grid in enumerate(layout["grids"]) if seat != layout["turn"]}
        fewest_down = min(grid.count(DOWN) for grid in layout["grids"])
        self.chances = 0 if layout["out"] is not None else min(1.5 * fewest_down + 1, 8)
        self.worth = self.outlook.worth(self.known, self.chances)
        self.to_beat = min(self.outlook.worth(grid, 2) for grid in self.rivals.values())
        turns_each = (view["turn_limit"] * len(layout["grids"]) - layout["turns_left"]) / len(layout["grids"])
        self.lead_wanted = _SAFE_LEAD - max(0.0, turns_each - _PATIENCE)

    def choices(self) -> list[Choice]:
        step, held = self.layout["step"], self.layout["held"]
        if step in ("draw", "columns"):
            for column in range(3):
                # A column of zeros goes too: it cannot be stolen from once it is cleared.
                if matches(self.faces, column) and cast(int, self.faces[column]) >= 0:
                    return [(0, {"type": "clear", "column": column})]
            return self._draws() if step == "draw" else [(0, {"type": "keep"})]
        assert held is not None
        assert held["card"] is not None
        return self._uses(held["card"])

    def _draws(self) -> list[Choice]:
        unseen = self.outlook.unseen
        blind = sum(copies * self._best_use(card) for card, copies in unseen.items())
        choices: list[Choice] = [(blind / self.outlook.unseen_total, {"type": "draw", "from": "deck"})]
        if len(self.layout["discards"]) > self.layout["spent"]:
            top = self.layout["discards"][-1]
            choices.append((self._best_use(top), {"type": "draw", "from": "discard"}))
        return choices

    def _best_use(self, card: Card) -> float:
        return max((gain for gain, _ in self._uses(card)), default=0.0)

    def _uses(self, card: Card) -> list[Choice]:
        if isinstance(card, int):
            return [(self._gain(card, slot), {"type": "place", "slot": slot}) for slot in self.slots]
        if card == "steal":
            return self._steals()
        if card == "peek":
            return [
                (0.3 * sum(self.known[slot] == DOWN for slot in slots), {"type": "peek", "column": column})
                for column, slots in enumerate(COLUMNS)
                if any(self.faces[slot] == DOWN for slot in slots)
            ]
        if card == "switch":
            return [self._switch(one, other) for one, other in combinations(self.slots, 2)]
        return []

    def _gain(self, card: Card, slot: int) -> float:
        grid = self.known[:]
        grid[slot] = card
        if _goes_out(self.layout, slot):
            count = self.outlook.worth(grid, 0)
            safe = self.to_beat - count >= self.lead_wanted
            return self.worth - count + (_GOING_OUT if safe else -_UNDERCUT)
        progress = (
            _PROGRESS if self.faces[slot] == DOWN and self.faces.count(DOWN) > 2 and self.chances else 0
        )
        return self.worth - self.outlook.worth(grid, self.chances) + progress

    def _steals(self) -> list[Choice]:
        # One of each card is enough to weigh, taken from the rival who is doing best.
        loot: dict[Card, tuple[int, int]] = {}
        for seat, grid in sorted(self.rivals.items(), key=lambda rival: self.outlook.worth(rival[1], 0)):
            for take, face in enumerate(grid):
                if seat != self.layout["out"] and face is not None and face != DOWN:
                    loot.setdefault(face, (seat, take))
        spite = _SPITE / len(self.rivals)
        return [
            (
                self._gain(card, slot) + spite * (self._points_in(slot) - points(card)),
                {"type": "steal", "victim": victim, "take": take, "slot": slot},
            )
            for card, (victim, take) in loot.items()
            for slot in self.slots
        ]

    def _points_in(self, slot: int) -> float:
        face = self.known[slot]
        return self.outlook.mean if face is None or face == DOWN else points(face)

    def _switch(self, one: int, other: int) -> Choice:
        grid = self.known[:]
        grid[one], grid[other] = grid[other], grid[one]
        return self.worth - self.outlook.worth(grid, self.chances), {"type": "switch", "slots": [one, other]}


BOTS: dict[str, Callable[[Random], Bot]] = {"normal": NormalBot}
