"""Keeping a room and its tables in step. It works from the present, so restarts need no code."""

import asyncio
from collections.abc import Awaitable, Callable

from gamenight.engine.game import CHANCE
from gamenight.tables.decisions import room_tables
from gamenight.tables.protocol.frames import Glance, Overview
from gamenight.tables.state.changes import Change
from gamenight.tables.table import Table


async def look_over(room: Table, find: Callable[[str], Awaitable[Table]]) -> None:
    """Pass the room's news on to its tables, collect their results, and show how they stand."""
    listed = room.state.room.tables
    tables = await asyncio.gather(*(find(table.code) for table in listed))
    await asyncio.gather(*(keep_in_step(room, table) for table in tables))
    if room.state.room.tables is listed:
        room.screens.tell_of_tables(Overview([_glance(table) for table in tables]))


async def keep_in_step(room: Table, table: Table) -> None:
    def next_change() -> Change | None:
        current = table.state.code in (each.code for each in room.state.room.tables)
        return next(room_tables.catching_up(room.state, table.state), None) if current else None

    while table.follows != room.state.seq:
        if next_change() is None:
            table.follows = room.state.seq
        else:
            # The table may have been brought up to date by a server that knows more of the room.
            await room.catch_up()
            await table.make(next_change)
    if table.is_over and room_tables.report(room.state, table.state):
        await room.make(lambda: room_tables.report(room.state, table.state))


def _glance(table: Table) -> Glance:
    state, match = table.state, table.state.match
    assert match is not None
    awaited = [] if table.lingering else match.waiting_on()
    between_rounds = not state.running or (table.lingering and match.waiting_on() == [CHANCE])
    return Glance(
        code=state.code,
        round=match.rounds_scored + (not between_rounds),
        players=[member.name for member in state.seated],
        waiting_on=[
            seat for seat in awaited if isinstance(seat, int) and not state.seated[seat].played_by_bot
        ],
        away=[seat for seat, m in enumerate(state.seated) if not (m.bot or table.presence.is_here(m))],
        winners=match.summary()["winners"] if table.is_over else [],
    )
