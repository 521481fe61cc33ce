"""Building the frames that describe a table. Game data gets in only as one seat's view."""

from collections.abc import Iterable

from gamenight.tables import voting
from gamenight.tables.frames import MemberInfo, MotionInfo, Pulse, State, TableInfo
from gamenight.tables.lobby import why_not_start
from gamenight.tables.state import Member, TableState


def table_info(state: TableState) -> TableInfo:
    return TableInfo(
        code=state.code,
        game=state.game.name,
        options=state.options,
        settings=state.settings,
        match=state.matches_started,
        members=[
            MemberInfo(
                m.id,
                m.name,
                state.seat_of(m),
                m.bot,
                m.stand_in,
                m.wants,
                m.new_device,
                m.vote,
                len(state.slips_of(m)),
            )
            for m in state.everyone()
        ],
        lists={name: len(items) for name, items in state.supplies.lists.items()},
        motions=[
            MotionInfo(key, [member.id for member in members], voting.majority(state, motion))
            for key, motion in voting.open_motions(state).items()
            if (members := voting.in_favour(state, key, motion))
        ],
        missing=max(0, state.game.players[0] - len(state.next_lineup())),
        cannot_start=None if state.running else why_not_start(state),
    )


def state_frames(
    state: TableState, viewers: Iterable[Member | None], table: TableInfo, pulse: Pulse
) -> dict[Member | None, State]:
    match, seated, slips = state.match, state.seated, state.supplies.slips
    waiting_on = match.waiting_on() if match else []
    finished, players = match is not None and not waiting_on, [member.name for member in seated]
    frames = {}
    for member in viewers:
        seat = seated.index(member) if member in seated else None
        frames[member] = State(
            seq=state.seq,
            seat=seat,
            waiting_on=waiting_on,
            finished=finished,
            players=players,
            prompt=state.prompt(seat),
            legal=match.legal_moves(seat) if match and seat is not None else [],
            view=match.view(seat) if match else None,
            member=member.id if member else None,
            slips=slips.get(member.id, []) if member else [],
            table=table,
            pulse=pulse,
        )
    return frames
