"""Who sits with whom in a room."""

import random
from math import ceil

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Arranged
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

Plan = list[list[Member]]


def table_counts(state: TableState) -> range:
    """From as few tables as will seat everybody, to as many as need no bot."""
    people, players = len(state.next_lineup()), state.game.players
    fewest = max(1, ceil(people / players[-1]))
    return range(fewest, max(fewest, people // players[0]) + 1)


def plan(state: TableState) -> Plan:
    """The host's arrangement, now that people have come and gone. It lapses if it needs another table."""
    people, stored, most = {m.id: m for m in state.next_lineup()}, state.room.plan, state.game.players[-1]
    tables = [[people.pop(member) for member in table[:most] if member in people] for table in stored.tables]
    tables = [table for table in tables if table]
    if stored.final:
        return tables
    outgrown = len(tables) < table_counts(state)[0]
    return [] if outgrown else _deal(state, tables, list(people.values()))


def arrange(state: TableState, request: requests.Arrange) -> Arranged:
    if not state.settings.room:
        raise Refusal("bad_request", phrase("This table is not a room of several tables."))
    if state.room.playing:
        raise Refusal("in_progress", phrase("That has to wait until this game is over."))
    if request.final:
        return Arranged(as_ids([_finalists(state)]), final=True)
    if request.tables is not None:
        return Arranged(as_ids(_by_hand(state, request.tables)))
    counts = table_counts(state)
    if request.count is not None and request.count not in counts:
        raise Refusal(
            "bad_request",
            phrase("These people make from {fewest} to {most} tables.", fewest=counts[0], most=counts[-1]),
        )
    return Arranged(as_ids(by_chance(state, request.count or counts[0])))


def by_chance(state: TableState, count: int) -> Plan:
    people = state.next_lineup()
    return _deal(state, [[] for _ in range(count)], random.sample(people, len(people)))


def as_ids(tables: Plan) -> list[list[int]]:
    return [[member.id for member in table] for table in tables]


def _deal(state: TableState, tables: Plan, people: list[Member]) -> Plan:
    """Each goes to the smallest table. Those who share a device go together, and first."""
    devices: dict[int, list[Member]] = {}
    for member in people:
        devices.setdefault(member.device, []).append(member)
    most = state.game.players[-1]
    for device, group in sorted(devices.items(), key=lambda item: -len(item[1])):
        fitting = [table for table in tables if len(table) + len(group) <= most]
        if not fitting:
            tables.append(group[:most])
        else:
            min(fitting, key=lambda table: (all(m.device != device for m in table), len(table))).extend(group)
    return [table for table in tables if table]


def _by_hand(state: TableState, tables: list[list[int]]) -> Plan:
    people, most = {member.id: member for member in state.next_lineup()}, state.game.players[-1]
    listed = [member for table in tables for member in table]
    if len(set(listed)) != len(listed) or not people.keys() >= set(listed):
        raise Refusal("bad_request", phrase("Each person in the room can sit at one table."))
    if any(len(table) > most for table in tables):
        raise Refusal(
            "table_full", phrase("This table is full: {game} seats {most}.", game=state.game.title, most=most)
        )
    table_of: dict[int, int] = {}
    for number, table in enumerate(tables):
        if any(table_of.setdefault(people[member].device, number) != number for member in table):
            raise Refusal("bad_request", phrase("People who share a device have to sit at the same table."))
    return [[people[member] for member in table] for table in tables if table]


def _finalists(state: TableState) -> list[Member]:
    """Each table's best person, and then the runners-up if the game needs more."""
    played = next((game for game in reversed(state.room.games) if game.outcomes), None)
    if played is None:
        raise Refusal("not_finished", phrase("A final needs the winners of a game, so play one first."))
    people = {member.identity.name: member for member in state.next_lineup()}
    places = {standing.name.casefold(): standing.place for standing in state.room.standings()}
    ranked = []
    for outcomes in played.outcomes.values():
        here = {name: o.points for o in outcomes if (name := o.name.casefold()) in people}
        # Those who tie at one table come after the first choice of every other.
        for turn, name in enumerate(sorted(here, key=lambda name: (-here[name], places[name]))):
            ranked.append((here[name] < max(here.values()), turn, places[name], name))
    winners = sum(not behind for behind, *_ in ranked)
    players = state.game.players
    return [people[name] for *_, name in sorted(ranked)[: min(max(winners, players[0]), players[-1])]]
