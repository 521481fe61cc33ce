"""Which moves the player on turn may make, and why the others are refused."""

from itertools import combinations

from gamenight.engine.game import Entry
from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.knuknfutz.rules.entries import (
    Call,
    Clear,
    Draw,
    Keep,
    Peek,
    Place,
    PlayerMove,
    Steal,
    Switch,
)
from gamenight.games.knuknfutz.rules.grid import matches
from gamenight.games.knuknfutz.rules.round import Round, Step

_STEPS_FOR: dict[type, tuple[Step, ...]] = {
    Draw: ("draw",),
    Place: ("place",),
    Call: ("draw", "place", "steal"),
    Clear: ("draw", "columns"),
    Keep: ("columns",),
    Steal: ("steal",),
    Peek: ("peek",),
    Switch: ("switch",),
}
_DUE = {
    "draw": phrase("Take a card from the deck or the discard pile first."),
    "place": phrase("You must put the card that you drew into your grid."),
    "steal": phrase("You must follow your steal card."),
    "peek": phrase("You must follow your peek card."),
    "switch": phrase("You must follow your switch card."),
    "columns": phrase("Clear or keep your matching column first."),
}
_CLEARED = phrase("That slot was cleared, and is out of play for the round.")


def legal_moves(current: Round) -> list[Entry]:
    by, grid = current.turn, current.grid
    moves: list[Entry] = []
    match current.step:
        case "draw":
            moves.append({"by": by, "type": "draw", "from": "deck"})
            if current.can_take_discard():
                moves.append({"by": by, "type": "draw", "from": "discard"})
        case "place":
            moves = [{"by": by, "type": "place", "slot": slot} for slot in grid.slots()]
        case "steal":
            slots = grid.slots()
            moves = [
                {"by": by, "type": "steal", "victim": victim, "take": take, "slot": slot}
                for victim, take in current.loot()
                for slot in slots
            ]
        case "peek":
            moves = [{"by": by, "type": "peek", "column": c} for c in range(3) if grid.face_down(c)]
        case "switch":
            moves = [
                {"by": by, "type": "switch", "slots": list(two)} for two in combinations(grid.slots(), 2)
            ]
        case "columns":
            moves.append({"by": by, "type": "keep"})
    if current.step in _STEPS_FOR[Clear]:
        for column in grid.matching_columns():
            moves.append({"by": by, "type": "clear", "column": column})
    if current.can_call():
        moves.append({"by": by, "type": "call"})
    return moves


def objection(current: Round, move: PlayerMove) -> Phrase | None:
    """Why the rules refuse this move, if they do."""
    if move.by != current.turn:
        return phrase("It is seat {seat}'s turn.", seat=current.turn)
    if isinstance(move, Call) and current.out is not None:
        return phrase("Nobody calls in the last lap: somebody has gone out already.")
    if current.step not in _STEPS_FOR[type(move)]:
        return _DUE[current.step]
    faces = current.grid.faces
    match move:
        case Draw():
            if move.source == "discard" and not current.can_take_discard():
                return phrase("That word card has been followed already, so it cannot be taken.")
        case Place():
            return _CLEARED if faces[move.slot] is None else None
        case Steal() if faces[move.slot] is None:
            return _CLEARED
        case Steal() if (move.victim, move.take) not in current.loot():
            return phrase("You can steal only a face-up card, from another player who has not gone out.")
        case Call() if not current.can_call():
            return phrase("You can call once in your turn, when you have one face-down card left.")
        case Clear() if not matches(faces, move.column):
            return phrase("Only three face-up number cards of one value in a column can be cleared.")
        case Peek() if not current.grid.face_down(move.column):
            return phrase("That column has no face-down card to peek at.")
        case Switch() if move.slots[0] >= move.slots[1]:
            return phrase("A switch names two different slots, the lower one first.")
        case Switch() if any(faces[slot] is None for slot in move.slots):
            return _CLEARED
    return None
