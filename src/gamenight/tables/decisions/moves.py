"""Whether a move is allowed: first by the rules, and then by the game's referee."""

from functools import partial
from typing import NamedTuple

from gamenight.common.names import is_showable
from gamenight.common.refusal import Refusal
from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import Entry, Move
from gamenight.engine.hosting import Objection
from gamenight.engine.phrases import as_phrase, phrase
from gamenight.tables.state.changes import Played
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState
from gamenight.workers.queues import Queue


class LegalMove(NamedTuple):
    """The change to store, and what the rules made of it, so that it is parsed and checked only once."""

    played: Played
    move: Move


async def decide_move(
    state: TableState, member: Member, entry: Entry, prompt: str | None, referee: Queue
) -> LegalMove:
    legal = _check_rules(state, member, entry, prompt)
    objection = await _ask_referee(state, legal.played.entry, referee)
    if objection and objection.binding:
        raise Refusal("referee", as_phrase(objection.reason))
    return legal


async def preview_move(state: TableState, member: Member, entry: Entry, referee: Queue) -> Objection | None:
    try:
        legal = _check_rules(state, member, entry, state.prompt(state.seat_of(member)))
    except Refusal as refusal:
        return Objection(refusal.reason, binding=True)
    return await _ask_referee(state, legal.played.entry, referee)


def _check_rules(state: TableState, member: Member, entry: Entry, prompt: str | None) -> LegalMove:
    seat = state.seat_of(member)
    if state.match is None:
        raise Refusal("not_started", phrase("The game has not started."))
    if seat is None:
        raise Refusal("not_seated", phrase("You are watching this game."))
    if state.paused:
        raise Refusal("paused", phrase("The host has paused the game."))
    entry = {"by": seat, **entry}
    if entry["by"] != seat:
        raise Refusal(
            "wrong_seat", phrase("You can move only for your own seat, which is {seat}.", seat=seat)
        )
    if (due := state.prompt(seat)) is None:
        raise Refusal("not_your_turn", phrase("It is not your turn."))
    if prompt != due:
        raise Refusal("stale_prompt", phrase("The game has moved on since that choice."))
    try:
        move = state.match.check(entry)
    except IllegalMove as error:
        raise Refusal("illegal_move", error.reason) from None
    if entry["type"] in state.game.hosting.by_motion:
        raise Refusal("illegal_move", phrase("That takes a vote of the table."))
    # The rules take any text, so that old records open. A table passes on only what can be shown.
    unfit = {field: text for field, text in entry.items() if isinstance(text, str) and not is_showable(text)}
    if unfit:
        entry |= {field: _on_one_line(text) for field, text in unfit.items()}
        move = state.match.check(entry)
    return LegalMove(Played(entry), move)


def _on_one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line or not is_showable(line):
        raise Refusal(
            "illegal_move",
            phrase("What you typed has characters that cannot be shown. Type it more plainly."),
        )
    return line


async def _ask_referee(state: TableState, entry: Entry, queue: Queue) -> Objection | None:
    objection = state.game.hosting.objection
    if objection is None or state.match is None:
        return None
    return await queue.run(partial(objection, state.match.view(entry["by"]), entry, state.house()))
