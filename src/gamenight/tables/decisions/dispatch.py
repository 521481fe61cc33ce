"""The change that a request comes to."""

from collections.abc import Callable

from gamenight.tables.decisions import arranging, crowd, lobby, moderating, seating, voting
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Change, Readmitted
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def decide(state: TableState, member: Member, request: requests.TableRequest) -> Change:
    match request:
        case requests.AddBot():
            return seating.add_bot(state, request.level)
        case requests.Configure():
            return lobby.configure(state, request)
        case requests.Amend():
            return lobby.amend(state, request)
        case requests.PassHost():
            return seating.pass_host(state, member, state.require(request.member))
        case requests.Start():
            return lobby.start(state, demo=request.demo)
        case requests.Reopen():
            return lobby.reopen(state)
        case requests.Slip():
            return lobby.slip(state, member, request.items)
        case requests.ClearSlips():
            return lobby.slip(state, state.require(request.member, crowd_too=True), [])
        case requests.Stock():
            return lobby.stock(state, request.name, request.items)
        case requests.Remove():
            return moderating.remove(state, member, request)
        case requests.StandIn():
            return seating.stand_in(state, state.require(request.member), request.on)
        case requests.Claim():
            return seating.claim(
                state, member, None if request.member is None else state.require(request.member)
            )
        case requests.Answer():
            return seating.answer(state, state.require(request.member), member, request.granted)
        case _:
            return _choose(state, member, request)


def _choose(
    state: TableState, member: Member, request: requests.Pick | requests.Second | requests.Vote
) -> Change:
    match request:
        case requests.Pick():
            return seating.pick(state, member, request.character)
        case requests.Second():
            return voting.second(state, member, request.motion, request.on)
        case requests.Vote():
            return voting.vote(state, member, request.choice)


def moderate(
    state: TableState, member: Member, request: requests.HostRequest, is_here: Callable[[Member], bool]
) -> Change | None:
    match request:
        case requests.Reseat():
            return crowd.reseat(state, state.require(request.member, crowd_too=True), seated=request.seated)
        case requests.Rotate():
            return crowd.rotate(state, member, is_here)
        case requests.SitOut():
            return moderating.sit_out(state, member, request.on)
        case requests.Pause():
            return moderating.pause(state, request.on)
        case requests.Approve():
            return moderating.approve(state, request)
        case requests.RefuseSlip():
            return moderating.refuse_slip(state, state.require(request.member, crowd_too=True), request.text)
        case requests.Blank():
            return moderating.blank(state, request.word)
        case requests.Readmit():
            return Readmitted()
        case requests.Arrange():
            return arranging.arrange(state, request)
