"""What a host does to keep order. Each function turns a wish into a change, or refuses it."""

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables.decisions import seating
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Approved, Blanked, Left, Paused, SatOut, Slipped
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def sit_out(state: TableState, member: Member, on: bool) -> SatOut | None:
    if on == member.sits_out:
        return None
    if state.room.playing or (state.match and member in state.seated):
        raise Refusal("in_progress", phrase("That has to wait until the table is back in its lobby."))
    if not on:
        seating.require_room(state, seating.unyielding(state))
    return SatOut(member.id, on)


def pause(state: TableState, on: bool) -> Paused | None:
    if on and not state.in_play:
        raise Refusal("not_started", phrase("There is no game to pause."))
    return None if on == state.paused else Paused(on)


def remove(state: TableState, asker: Member, request: requests.Remove) -> Left:
    member = state.require(request.member, crowd_too=True)
    # Somebody who asks for a seat back bears its owner's name, and the owner must not be kept out for that.
    stranger = not (member is asker or member.bot or member.new_device)
    return Left(member.id, request.keep_out and stranger)


def held_slips(state: TableState) -> list[tuple[Member, str]]:
    if not (state.settings.approve and state.settings.slips):
        return []
    return [
        (member, slip)
        for member_id, slips in state.supplies.slips.items()
        for slip in slips
        if slip not in state.moderation.approved_slips and (member := state.find_anybody(member_id))
    ]


def approve(state: TableState, request: requests.Approve) -> Approved | None:
    """Whoever asked for a seat gets one, while there are any."""
    named = map(state.crowd.people.get, dict.fromkeys(request.members))
    held = [member for member in named if member and member.held]
    seated = [member.id for member in held if member.held and member.held.seat][: seating.free_seats(state)]
    slips = list({slip: None for _, slip in held_slips(state) if slip in request.slips})
    return Approved([member.id for member in held], slips, seated) if held or slips else None


def refuse_slip(state: TableState, member: Member, text: str) -> Slipped:
    return Slipped(member.id, [slip for slip in state.slips_of(member) if slip != text])


def blank(state: TableState, word: str) -> Blanked | None:
    if state.match is None or word not in state.game.hosting.words_on_show(state.match.view(None)):
        raise Refusal("bad_request", phrase("That word is not on the table."))
    return None if word in state.blanked else Blanked(word)
