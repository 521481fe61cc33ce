"""From a request that is not a move to the change to store, with the checks that take time."""

import asyncio
import time

from gamenight.tables.decisions import apart, arranging, authority, dispatch, filtering, lobby, room_tables
from gamenight.tables.pacing.presence import Presence
from gamenight.tables.protocol import requests
from gamenight.tables.services import Directory, Services
from gamenight.tables.state.changes import Change, Linked, RoomTable, Split
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

Changing = requests.TableRequest | requests.HostRequest | requests.ApartRequest | requests.WatchLink


def permit(
    state: TableState, member: Member, request: requests.Staged, presence: Presence, services: Services
) -> None:
    authority.permit(state, member, request, presence.is_around, time.time() - services.timing.unanswered)


async def decide(
    state: TableState,
    member: Member,
    request: Changing,
    presence: Presence,
    services: Services,
    directory: Directory,
) -> Change | None:
    if isinstance(request, requests.WatchLink):
        return Linked(await directory.new_watch_code(state.code))
    if isinstance(request, requests.Start) and state.settings.room:
        return await _open_tables(state, directory, demo=request.demo)
    if isinstance(request, requests.HostRequest):
        return dispatch.moderate(state, member, request, presence.is_here)
    if isinstance(request, requests.Subscribe) and request.subscription:
        services.notifier.check(request.subscription)
    if isinstance(request, requests.ApartRequest):
        change = apart.decide(state, member, request, services.timing, int(time.time()))
    else:
        change = dispatch.decide(state, member, request)
    await filtering.require_decent(state, change, services.workers.referee)
    return change


async def _open_tables(room: TableState, directory: Directory, *, demo: bool) -> Split:
    """Nobody knows of the tables until the room has stored their codes, so a failure here does no harm."""
    lobby.require_ready(room)
    plan = arranging.plan(room) or arranging.by_chance(room, arranging.table_counts(room)[0])
    openings = [room_tables.opening(room, plan, number, demo=demo) for number in range(1, len(plan) + 1)]
    codes = await asyncio.gather(*map(directory.create_from, openings))
    tables = [RoomTable(code, [m.name for m in people]) for code, people in zip(codes, plan, strict=True)]
    return Split(tables, arranging.as_ids(plan))
