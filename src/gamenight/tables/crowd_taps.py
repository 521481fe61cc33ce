"""The crowd's guesses and votes. Those that arrive while a change is being saved share the next one."""

from dataclasses import dataclass

from gamenight.common.refusal import Refusal
from gamenight.tables.decisions import crowd
from gamenight.tables.protocol import requests
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.state.changes import Favourite, Guess, Tapped
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState
from gamenight.tables.telling import require_seat

AT_A_TIME = 100


@dataclass
class WaitingTap:
    connection: Connection
    member: Member
    request: requests.CrowdGuess | requests.Vote
    seq: int = 0
    """The change that holds it, or will."""
    repeated: bool = False
    refusal: Refusal | None = None
    done: bool = False


def gather(state: TableState, batch: list[WaitingTap]) -> Tapped | None:
    """Settles each tap's fate, afresh if it is asked again."""
    taps: dict[object, Guess | Favourite] = {}
    for waiting in batch:
        member, request = waiting.member, waiting.request
        answered = None if request.id is None else state.answer_to(member.id, request.id)
        waiting.seq, waiting.repeated, waiting.refusal = answered or state.seq + 1, bool(answered), None
        try:
            require_seat(state, waiting.connection)
            if not answered:
                key = id(waiting) if request.id is None else (member.id, request.id)
                taps.setdefault(key, crowd.tap(state, member, request))
        except Refusal as refusal:
            waiting.refusal = refusal.with_traceback(None)
    return Tapped(list(taps.values())) if taps else None
