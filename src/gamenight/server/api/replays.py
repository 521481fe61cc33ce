"""Finished games."""

import hashlib
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

import msgspec

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase, reason_of
from gamenight.match import Match, Record
from gamenight.replays.files import open_record
from gamenight.replays.recent import kept_page, read_page
from gamenight.replays.steps import ReplayPage, Viewpoint
from gamenight.server.api.endpoint import Call, Endpoint
from gamenight.tables.state.archive import fetch_match, find_finished
from gamenight.tables.state.results import Result, Standing

_MATCHES_A_PAGE = 50
_LEADERS = 50
_MOST_DIGITS = 9
_REPLAY_QUERY = ("seat", "page")


class Evening(msgspec.Struct):
    standings: list[Standing]
    matches: list[Result]
    """The finished ones, newest first."""
    more: bool
    """Whether there are earlier ones. Ask again with the last number here as `before`."""
    running: int | None
    """The number of the match that is being played."""


async def list_matches(call: Call) -> Evening:
    """The table's standings, and the results of its finished matches."""
    state, query = (await call.table()).state, call.request.query
    before = _number("before", query["before"]) if "before" in query else state.matches_started + 1
    earlier = (kept.result for number, kept in reversed(state.results.by_number.items()) if number < before)
    matches = list(islice(earlier, _MATCHES_A_PAGE + 1))
    return Evening(
        standings=state.standings(_LEADERS),
        matches=matches[:_MATCHES_A_PAGE],
        more=len(matches) > _MATCHES_A_PAGE,
        running=state.matches_started if state.running else None,
    )


async def match_record(call: Call) -> dict[str, Any]:
    """The record of a finished match."""
    state = (await call.table()).state
    rebuild = await fetch_match(call.server.storage.log, state, _match_number(call))
    return await call.work_on_file(partial(_record, rebuild))


async def replay_match(call: Call) -> ReplayPage:
    """A finished match step by step. `seat` is a number, or `all`, or left out for a spectator."""
    state, number = (await call.table()).state, _match_number(call)
    finished, wanted = find_finished(state, number), _wanted(call)
    blanked = state.moderation.blanked.get(number, frozenset())
    key = (state.code, finished.first_seq, finished.last_seq, blanked)
    page = await call.work_on_file(partial(kept_page, key, *wanted))
    if page is None:
        rebuild = await fetch_match(call.server.storage.log, state, number)
        page = await call.server.workers.files.run(partial(read_page, key, rebuild, *wanted, blanked))
    page.votes = state.votes(number)
    return page


async def replay_file(call: Call, data: bytes) -> ReplayPage:
    """A record file step by step, finished or not. Nothing is stored."""
    return await call.work_on_file(partial(_file_page, data, *_wanted(call)))


def _open(data: bytes) -> Match:
    try:
        return open_record(data)
    except ValueError as error:
        raise Refusal("bad_record", reason_of(error)) from None


def _record(load: Callable[[], Match]) -> dict[str, Any]:
    return load().record()


def _file_page(data: bytes, viewpoint: Viewpoint, page: int) -> ReplayPage:
    return read_page(hashlib.sha256(data).digest(), partial(_open, data), viewpoint, page)


def _match_number(call: Call) -> int:
    return _number("match", call.request.match_info["match"])


def _wanted(call: Call) -> tuple[Viewpoint, int]:
    query = call.request.query
    seat, page = query.get("seat"), _number("page", query.get("page", "0"))
    return "all" if seat == "all" else None if seat is None else _number("seat", seat), page


def _number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= _MOST_DIGITS):
        raise Refusal("bad_request", phrase('"{name}" must be a whole number.', name=name))
    return int(text)


_MATCH = "/api/tables/{code}/matches/{match}"

ENDPOINTS = (
    Endpoint("GET", "/api/tables/{code}/matches", list_matches, Evening, query=("before",)),
    Endpoint("GET", f"{_MATCH}/record", match_record, Record),
    Endpoint("GET", f"{_MATCH}/replay", replay_match, ReplayPage, query=_REPLAY_QUERY),
    Endpoint("POST", "/api/replay", replay_file, ReplayPage, body=bytes, query=_REPLAY_QUERY),
)
