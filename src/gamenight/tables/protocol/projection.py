"""Building the frames that describe a table. Game data gets in only as one seat's view."""

from collections.abc import Collection
from typing import Any, TypeVar, cast

import msgspec

from gamenight.tables.decisions import arranging, voting
from gamenight.tables.decisions.lobby import why_not_start
from gamenight.tables.decisions.seating import free_seats
from gamenight.tables.protocol.connection import Connection
from gamenight.tables.protocol.crowd_projection import crowd_info, tally
from gamenight.tables.protocol.frames import MemberInfo, MotionInfo, Pulse, RoomInfo, State, TableInfo
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

T = TypeVar("T")

_LEADERS = 8
_CONTAINERS = (list, dict)
_encode = msgspec.json.Encoder().encode


def table_info(state: TableState) -> TableInfo:
    obstacle = None if state.in_play else why_not_start(state)
    seats = {member: seat for seat, member in enumerate(state.seated)}
    return TableInfo(
        code=state.code,
        game=state.game.name,
        options=state.options,
        settings=state.settings,
        match=state.matches_started,
        stage=state.stage,
        members=[
            MemberInfo(
                m.id,
                m.name,
                seats.get(m),
                m.bot,
                m.stand_in,
                m.wants if m.wants and state.claimed_by(m) else None,
                m.new_device,
                m.founder,
                m in state.line,
                m not in state.members,
                m.vote,
                len(state.slips_of(m)),
                m.sits_out,
                m.character,
            )
            for m in state.everyone()
        ],
        lists={name: len(items) for name, items in state.supplies.lists.items()},
        motions=[
            MotionInfo(key, [member.id for member in members], voting.majority(state, motion))
            for key, motion in voting.open_motions(state).items()
            if (members := voting.in_favour(state, key, motion))
        ],
        missing=0 if state.settings.room else max(0, state.game.players[0] - len(state.next_lineup())),
        cannot_start=obstacle.english if obstacle else None,
        cannot_start_wording=obstacle.wording if obstacle else None,
        matches_finished=len(state.results.by_number),
        standings=[] if state.running else state.standings(_LEADERS),
        recap=state.match.rounds_scored if state.match and state.settings.days else 0,
        paused=state.paused,
        free_seats=free_seats(state),
        watch_code=state.moderation.watch_code,
        room=_room_info(state) if state.settings.room else None,
        in_room=state.in_room,
    )


def _room_info(state: TableState) -> RoomInfo:
    room, counts = state.room, arranging.table_counts(state)
    return RoomInfo(
        plan=arranging.as_ids(arranging.plan(state)),
        fewest_tables=counts[0],
        most_tables=counts[-1],
        final=room.games[-1].final if room.tables else room.plan.final,
        tables=room.tables,
        playing=room.playing,
        games=len(room.games),
        standings=room.standings(),
    )


def for_watchers(info: TableInfo) -> TableInfo | None:
    return frozen(msgspec.structs.replace(info, code=info.watch_code)) if info.watch_code else None


def frozen(part: T) -> T:
    """Encoded once, for all the states that will carry it. It can only be sent."""
    return cast(T, msgspec.Raw(_encode(part)))


def _encode_shared(views: list[Any]) -> list[Any]:
    """Encode once each part that is the very same in several views, such as a long game's score sheet."""
    if len(views) > 2:
        first, *others = views
        for key, part in first.items():
            if type(part) in _CONTAINERS and part:
                encoded = first[key] = msgspec.Raw(_encode(part))
                for view in others:
                    if view.get(key) is part:
                        view[key] = encoded
    return views


def _views(state: TableState, seats: list[int | None]) -> list[Any]:
    if state.match is None:
        return [None] * len(seats)
    views, blanked = state.match.views(seats), state.blanked
    return [state.game.hosting.blank(view, blanked) for view in views] if blanked else views


def _go_to(state: TableState, member: Member | None) -> str | None:
    table = state.room.table_of(member)
    return table.code if table else None


def state_frames(
    state: TableState, viewers: Collection[Member | None], table: TableInfo, pulse: Pulse
) -> dict[Member | None, State]:
    match, seated, supplies = state.match, state.seated, state.supplies
    waiting_on = match.waiting_on() if match else []
    finished, players = match is not None and not waiting_on, [member.name for member in seated]
    seats = [seated.index(member) if member in seated else None for member in viewers]
    views = _encode_shared(_views(state, seats)) if match else _views(state, seats)
    playing_along = state.crowd or state.guesses.points
    unseated = None in seats and any(map(state.plays_along, viewers))
    shared = frozen(tally(state)) if playing_along or unseated else None
    frames = {}
    for member, seat, view in zip(viewers, seats, views, strict=True):
        prompt = state.prompt(seat)
        sees_crowd = playing_along or (seat is None and state.plays_along(member))
        frames[member] = State(
            seq=state.seq,
            seat=seat,
            waiting_on=waiting_on,
            finished=finished,
            players=players,
            prompt=prompt,
            legal=match.legal_moves(seat) if prompt and match and seat is not None else [],
            view=view,
            member=member.id if member else None,
            slips=supplies.shown_to(member.id) if member else [],
            table=table,
            pulse=pulse,
            subscribed=bool(member and member.subscription),
            crowd=crowd_info(state, member, shared) if shared and sees_crowd else None,
            table_seq=None if state.table_seq == state.seq else state.table_seq,
            go_to=_go_to(state, member),
        )
    return frames


class Spectating:
    """The states of an audience until the table next changes. All that they share is encoded once."""

    def __init__(self, state: TableState, table: TableInfo, watchers_table: TableInfo) -> None:
        self._state, self._tables = state, (table, watchers_table)
        self._view = frozen(_views(state, [None])[0])
        self._players = frozen([member.name for member in state.seated])
        self._waiting_on = state.match.waiting_on() if state.match else []

    def refresh(self, pulse: Pulse) -> None:
        self._pulse, self._tally = frozen(pulse), frozen(tally(self._state))

    def state_for(self, connection: Connection) -> State:
        state, member = self._state, connection.member
        return State(
            seq=state.seq,
            seat=None,
            waiting_on=self._waiting_on,
            finished=state.match is not None and not self._waiting_on,
            players=self._players,
            prompt=state.crowd_prompt() if member else None,
            legal=[],
            view=self._view,
            member=member.id if member else None,
            slips=[],
            table=self._tables[connection.by_link],
            pulse=self._pulse,
            crowd=crowd_info(state, member, self._tally) if state.crowd or state.guesses.points else None,
            go_to=_go_to(state, member),
        )
