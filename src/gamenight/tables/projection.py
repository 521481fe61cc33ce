"""Building the frames that describe a table. Game data gets in only as one seat's view."""

from gamenight.tables.frames import MemberInfo, Pulse, State, TableInfo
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
            MemberInfo(m.id, m.name, state.seat_of(m), m.bot, m.stand_in, m.wants, m.new_device, m.vote)
            for m in state.everyone()
        ],
        cannot_start=None if state.running else why_not_start(state),
    )


def state_frame(state: TableState, member: Member | None, table: TableInfo, pulse: Pulse) -> State:
    match, seat = state.match, state.seat_of(member)
    waiting_on = match.waiting_on() if match else []
    return State(
        seq=state.seq,
        seat=seat,
        waiting_on=waiting_on,
        finished=match is not None and not waiting_on,
        players=[seated.name for seated in state.seated],
        prompt=state.prompt(seat),
        legal=match.legal_moves(seat) if match and seat is not None else [],
        view=match.view(seat) if match else None,
        member=member.id if member else None,
        table=table,
        pulse=pulse,
    )
