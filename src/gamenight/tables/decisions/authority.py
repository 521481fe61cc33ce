"""Who may do what. docs/table.md has the same rules as a table."""

from collections.abc import Callable
from typing import NamedTuple

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables.protocol import requests
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

_HOSTING = (
    requests.AddBot
    | requests.Configure
    | requests.Amend
    | requests.Start
    | requests.Reopen
    | requests.ClearSlips
    | requests.Stock
    | requests.Pause
    | requests.Arrange
)
_AT_A_ROOMS_TABLE = requests.StandIn | requests.Second | requests.Vote | requests.Blank | requests.Say
_GUARDED = ("locked", "days", "approve", "hide_code", "room")
"""The settings that a deputy must leave alone."""
_PERSONAL = (
    requests.Slip | requests.Pick | requests.Claim | requests.Second | requests.Vote | requests.ApartRequest
)


class Hosts(NamedTuple):
    """They differ only while the head is connected but not attending, and a deputy keeps the game going."""

    head: Member | None
    acting: Member | None


def find_hosts(state: TableState, is_around: Callable[[Member], bool]) -> Hosts:
    """The first in line of those who are around. So the role passes on by itself, and comes back."""
    # Over days everybody is mostly away, so being away costs nobody their place.
    around = [member for member in state.line if state.settings.days or member.sits_out or is_around(member)]
    head = next(iter(around or state.line), None)
    if head and head.sits_out:
        # A class must not pass to a pupil when the teacher's screen sleeps.
        return Hosts(head, head)
    return Hosts(head, next((member for member in around if not member.inattentive), head))


def permit(
    state: TableState,
    member: Member,
    request: requests.Staged,
    is_around: Callable[[Member], bool],
    overdue_since: float,
) -> None:
    """Raises a Refusal unless the member may ask for this now. A nudge before `overdue_since` is overdue."""
    if request.stage not in (None, state.stage):
        raise Refusal(
            "stale_prompt", phrase("That came too late, so it was not done: the table has moved on.")
        )
    if state.in_room and not isinstance(request, _AT_A_ROOMS_TABLE):
        raise Refusal("not_host", phrase("This table is part of a room, and that is done in the room."))
    if _for_oneself(state, member, request):
        return
    if member in state.crowd:
        raise Refusal("not_seated", phrase("That is for those who have a seat."))
    hosts = find_hosts(state, is_around)
    if isinstance(request, requests.StandIn) and member is not hosts.head and member in state.line:
        _require_patience(state, member, request, overdue_since)
    if _anybody_may(state, member, request, hosts):
        if member.new_device:
            raise Refusal("not_seated", phrase("Wait for the host to hand you your seat."))
        return
    if member not in hosts:
        raise Refusal("not_host", phrase("Only the host can do that."))
    if member is not hosts.head and not _deputy_may(state, request, is_around):
        assert hosts.head is not None
        raise Refusal(
            "not_host",
            phrase("Only {name} can do that. You are standing in as the host.", name=hosts.head.name),
        )
    if isinstance(request, requests.Delete) and not member.founder:
        raise Refusal(
            "not_host", phrase("Only a host who has been here since the first game can delete the table.")
        )


def _for_oneself(state: TableState, member: Member, request: requests.Request) -> bool:
    match request:
        case requests.Remove():
            return request.member == member.id
        case requests.Reseat():
            host_picks = request.seated and (state.settings.locked or state.settings.approve)
            return request.member == member.id and not host_picks
        case requests.SitOut():
            return not request.on
    return False


def _require_patience(
    state: TableState, member: Member, request: requests.StandIn, overdue_since: float
) -> None:
    """A bot could play out somebody's whole game while they sleep."""
    target = state.require(request.member)
    if state.settings.days and state.running and request.on and target is not member:
        nudges = state.nudges_of(target)
        if nudges is None or nudges.first > overdue_since:
            raise Refusal(
                "not_host",
                phrase(
                    "A bot can play for {name} once a nudge has gone unanswered for a day.", name=target.name
                ),
            )


def _anybody_may(state: TableState, member: Member, request: requests.Request, hosts: Hosts) -> bool:
    match request:
        case requests.StandIn():
            target = state.require(request.member)
            # A host who never acts must not be able to stall the table.
            return target is member or (target is hosts.acting and member in state.line)
        case requests.Answer():
            return state.claimed_by(state.require(request.member)) is member
    return isinstance(request, _PERSONAL)


def _deputy_may(state: TableState, request: requests.Request, is_around: Callable[[Member], bool]) -> bool:
    """Whatever gets the game going again, and nothing that the head could not put right."""
    days, guarded = state.settings.days, {name: getattr(state.settings, name) for name in _GUARDED}
    match request:
        case requests.Configure():
            wanted = request.settings or state.settings
            return all(getattr(wanted, name) == value for name, value in guarded.items())
        case requests.Amend():
            return all(request.settings.get(name, value) == value for name, value in guarded.items())
        case requests.Reopen():
            return not state.in_play
        case requests.Remove():
            return state.require(request.member, crowd_too=True) not in state.line
        case requests.Answer():
            holder = state.claimed_by(state.require(request.member))
            return not (request.granted and holder and not holder.bot and (days or is_around(holder)))
    return isinstance(request, _HOSTING | requests.StandIn)
