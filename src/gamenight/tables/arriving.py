"""Coming to a table without a connection: for a seat, for the crowd, or on another device."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gamenight.common.names import clean_name
from gamenight.common.refusal import Refusal
from gamenight.common.tokens import new_token, token_hash
from gamenight.engine.phrases import phrase
from gamenight.tables.decisions import filtering, joining, seating
from gamenight.tables.decisions.joining import Arrival
from gamenight.tables.state.changes import Change, Moved
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState
from gamenight.tables.table import Table


class Newcomer(NamedTuple):
    typed_name: str
    key: str | None
    browser: str | None
    appeal: bool
    beside: str | None = None


async def sit(table: Table, newcomer: Newcomer, *, wait: bool, reclaim: bool) -> tuple[Member, str]:
    return await _admit(table, newcomer, partial(joining.sit, wait=wait, reclaim=reclaim))


async def join_crowd(table: Table, newcomer: Newcomer) -> tuple[Member, str]:
    return await _admit(table, newcomer, joining.join_crowd)


async def _admit(
    table: Table, newcomer: Newcomer, decide: Callable[[TableState, Arrival], Change]
) -> tuple[Member, str]:
    state = table.state
    name, token = clean_name(newcomer.typed_name), new_token(state.code, newcomer.key)
    # Mixed with the code, so that what is stored does not link one table's guests to another's.
    browser = token_hash(state.code + newcomer.browser) if newcomer.browser else None

    def arrive() -> Change | None:
        if table.holder_of(token):
            return None
        sharer = table.holder_of(newcomer.beside)
        beside = sharer.id if sharer else None
        return decide(state, Arrival(name, token_hash(token), browser, beside, rude, newcomer.appeal))

    async with table.crowd_turn:
        rude = await filtering.objects_to_name(state, name, table.services.workers.referee)
        await table.make(arrive)
    return table.require_holder(token), token


async def grant(table: Table, token: str) -> Member:
    """The server's owner hands this device the seat that it has asked for."""

    def hand_over() -> Change | None:
        claimant = table.require_holder(token)
        return None if claimant.wants is None else seating.answer(table.state, claimant, None, granted=True)

    await table.make(hand_over)
    return table.require_holder(token)


async def move_seat(table: Table, token: str, key: str, beside: str | None) -> tuple[Member, str]:
    """Replace a token. Asking again with the same key gives the same new one."""
    if table.state.in_room:
        raise Refusal("bad_request", phrase("This table is part of a room, and that is done in the room."))
    # The old token goes into the new, so that using a key twice cannot bring a spent token back.
    fresh = new_token(table.state.code, token + key)

    def move() -> Change | None:
        if table.holder_of(fresh):
            return None
        member, sharer = table.require_holder(token), table.holder_of(beside)
        return Moved(member.id, token_hash(fresh), sharer.id if sharer else None)

    await table.make(move)
    return table.require_holder(fresh), fresh
