"""Building what is said of the crowd. None of it holds a guess before its answer is out."""

from gamenight.tables.decisions.moderating import held_slips
from gamenight.tables.protocol.frames import (
    CrowdInfo,
    GuestInfo,
    Guests,
    HeldSlip,
    Leader,
    Own,
    QuestionInfo,
    Tally,
)
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

_LEADERS = 5


def tally(state: TableState) -> Tally:
    guesses, question, prompt, asked = state.guesses, state.question(), state.crowd_prompt(), None
    if question and prompt:
        guessed = len(guesses.to(question.round, question.name))
        asked = QuestionInfo(question.name, prompt, question.worth, guessed)
    leaders = [
        Leader(guesses.place_of(member.id), None if member.held else member.name, guesses.points[member.id])
        for member in map(state.find_anybody, guesses.ranking[:_LEADERS])
        if member
    ]
    return Tally(len(state.crowd), asked, guesses.round, dict(guesses.splits), leaders, dict(+guesses.votes))


def crowd_info(state: TableState, member: Member | None, shared: Tally) -> CrowdInfo:
    guesses = state.guesses
    if member is None or not state.plays_along(member):
        return CrowdInfo(len(state.crowd), 0, shared, None)
    made = {name: guess.numbers for name, each in guesses.by_name.items() if (guess := each.get(member.id))}
    own = Own(member.name, guesses.place_of(member.id), made, member.vote, member.held is not None)
    return CrowdInfo(len(state.crowd), guesses.points.get(member.id, 0), shared, own)


def guests(state: TableState) -> Guests:
    return Guests(
        [
            GuestInfo(
                member.id, member.name, member.held is not None, bool(member.held and member.held.filtered)
            )
            for member in state.crowd.people.values()
        ],
        [HeldSlip(member.id, member.name, text) for member, text in held_slips(state)],
        state.moderation.kept_out,
    )
