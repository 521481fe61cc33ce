"""Moves in words."""

from collections.abc import Sequence

from gamenight.engine.game import Entry
from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.knuknfutz.bots.afterstates import Way
from gamenight.games.knuknfutz.bots.codes import STEAL, SWITCH
from gamenight.games.knuknfutz.bots.position import Position
from gamenight.games.knuknfutz.rules.grid import COLUMNS, DOWN, Face

_NAMES: dict[Face, Phrase] = {
    DOWN: phrase("face-down card"),
    "steal": phrase("Steal card"),
    "lose_turn": phrase("Lose Turn card"),
    "peek": phrase("Peek card"),
    "switch": phrase("Switch card"),
}
_PLACES = (
    phrase("top left"), phrase("top middle"), phrase("top right"),
    phrase("middle left"), phrase("centre"), phrase("middle right"),
    phrase("bottom left"), phrase("bottom middle"), phrase("bottom right"),
)  # fmt: skip
_PEEKS = (
    phrase("Peek at the left column"),
    phrase("Peek at the middle column"),
    phrase("Peek at the right column"),
)
_IN_COLUMN = (phrase("in the left column"), phrase("in the middle column"), phrase("in the right column"))


def name(face: Face) -> str | Phrase:
    return _NAMES.get(face) or str(face).replace("-", "−")


def percent(chance: float) -> Phrase:
    if chance < 0.01:
        return phrase("under 1%")
    return phrase("over 99%") if chance > 0.99 else phrase("{number}%", number=round(100 * chance))


def slots_of(move: Entry) -> list[int]:
    if "column" in move:
        return list(COLUMNS[move["column"]])
    return [move["slot"]] if "slot" in move else list(move.get("slots", []))


def _card_at(position: Position, seat: int, slot: int) -> Phrase:
    return phrase("{card} ({place})", card=name(position.layout["grids"][seat][slot]), place=_PLACES[slot])


def describe(position: Position, move: Entry, players: Sequence[str]) -> Phrase:
    """No two moves that are open at once get the same words."""
    own = [_card_at(position, position.seat, slot) for slot in slots_of(move)]
    match move["type"]:
        case "draw" if move["from"] == "deck":
            return phrase("Draw from the deck")
        case "draw":
            return phrase("Take the {card} from the pile", card=name(position.layout["discards"][-1]))
        case "place":
            return phrase("Put the {card} on your {own}", card=name(position.held), own=own[0])
        case "steal":
            loot = _card_at(position, move["victim"], move["take"])
            return phrase(
                "Steal {victim}’s {loot} for your {own}",
                victim=players[move["victim"]],
                loot=loot,
                own=own[0],
            )
        case "switch":
            return phrase("Switch your {own} with your {other}", own=own[0], other=own[1])
        case "peek":
            return _PEEKS[int(move["column"])]
    column = move["column"]
    return phrase("Clear the {card}s {where}", card=name(position.own[column]), where=_IN_COLUMN[column])


def describe_keeping(position: Position, column: int) -> Phrase:
    return phrase("Keep the {card}s {where}", card=name(position.own[column]), where=_IN_COLUMN[column])


def describe_taking(position: Position, way: Way, players: Sequence[str]) -> tuple[Phrase, list[int]]:
    """Taking the discard and using it this way, and the slots that it names."""
    code, _, slot, other, victim = way
    if (code > STEAL and code != SWITCH) or slot < 0:
        return describe(position, {"type": "draw", "from": "discard"}, players), []
    card, own = name(position.layout["discards"][-1]), _card_at(position, position.seat, slot)
    if code < STEAL:
        return phrase("Take the {card} from the pile, and put it on your {own}", card=card, own=own), [slot]
    if code == STEAL:
        return phrase(
            "Take the Steal card from the pile, and steal {victim}’s {loot} for your {own}",
            victim=players[victim],
            loot=_card_at(position, victim, other),
            own=own,
        ), [slot]
    return phrase(
        "Take the Switch card from the pile, and switch your {own} with your {other}",
        own=own,
        other=_card_at(position, position.seat, other),
    ), [slot, other]
