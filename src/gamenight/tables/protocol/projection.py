"""Building the frames that describe a table. Game data gets in only as one seat's view."""

from collections.abc import Collection
from typing import Any, cast

import msgspec

from gamenight.tables.decisions import voting
from gamenight.tables.decisions.lobby import why_not_start
from gamenight.tables.protocol.frames import MemberInfo, MotionInfo, Pulse, State, TableInfo
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState

_LEADERS = 8
_CONTAINERS = (list, dict)
_encode = msgspec.json.Encoder().encode


def table_info(state: TableState) -> TableInfo:
    obstacle = None if state.running else why_not_start(state)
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
                state.seat_of(m),
                m.bot,
                m.stand_in,
                m.wants if state.claimed_by(m) else None,
                m.new_device,
                m.founder,
                m in state.line,
                m not in state.members,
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
        cannot_start=obstacle.english if obstacle else None,
        cannot_start_wording=obstacle.wording if obstacle else None,
        matches_finished=len(state.results.by_number),
        standings=[] if state.running else state.standings(_LEADERS),
        recap=state.match.rounds_scored if state.match and state.settings.days else 0,
    )


def frozen(info: TableInfo) -> TableInfo:
    """Encoded once, for all the states that will carry it. It can only be sent."""
    return cast(TableInfo, msgspec.Raw(_encode(info)))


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


def state_frames(
    state: TableState, viewers: Collection[Member | None], table: TableInfo, pulse: Pulse
) -> dict[Member | None, State]:
    match, seated, supplies = state.match, state.seated, state.supplies
    waiting_on = match.waiting_on() if match else []
    finished, players = match is not None and not waiting_on, [member.name for member in seated]
    seats = [seated.index(member) if member in seated else None for member in viewers]
    views = _encode_shared(match.views(seats)) if match else [None] * len(seats)
    frames = {}
    for member, seat, view in zip(viewers, seats, views, strict=True):
        prompt = state.prompt(seat)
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
        )
    return frames
