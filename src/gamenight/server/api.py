"""The HTTP API. The routes and their OpenAPI description both come from `ENDPOINTS`."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from gamenight.engine.hosting import OwnItems
from gamenight.games import GAMES
from gamenight.match import Record
from gamenight.server import bodies
from gamenight.server.addresses import is_loopback
from gamenight.server.reading import read_json
from gamenight.tables import limits
from gamenight.tables.changes import Settings
from gamenight.tables.hall import Hall
from gamenight.tables.refusal import Code, Refusal
from gamenight.tables.table import Table

_STATUS: dict[Code, int] = {
    "bad_request": 400,
    "bad_name": 400,
    "bad_options": 400,
    "bad_list": 400,
    "no_table": 404,
    "not_found": 404,
    "too_large": 413,
    "not_saved": 503,
}
_CONFLICT = 409


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Awaitable[object]]
    answer: type
    status: int = 200
    body: type | None = None
    """With `bytes`, a file as it is."""
    query: tuple[str, ...] = ()

    async def respond(self, request: Request) -> Response:
        try:
            arguments = [await _read_body(request)] if self.body else []
            if self.body and self.body is not bytes:
                arguments = [read_json(arguments[0], self.body)]
            answer = await self.handler(request, *arguments)
            if isinstance(answer, bodies.Csv):
                return Response(answer, media_type="text/csv")
            return json_response(answer, self.status)
        except Refusal as refusal:
            problem = bodies.Problem(refusal.code, refusal.message)
            return json_response(problem, _STATUS.get(refusal.code, _CONFLICT))


def json_response(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"cache-control": "no-store"}, "application/json")


async def _read_body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.REQUEST_BYTES:
                raise Refusal(
                    "too_large", f"That is too large. The most is {limits.REQUEST_BYTES // 2**20} MB."
                )
    except ClientDisconnect:
        raise Refusal("bad_request", "The request was cut short.") from None
    return body


async def _table(request: Request) -> Table:
    hall: Hall = request.state.hall
    return await hall.find(request.path_params["code"])


async def health(request: Request) -> bodies.Health:
    """Answers once the server can take play."""
    return bodies.Health("ok")


async def about(request: Request) -> bodies.About:
    """The games on offer, and the address to put in an invitation."""
    games = [
        bodies.GameOutline(
            game.name,
            game.title,
            game.players[0],
            game.players[-1],
            list(game.bots),
            dict(game.hosting.own_items.packs) if game.hosting.own_items else {},
        )
        for game in GAMES.values()
    ]
    return bodies.About(games, request.state.address() if is_loopback(request.url.hostname or "") else None)


async def create_table(request: Request, body: bodies.NewTable) -> bodies.TableCode:
    """Make a table. The options are the game's, and the settings are the table's."""
    hall: Hall = request.state.hall
    return bodies.TableCode(await hall.create(body.game, body.options or {}, body.settings or Settings()))


async def outline_table(request: Request) -> bodies.TableOutline:
    """What somebody who is about to join may know."""
    state = (await _table(request)).state
    return bodies.TableOutline(
        code=state.code,
        game=state.game.name,
        players=[member.name for member in state.seated],
        phase="playing" if state.running else "finished" if state.match else "lobby",
        locked=state.settings.locked,
    )


async def take_seat(request: Request, body: bodies.NewSeat) -> bodies.Seat:
    """Sit down. Seats are numbered in order of sitting, and the first is the host."""
    table = await _table(request)
    member, token = await table.sit(body.name, body.key, wait=body.wait, reclaim=body.reclaim)
    lineup = table.state.seated if table.state.running else table.state.next_lineup()
    return bodies.Seat(lineup.index(member) if member in lineup else None, token)


async def latest_record(request: Request) -> dict[str, Any]:
    """The record of the table's latest match, once it is over."""
    state = (await _table(request)).state
    if state.running or state.finished_match is None:
        raise Refusal("not_finished", "The record is kept back until the match is over.")
    return state.finished_match.record()


def _own_items(request: Request) -> OwnItems:
    game = GAMES.get(request.path_params["game"])
    if game is None or game.hosting.own_items is None:
        raise Refusal("not_found", "There is no game of that name that takes lists.")
    return game.hosting.own_items


async def read_list(request: Request, data: bytes) -> bodies.ListReading:
    """Say what a text, CSV, TSV or xlsx file holds. Nothing is stored."""
    query = request.query_params
    try:
        reading = await asyncio.to_thread(
            _own_items(request).read, data, query.get("filename", ""), query.get("column")
        )
    except ValueError as error:
        raise Refusal("bad_list", str(error)) from None
    return bodies.ListReading(list(reading.items), list(reading.warnings), list(reading.columns))


async def write_list(request: Request, body: bodies.ListItems) -> bodies.Csv:
    """Write a list as a CSV file that a spreadsheet opens as text."""
    own_items = _own_items(request)
    try:
        return bodies.Csv(own_items.write_csv([own_items.clean(item) for item in body.items]))
    except ValueError as error:
        raise Refusal("bad_list", str(error)) from None


ENDPOINTS = (
    Endpoint("GET", "/healthz", health, bodies.Health),
    Endpoint("GET", "/api/about", about, bodies.About),
    Endpoint("POST", "/api/tables", create_table, bodies.TableCode, 201, bodies.NewTable),
    Endpoint("GET", "/api/tables/{code}", outline_table, bodies.TableOutline),
    Endpoint("POST", "/api/tables/{code}/seats", take_seat, bodies.Seat, 201, bodies.NewSeat),
    Endpoint("GET", "/api/tables/{code}/record", latest_record, Record),
    Endpoint(
        "POST",
        "/api/games/{game}/read-list",
        read_list,
        bodies.ListReading,
        200,
        bytes,
        ("filename", "column"),
    ),
    Endpoint("POST", "/api/games/{game}/write-list", write_list, bodies.Csv, 200, bodies.ListItems),
)
