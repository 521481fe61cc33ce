"""What players who are far apart ask for. Each function turns a wish into a change, or refuses it."""

from math import ceil

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables.decisions import chat
from gamenight.tables.limits import Timing
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Change, Nudged, Subscribed, Subscription
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def decide(
    state: TableState, member: Member, request: requests.ApartRequest, timing: Timing, now: int
) -> Change | None:
    match request:
        case requests.Subscribe():
            return subscribe(member, request.subscription)
        case requests.Nudge():
            return nudge(state, member, state.require(request.member), now, timing.nudge)
        case requests.Say():
            return chat.add_line(state, member, request.text, now)


def subscribe(member: Member, subscription: Subscription | None) -> Subscribed | None:
    return None if subscription == member.subscription else Subscribed(member.id, subscription)


def nudge(state: TableState, member: Member, target: Member, now: int, interval: float) -> Nudged:
    if state.seat_of(member) is None:
        raise Refusal("not_seated", phrase("You are watching this game."))
    if target is member or state.awaited_turn(target) is None:
        raise Refusal("bad_request", phrase("You can nudge only somebody whom the game is waiting for."))
    if (earlier := state.nudges_of(target)) and (wait := earlier.last + interval - now) > 0:
        raise Refusal(
            "too_fast",
            phrase(
                "{name} has been nudged already. You can do it again in {minutes} min.",
                name=target.name,
                minutes=ceil(wait / 60),
            ),
        )
    return Nudged(target.id, member.id, now)
