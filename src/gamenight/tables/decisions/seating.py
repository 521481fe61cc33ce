"""Who sits where. Each function turns a wish into a change, or refuses it."""

from gamenight.common.names import bot_name
from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.tables import limits
from gamenight.tables.state.changes import Claimed, Handed, Left, PassedHost, Picked, Sat, StoodIn
from gamenight.tables.state.characters import Character
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def most_members(state: TableState) -> int:
    """A room keeps as many places as a table for those who ask for a seat back."""
    return limits.MEMBERS + (limits.ROOM_MEMBERS if state.settings.room else 0)


def free_seats(state: TableState) -> int:
    return max(0, min(most_members(state) - len(state.members), state.most_seats - len(unyielding(state))))


def is_full(state: TableState) -> bool:
    return not free_seats(state)


def unyielding(state: TableState) -> list[Member]:
    # Somebody who waits will take a bot's place in the next match.
    return [m for m in state.next_lineup() if not (state.match and m.bot)]


def add_bot(state: TableState, level: str) -> Sat:
    if state.running:
        raise Refusal("in_progress", phrase("Bots can be added only between games."))
    if state.settings.room:
        raise Refusal("bad_request", phrase("In a room, bots fill the tables that are short by themselves."))
    if level not in state.game.bots:
        raise Refusal(
            "bad_request", phrase("A bot's level is one of: {levels}.", levels=", ".join(state.game.bots))
        )
    require_room(state, state.next_lineup())
    taken = [*state.everyone(), *state.crowd.people.values()]
    return Sat(bot_name(member.name for member in taken), bot=level)


def require_room(state: TableState, lineup: list[Member]) -> None:
    most = state.most_seats
    if len(lineup) >= most and state.settings.room:
        raise Refusal("table_full", phrase("This room is full: it seats {most}.", most=most))
    if len(lineup) >= most:
        raise Refusal(
            "table_full", phrase("This table is full: {game} seats {most}.", game=state.game.title, most=most)
        )


def pick(state: TableState, member: Member, character: Character) -> Picked:
    holders = [m for m in state.members if m.character == character and m is not member and not m.bot]
    # A room has more people than there are characters.
    if holders and not state.settings.room:
        raise Refusal("bad_request", phrase("{name} has that character.", name=holders[0].name))
    return Picked(member.id, character)


def stand_in(state: TableState, target: Member, on: bool) -> StoodIn:
    playing = target in (state.seated if state.running else state.line) and not target.sits_out
    if not playing or (on and target.bot):
        raise Refusal("bad_request", phrase("A bot can stand in only for a person who is playing a game."))
    return StoodIn(target.id, on)


def pass_host(state: TableState, host: Member, target: Member) -> PassedHost:
    if target.bot or target.new_device or target is host or (state.running and target not in state.seated):
        raise Refusal("bad_request", phrase("Only another person who has a seat can be the host."))
    if target in state.line[: state.line.index(host)]:
        raise Refusal(
            "bad_request", phrase("{name} will be the host again on coming back.", name=target.name)
        )
    return PassedHost(target.id, host.id)


def claim(state: TableState, member: Member, wanted: Member | None) -> Claimed:
    if member.new_device or member.sits_out or state.seat_of(member) is not None:
        raise Refusal("bad_request", phrase("Only somebody who is waiting for a seat can ask for one."))
    if wanted and not (state.running and wanted.bot and wanted in state.seated):
        raise Refusal(
            "bad_request", phrase("You can ask only for a bot's seat in a game that is being played.")
        )
    return Claimed(member.id, wanted.id if wanted else None)


def answer(
    state: TableState, claimant: Member, granter: Member | None, granted: bool
) -> Handed | Left | Claimed:
    """With no granter, it is the server's owner."""
    if (holder := state.claimed_by(claimant)) is None:
        raise Refusal("bad_request", phrase("{name} is not asking for a seat.", name=claimant.name))
    if granted:
        return Handed(claimant.id, granter.id if granter and granter is not holder else None)
    return Left(claimant.id) if claimant.new_device else Claimed(claimant.id, None)
