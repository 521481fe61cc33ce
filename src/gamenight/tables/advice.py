"""What the referee and the game's hints have to say to one seat. Both run off the event loop."""

import random
from functools import partial

from gamenight.engine.game import Entry
from gamenight.engine.hosting import Objection, Tip
from gamenight.tables import deciding
from gamenight.tables.changes import Played
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import Member, TableState
from gamenight.tables.workers import Queue


async def judge(state: TableState, member: Member, move: Entry, prompt: str | None, queue: Queue) -> Played:
    """The move as a change, if the rules and the referee both allow it."""
    played = deciding.play(state, member, move, prompt)
    objection = await _referee(state, played.entry, queue)
    if objection and objection.binding:
        raise Refusal("referee", objection.reason)
    return played


async def preview(state: TableState, member: Member, move: Entry, queue: Queue) -> Objection | None:
    try:
        played = deciding.play(state, member, move, state.prompt(state.seat_of(member)))
    except Refusal as refusal:
        return Objection(refusal.message, binding=True)
    return await _referee(state, played.entry, queue)


async def hint(state: TableState, member: Member, queue: Queue) -> Tip:
    seat = state.seat_of(member)
    if state.match is None or state.prompt(seat) is None:
        raise Refusal("not_your_turn", "You have nothing to decide just now.")
    tip = await queue.run(
        partial(state.game.hosting.hint, state.match.view(seat), state.house(), random.Random())
    )
    if tip is None:
        raise Refusal("no_hint", "This table gives no hints for that.")
    return tip


async def _referee(state: TableState, entry: Entry, queue: Queue) -> Objection | None:
    referee = state.game.hosting.objection
    if referee is None or state.match is None:
        return None
    return await queue.run(partial(referee, state.match.view(entry["by"]), entry, state.house()))
