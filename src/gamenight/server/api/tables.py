"""Making a table and sitting down at it."""

from functools import partial
from typing import Any

from gamenight.common.codes import read_code
from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase, reason_of, with_full_stop
from gamenight.match import Record
from gamenight.paper.translating import translator
from gamenight.server.api import bodies, cookies
from gamenight.server.api.endpoint import Call, Endpoint
from gamenight.tables import arriving
from gamenight.tables.arriving import Newcomer
from gamenight.tables.decisions.seating import is_full
from gamenight.tables.recap import Recap, recap
from gamenight.tables.standings_file import standings_csv
from gamenight.tables.state.changes import Settings
from gamenight.tables.state.member import Member
from gamenight.tables.table import Table


async def create_table(call: Call, body: bodies.NewTable) -> bodies.TableCode:
    """Make a table. The options are the game's, and the settings are the table's."""
    call.server.limiter.admit_creator(call.visitor, body.password)
    code = await call.server.tables.create(body.game, body.options or {}, body.settings or Settings())
    call.server.limiter.remember(call.visitor, code)
    return bodies.TableCode(code)


async def outline_table(call: Call) -> bodies.TableOutline:
    """What somebody who is about to join may know."""
    state = (await call.table()).state
    return bodies.TableOutline(
        code=state.code,
        game=state.game.name,
        players=[member.name for member in state.seated],
        phase=state.phase,
        locked=state.settings.locked,
        full=is_full(state),
        crowd=len(state.crowd),
        room=state.settings.room,
    )


async def take_seat(call: Call, body: bodies.NewSeat) -> bodies.Seat:
    """Sit down. Seats are numbered in order of sitting, and the first is the host."""
    table = await call.table()
    if body.reclaim:
        call.server.limiter.count_claim(call.visitor)
    newcomer = Newcomer(body.name, body.key, body.browser, body.appeal, body.beside)
    return _seat(table, *await arriving.sit(table, newcomer, wait=body.wait, reclaim=body.reclaim))


async def join_crowd(call: Call, body: bodies.NewGuest) -> bodies.Token:
    """Play along without a seat, in any phase."""
    newcomer = Newcomer(body.name, body.key, body.browser, body.appeal)
    _, token = await arriving.join_crowd(await call.table(), newcomer)
    return bodies.Token(token)


async def room_standings(call: Call) -> bodies.Csv:
    """A room's standings, with headings in the `language` that is asked for."""
    state = (await call.table()).state
    if not state.room.games:
        raise Refusal("not_found", phrase("No game has been played in a room here."))
    try:
        say = translator(call.request.query.get("language", "en"))
    except ValueError as error:
        raise Refusal("bad_request", with_full_stop(reason_of(error))) from None
    return bodies.Csv(standings_csv(state.room, say))


async def recall_seats(call: Call, body: bodies.Tokens) -> bodies.Tokens:
    """Keep these tokens in a cookie too. Answers with those, given now or before, that still have a seat."""
    tokens = list(dict.fromkeys([*body.tokens, *cookies.read_tokens(call.request)]))
    table = await call.server.find_table(
        call.visitor, call.request.match_info["code"], next(iter(tokens), None)
    )
    seated = [token for token in tokens if table.holder_of(token)]
    call.answer_headers |= cookies.header(call.request, seated)
    return bodies.Tokens(seated)


async def grant_seat(call: Call, body: bodies.Grant) -> bodies.Seat:
    """For whoever runs the server: hand a device the seat that it has asked for."""
    call.server.limiter.admit_owner(call.visitor, body.owner_key)
    table = await call.table()
    return _seat(table, await arriving.grant(table, body.token), body.token)


async def move_seat(call: Call, body: bodies.SeatMove) -> bodies.Seat:
    """Move one's own seat here. It gets a new token, and whoever else holds the old one loses it."""
    table = await call.server.find_table(call.visitor, call.request.match_info["code"], body.token)
    if table.holder_of(body.token):
        call.server.limiter.count_claim(call.visitor)
    return _seat(table, *await arriving.move_seat(table, body.token, body.key, body.beside))


async def my_tables(call: Call, body: bodies.HeldTables) -> bodies.TableStatuses:
    """How things stand at those of these tables where a token has a seat."""
    statuses = []
    for held in body.tables:
        call.server.limiter.count_request(call.visitor)
        # A wrong token and a wrong code get the same answer, so neither counts as a guess.
        try:
            table = await call.server.tables.find(read_code(held.code))
        except Refusal:
            continue
        if members := [member for token in held.tokens if (member := table.holder_of(token))]:
            state, names = table.state, [member.name for member in members]
            waiting = any(map(state.awaited_turn, members))
            statuses.append(bodies.TableStatus(state.code, state.game.name, state.phase, names, waiting))
            call.server.limiter.remember(call.visitor, state.code)
    return bodies.TableStatuses(statuses)


async def last_round(call: Call) -> Recap:
    """How the latest finished round of the match on the table ended, as a spectator saw it."""
    state = (await call.table()).state
    if (match := state.match) is None or not match.rounds_scored:
        raise Refusal("not_finished", phrase("No round of this game is over yet."))
    return await call.work_on_file(partial(recap, match.record(), match.rounds_scored, state.blanked))


def _seat(table: Table, member: Member, token: str) -> bodies.Seat:
    lineup = table.state.seated if table.state.running else table.state.next_lineup()
    return bodies.Seat(lineup.index(member) if member in lineup else None, token)


async def latest_record(call: Call) -> dict[str, Any]:
    """The record of the table's latest match, once it is over."""
    state = (await call.table()).state
    if state.running or state.finished_match is None:
        raise Refusal("not_finished", phrase("The record is kept back until the match is over."))
    return state.finished_match.record()


ENDPOINTS = (
    Endpoint("POST", "/api/tables", create_table, bodies.TableCode, 201, bodies.NewTable),
    Endpoint("GET", "/api/tables/{code}", outline_table, bodies.TableOutline),
    Endpoint("POST", "/api/tables/{code}/seats", take_seat, bodies.Seat, 201, bodies.NewSeat),
    Endpoint("POST", "/api/tables/{code}/crowd", join_crowd, bodies.Token, 201, bodies.NewGuest),
    Endpoint("GET", "/api/tables/{code}/standings.csv", room_standings, bodies.Csv, query=("language",)),
    Endpoint("POST", "/api/tables/{code}/recall", recall_seats, bodies.Tokens, 200, bodies.Tokens),
    Endpoint("POST", "/api/tables/{code}/grant", grant_seat, bodies.Seat, 200, bodies.Grant),
    Endpoint("POST", "/api/tables/{code}/move-seat", move_seat, bodies.Seat, 200, bodies.SeatMove),
    Endpoint("POST", "/api/my-tables", my_tables, bodies.TableStatuses, 200, bodies.HeldTables),
    Endpoint("GET", "/api/tables/{code}/recap", last_round, Recap),
    Endpoint("GET", "/api/tables/{code}/record", latest_record, Record),
)
