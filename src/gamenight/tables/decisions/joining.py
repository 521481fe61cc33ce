"""Somebody new, for a seat or for the crowd."""

from typing import NamedTuple

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.decisions import seating
from gamenight.tables.state.changes import Joined, NameHold, Sat
from gamenight.tables.state.table_state import TableState


class Arrival(NamedTuple):
    name: str
    token_hash: str
    browser: str | None = None
    beside: int | None = None
    rude: bool = False
    """The family filter is on, and objects to the name."""
    appeal: bool = False
    """If so, they want the host to judge."""


def sit(state: TableState, arrival: Arrival, *, wait: bool, reclaim: bool) -> Sat | Joined:
    name, token_hash, browser, beside = arrival[:4]
    _require_welcome(state, arrival)
    if len(state.members) >= seating.most_members(state):
        raise Refusal("table_full", phrase("This table is full."))
    if reclaim and (namesake := state.namesake(name)):
        if namesake in state.crowd:
            raise Refusal("name_taken", phrase("Somebody in the crowd has that name. Pick another."))
        return Sat(namesake.name, token_hash, same_as=namesake.id, beside=beside, browser=browser)
    hold = _admit(state, arrival, seat=True)
    if state.running and not wait:
        raise Refusal(
            "in_progress", phrase("The game has started. You can watch it, and wait for the next one.")
        )
    seating.require_room(state, seating.unyielding(state))
    if hold:
        return _into_crowd(state, arrival, hold)
    return Sat(name, token_hash, beside=beside, browser=browser)


def join_crowd(state: TableState, arrival: Arrival) -> Joined:
    _require_welcome(state, arrival)
    return _into_crowd(state, arrival, _admit(state, arrival, seat=False))


def _require_welcome(state: TableState, arrival: Arrival) -> None:
    if state.in_room:
        raise Refusal("table_locked", phrase("This table is part of a room. Join with the room's code."))
    if state.moderation.keeps_out(arrival.name, arrival.browser):
        raise Refusal("kept_out", phrase("The host has removed you from this table."))


def _admit(state: TableState, arrival: Arrival, *, seat: bool) -> NameHold | None:
    """Refuses a new name, or says what it has to wait for."""
    if namesake := state.namesake(arrival.name):
        # The name as it was typed, since one that waits for the host is shown to nobody.
        name = arrival.name if namesake.held else namesake.name
        raise Refusal(
            "name_taken", phrase("There is already a {name} at this table. Pick another name.", name=name)
        )
    if state.settings.locked:
        raise Refusal("table_locked", phrase("The host has locked this table."))
    if arrival.rude and not arrival.appeal:
        raise Refusal("filtered", phrase("That name sounds a bit rude for this table. Pick another."))
    will_host = seat and not state.line
    held = (arrival.rude or state.settings.approve) and not will_host
    return NameHold(arrival.rude, seat) if held else None


def _into_crowd(state: TableState, arrival: Arrival, hold: NameHold | None) -> Joined:
    if len(state.crowd) >= limits.CROWD:
        raise Refusal("table_full", phrase("The crowd at this table is as big as it can be."))
    return Joined(arrival.name, arrival.token_hash, arrival.browser, hold, arrival.beside)
