"""What a seat may know of a KnukNFutz match, built field by field, and the open view of replays."""

from collections.abc import Callable
from typing import Any, Literal, NotRequired, TypedDict

from gamenight.games.knuknfutz.rules.cards import GRID_SIZE, Card
from gamenight.games.knuknfutz.rules.entries import Source, Ties
from gamenight.games.knuknfutz.rules.events import Event
from gamenight.games.knuknfutz.rules.grid import DOWN, Face
from gamenight.games.knuknfutz.rules.match import KnukNFutz
from gamenight.games.knuknfutz.rules.round import Round, Step
from gamenight.games.knuknfutz.rules.scoring import Count, Reason, reason_for


class Held(TypedDict):
    source: Source
    card: Card | None
    """Null when only its holder has seen it."""


class Layout(TypedDict):
    """The cards on the table. Between rounds it is the last round as it ended."""

    step: Step
    dealer: int
    turn: int
    next: int
    """The same as `turn` when this is the last turn of the last lap."""
    direction: int
    grids: list[list[Face]]
    showing: list[int]
    """What each grid's face-up cards would come to at the count."""
    kept: list[int]
    """The matching columns that the player on turn has chosen to keep before."""
    peeked: list[Card | None]
    """This seat's face-down cards that it has looked at, by slot."""
    deck_size: int
    discards: list[Card]
    """The pile from the bottom up. The first `spent` of them cannot be taken."""
    spent: int
    cleared: list[Card]
    held: Held | None
    called: bool
    out: int | None
    last_lap: list[int]
    """The seats that are still owed their last turn."""
    turns_taken: int
    turns_left: int
    """Until the turn limit."""


class KnukNFutzView(TypedDict):
    game: Literal["knuknfutz"]
    seat: int | None
    phase: Literal["deal", "play", "over"]
    round: int
    rounds: int
    ties: Ties
    turn_limit: int
    cards: dict[str, int]
    """How many of each card the whole deck has."""
    layout: Layout | None
    events: list[Event]
    since: NotRequired[list[Event]]
    """For the seat that is about to draw: what the others have done since its last turn."""
    count: Count | None
    """The count of the round that has just ended, until the next deal."""
    scores: list[list[int]]
    reasons: list[Reason]
    """One for each row of `scores`."""
    totals: list[int]
    winners: list[int]


_copy: Callable[[Any], Any] = dict.copy


def view(match: KnukNFutz, seat: int | None) -> KnukNFutzView:
    return _public(match) if seat is None else personalise(match, _public(match), seat)


def personalise(match: KnukNFutz, public: KnukNFutzView, seat: int) -> KnukNFutzView:
    """What everybody knows, and this seat's own secrets."""
    own = public.copy()
    own["seat"] = seat
    if (current := match.round or match.counted) and (layout := public["layout"]):
        layout = own["layout"] = layout.copy()
        layout["peeked"] = current.grids[seat].peeked[:]
        if current.held_from and seat == current.turn:
            layout["held"] = {"source": current.held_from, "card": current.held}
        elif seat == current.turn and current.step == "draw":
            own["since"] = match.events.since_last_turn(seat)
    return own


def _public(match: KnukNFutz) -> KnukNFutzView:
    on_show = match.round or match.counted
    return {
        "game": "knuknfutz",
        "seat": None,
        "phase": "play" if match.round else "over" if match.over else "deal",
        "round": len(match.scores) + (match.round is not None),
        "rounds": match.round_count,
        "ties": match.options.ties,
        "turn_limit": match.options.turn_limit,
        "cards": match.cards_by_name.copy(),
        "layout": _layout(on_show) if on_show else None,
        "events": list(map(_copy, match.events.recent)),
        "count": match.count(match.counted) if match.counted else None,
        "scores": list(map(list.copy, match.scores)),
        "reasons": list(map(reason_for, match.reasons)),
        "totals": match.totals[:],
        "winners": match.winners(),
    }


def _layout(current: Round) -> Layout:
    held: Held | None = None
    if current.held_from:
        held = {"source": current.held_from, "card": current.held if current.held_is_public() else None}
    return {
        "step": current.step,
        "dealer": current.dealer,
        "turn": current.turn,
        "next": current.next_seat(),
        "direction": current.direction,
        "grids": [grid.faces[:] for grid in current.grids],
        "showing": current.showing[:],
        "kept": list(current.grid.kept),
        "peeked": [None] * GRID_SIZE,
        "deck_size": len(current.deck),
        "discards": current.discards[:],
        "spent": current.spent,
        "cleared": current.cleared[:],
        "held": held,
        "called": current.called,
        "out": current.out,
        "last_lap": list(current.last_lap),
        "turns_taken": current.turns_allowed - current.turns_left,
        "turns_left": max(current.turns_left, 0),
    }


class Hidden(TypedDict):
    """The cards that a spectator sees only the backs of."""

    grids: list[list[Card | None]]
    held: Card | None
    deck_top: Card | None


class OpenView(KnukNFutzView):
    hidden: Hidden | None


def lay_open(match: KnukNFutz) -> OpenView:
    """Everything shown, for replays."""
    on_show = match.round or match.counted
    return {**view(match, None), "hidden": _hidden(on_show) if on_show else None}


def _hidden(current: Round) -> Hidden:
    return {
        "grids": [
            [card if face == DOWN else None for card, face in zip(grid.cards, grid.faces, strict=True)]
            for grid in current.grids
        ],
        "held": None if current.held_is_public() else current.held,
        "deck_top": current.deck[-1] if current.deck else None,
    }
