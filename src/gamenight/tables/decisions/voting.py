"""Motions and favourites. Each function turns a wish into a change, or refuses it."""

from gamenight.common.refusal import Refusal
from gamenight.engine.hosting import Motion
from gamenight.engine.phrases import phrase
from gamenight.tables.state.changes import Played, Seconded, Voted
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def open_motions(state: TableState) -> dict[str, Motion]:
    return dict(state.game.hosting.motions(state.match.view(None))) if state.match else {}


def voters(state: TableState, motion: Motion) -> list[Member]:
    """Bots have no say, and nor has anybody whom a bot is standing in for."""
    return [m for seat, m in enumerate(state.seated) if seat != motion.barred and not m.played_by_bot]


def in_favour(state: TableState, key: str, motion: Motion) -> list[Member]:
    return [member for member in voters(state, motion) if key in member.seconds]


def majority(state: TableState, motion: Motion) -> int:
    return len(voters(state, motion)) // 2 + 1


def second(state: TableState, member: Member, key: str, on: bool) -> Seconded | Played:
    motion = open_motions(state).get(key)
    if motion is None:
        raise Refusal("stale_prompt", phrase("That is no longer open to a vote."))
    if member not in voters(state, motion):
        raise Refusal("not_your_turn", phrase("Only the other people in the game have a say in that."))
    if on and len({member, *in_favour(state, key, motion)}) >= majority(state, motion):
        return Played({"by": state.seat_of(member), **motion.entry})
    return Seconded(member.id, key, on)


def carried(state: TableState) -> Played | None:
    """A motion whose votes have become a majority, because somebody else no longer has a say."""
    for key, motion in open_motions(state).items():
        if len(members := in_favour(state, key, motion)) >= majority(state, motion):
            return Played({"by": state.seat_of(members[0]), **motion.entry})
    return None


def vote(state: TableState, member: Member, choice: str | None) -> Voted:
    if state.match is None or state.running:
        raise Refusal("not_finished", phrase("Favourites are picked when the game is over."))
    if choice is not None and choice not in state.game.hosting.nominees(state.match.view(None)):
        raise Refusal("bad_request", phrase("That is not one of the things to vote for."))
    return Voted(member.id, choice)
