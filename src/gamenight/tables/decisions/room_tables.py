"""The tables of a room: the changes that open one, and those that keep it in step with the room."""

from collections.abc import Iterator

from msgspec.structs import replace

from gamenight.common.names import bot_name
from gamenight.tables.decisions import lobby
from gamenight.tables.decisions.arranging import Plan
from gamenight.tables.state import changes
from gamenight.tables.state.changes import Change, InRoom, Reported, Settings, Stored
from gamenight.tables.state.member import Member
from gamenight.tables.state.roster import DEFAULT_LEVEL
from gamenight.tables.state.table_state import TableState

_SLIPS = ""
"""No list of the host's can have this name."""


def opening(room: TableState, plan: Plan, number: int, *, demo: bool) -> list[Change]:
    """Everybody keeps the room's token, so that a phone needs only the table's code to go there."""
    table, made = TableState(""), []

    def add(change: Change) -> None:
        table.apply(table.seq + 1, Stored(change), 0)
        made.append(change)

    add(changes.Configured(room.game.name, room.options, _settings(room)))
    add(changes.Assigned(room.code, InRoom(number, len(plan), room.room.plan.final), room.supplies.used_up))
    # As a list, since a whole room's slips can be more than one game has topics.
    for name, items in {**room.supplies.lists, _SLIPS: list(room.house().slips)}.items():
        if items:
            add(changes.Stocked(name, items))
    devices: dict[int, int] = {}
    for person in [*_hosts(room), *plan[number - 1]]:
        beside = None if person.sits_out else devices.setdefault(person.device, table.seq + 1)
        add(replace(_sitting(person), beside=beside))
    host = table.namesake(room.line[0].name) if room.line else None
    if host and host is not table.line[0]:
        add(changes.PassedHost(host.id, table.line[0].id))
    while len(table.seated) < room.game.players[0]:
        taken = [member.name for member in [*room.members, *table.members]]
        add(changes.Sat(bot_name(taken), bot=DEFAULT_LEVEL))
    add(lobby.start(table, demo=demo and lobby.is_new_game(room)))
    return made


def catching_up(room: TableState, table: TableState) -> Iterator[Change]:
    """What the table lacks."""
    if (settings := _settings(room)) != table.settings:
        yield changes.Configured(table.game.name, table.options, settings)
    if room.paused != table.paused and (table.running or table.paused):
        yield changes.Paused(room.paused)
    wanted = {person.identity: person for person in [*_hosts(room), *_sent_to(room, table.code)]}
    for member in [*table.members, *table.crowd.people.values()]:
        person = wanted.pop(member.identity, None)
        if person is None and not member.bot:
            yield changes.Left(member.id)
        elif person and person.token_hash and person.token_hash != member.token_hash:
            yield changes.Moved(member.id, person.token_hash)
    for person in wanted.values():
        if person.sits_out:
            yield _sitting(person)
        elif person.token_hash:
            yield changes.Joined(person.name, person.token_hash)


def report(room: TableState, table: TableState) -> Reported | None:
    """The table's result, unless the room has it. A vote can change it, and then it is given again."""
    place, finished = table.in_room, table.results.by_number.get(1)
    if not (place and finished) or table.code not in (each.code for each in room.room.tables):
        return None
    had = [outcome.score for outcome in room.room.games[-1].outcomes.get(place.table, ())]
    if had and had == finished.result.totals[: len(had)]:
        return None
    known = set(room.supplies.used_up)
    used_up = [item for item in table.supplies.used_up if item not in known]
    return Reported(place.table, finished.result.totals, finished.result.winners, used_up)


def _sitting(person: Member) -> changes.Sat:
    return changes.Sat(person.name, person.token_hash, sits_out=person.sits_out, character=person.character)


def _settings(room: TableState) -> Settings:
    return replace(room.settings, room=False, approve=False, days=False, locked=True)


def _hosts(room: TableState) -> list[Member]:
    """One who plays cannot be at every table, so the others then have hosts of their own."""
    return [member for member in room.line if member.sits_out]


def _sent_to(room: TableState, code: str) -> Iterator[Member]:
    for person in [*room.members, *room.crowd.people.values()]:
        if (table := room.room.table_of(person)) and table.code == code:
            yield person
