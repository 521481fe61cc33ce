"""Who may ask for what, and the change that a request comes to."""

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import Entry
from gamenight.tables import lobby, requests, seating
from gamenight.tables.changes import Change, Left, Played, StoodIn, Voted
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import Member, TableState


def decide(state: TableState, member: Member, host: Member | None, request: requests.TableRequest) -> Change:
    def host_or(*others: Member | None) -> None:
        if member is not host and member not in others:
            raise Refusal("not_host", "Only the host can do that.")

    match request:
        case requests.AddBot():
            host_or()
            return seating.add_bot(state, request.level)
        case requests.Configure():
            host_or()
            return lobby.configure(state, request)
        case requests.Start():
            host_or()
            return lobby.start(state)
        case requests.Reopen():
            host_or()
            return lobby.reopen(state)
        case requests.Remove():
            host_or(_find(state, request.member))
            return Left(request.member)
        case requests.StandIn():
            target = _find(state, request.member)
            # A host who never acts must not be able to stall the table either.
            host_or(target, *(state.seated if target is host else ()))
            if target.bot or target not in state.seated:
                raise Refusal("bad_request", "A bot can stand in only for a person who has a seat.")
            return StoodIn(target.id, request.on)
        case requests.Claim():
            return seating.claim(
                state, member, None if request.member is None else _find(state, request.member)
            )
        case requests.Answer():
            claimant = _find(state, request.member)
            host_or(state.find(claimant.wants))
            return seating.answer(claimant, request.granted)
        case requests.Vote():
            return _vote(state, member, request.choice)


def play(state: TableState, member: Member, move: Entry, prompt: str | None) -> Played:
    """The move as an entry that the rules allow. The referee has not seen it yet."""
    seat = state.seat_of(member)
    if state.match is None:
        raise Refusal("not_started", "The game has not started.")
    if seat is None:
        raise Refusal("not_seated", "You are watching this game.")
    entry = {"by": seat, **move}
    if entry["by"] != seat:
        raise Refusal("wrong_seat", f"You can move only for your own seat, which is {seat}.")
    if state.prompt(seat) is None:
        raise Refusal("not_your_turn", "It is not your turn.")
    if prompt != state.prompt(seat):
        raise Refusal("stale_prompt", "The game has moved on since that choice.")
    try:
        state.match.check(entry)
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    return Played(entry)


def _vote(state: TableState, member: Member, choice: str | None) -> Voted:
    if state.match is None or state.running:
        raise Refusal("not_finished", "Favourites are picked when the game is over.")
    if member.new_device:
        raise Refusal("not_seated", "Wait for the host to hand you your seat.")
    if choice is not None and choice not in state.game.hosting.nominees(state.match.view(None)):
        raise Refusal("bad_request", "That is not one of the things to vote for.")
    return Voted(member.id, choice)


def _find(state: TableState, member_id: int) -> Member:
    member = state.find(member_id)
    if member is None:
        raise Refusal("bad_request", "That player is no longer at the table.")
    return member
