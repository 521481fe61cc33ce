"""What the crowd may send, and how its people come to a seat."""

from collections import Counter
from collections.abc import Callable

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.decisions import seating, voting
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Favourite, Guess, Reseated
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def tap(state: TableState, member: Member, request: requests.CrowdGuess | requests.Vote) -> Guess | Favourite:
    if not state.plays_along(member):
        raise Refusal("bad_request", phrase("Only the crowd can guess along."))
    if isinstance(request, requests.Vote):
        if request.stage not in (None, state.stage):
            raise Refusal("stale_prompt", phrase("The game has moved on since that choice."))
        _require_restraint(state, member, None)
        return Favourite(member.id, request.id, voting.vote(state, member, request.choice).choice)
    question, numbers = state.question(), request.numbers
    if question is None or request.prompt != state.crowd_prompt():
        raise Refusal("stale_prompt", phrase("It is too late for that guess."))
    given = [number for number in numbers if number is not None]
    if len(numbers) != question.parts or not given or any(number not in question.choices for number in given):
        raise Refusal(
            "illegal_move",
            phrase(
                "A guess here is a list of {parts}, each a number from {first} to {last}.",
                parts=question.parts,
                first=question.choices[0],
                last=question.choices[-1],
            ),
        )
    _require_restraint(state, member, question.round)
    return Guess(member.id, request.id, question.round, question.name, tuple(numbers), question.worth)


def _require_restraint(state: TableState, member: Member, round_number: int | None) -> None:
    if state.guesses.taps[member.id, round_number] >= limits.CROWD_TAPS:
        raise Refusal("too_large", phrase("You have changed your mind too often. Your last choice stands."))


def reseat(state: TableState, member: Member, *, seated: bool) -> Reseated | None:
    if seated == (member not in state.crowd):
        return None
    if seated:
        if member.held:
            raise Refusal("not_seated", phrase("The host has yet to allow that name."))
        if seating.is_full(state):
            raise Refusal("table_full", phrase("There is no free seat just now."))
        return Reseated(from_crowd=[member.id])
    if member.bot or member.new_device or state.line[:1] == [member]:
        raise Refusal("bad_request", phrase("The host and the bots cannot join the crowd."))
    if state.room.playing or (state.match and member in state.seated):
        raise Refusal("in_progress", phrase("That has to wait until the table is back in its lobby."))
    return Reseated(to_crowd=[member.id])


def rotate(state: TableState, host: Member, is_here: Callable[[Member], bool]) -> Reseated:
    """Free seats go first, then the bots', then those of whoever is away, then of who has sat longest."""
    if state.in_play:
        raise Refusal("in_progress", phrase("That has to wait until this game is over."))
    waiting = [member for member in state.crowd.people.values() if is_here(member) and not member.held]
    lineup = state.next_lineup()
    # A shared device shows either seats or the crowd, so its people stay together.
    on_device = Counter(member.device for member in state.members)
    movable = [m for m in lineup if m not in (host, state.line[0]) and on_device[m.device] == 1]
    movable.sort(key=lambda member: (not member.bot, is_here(member)))
    free = state.most_seats - len(lineup)
    coming = waiting[: max(0, free + len(movable))]
    if not coming:
        raise Refusal("bad_request", phrase("Nobody in the crowd is waiting for a seat."))
    going = movable[: max(0, len(coming) - free)]
    return Reseated([member.id for member in coming], [member.id for member in going])
