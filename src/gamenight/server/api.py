"""The HTTP API. The routes and their OpenAPI description both come from `ENDPOINTS`."""

from typing import Any

from gamenight.engine.hosting import OwnItems
from gamenight.games import GAMES
from gamenight.match import Record
from gamenight.server import bodies, metrics
from gamenight.server.addresses import is_loopback
from gamenight.server.endpoint import Call, Endpoint
from gamenight.tables.changes import Settings
from gamenight.tables.refusal import Refusal


async def health(call: Call) -> bodies.Health:
    """Answers once the server can take play, and is a 503 while PostgreSQL is out of reach."""
    peers = call.gate.hall.venue.peers
    if peers and not peers.in_touch:
        raise Refusal("not_saved", "The server cannot reach its database.")
    return bodies.Health("ok")


async def report_metrics(call: Call) -> bodies.Metrics:
    """Prometheus metrics, for this computer and the addresses in --unlimited."""
    if not call.visitor.unlimited:
        raise Refusal(
            "forbidden", "Metrics are only for the server's own computer, and addresses in --unlimited."
        )
    return bodies.Metrics(metrics.report(call.gate))


async def about(call: Call) -> bodies.About:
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
    local = call.visitor.unlimited and is_loopback(call.request.url.hostname or "")
    return bodies.About(games, call.request.state.address() if local else None)


async def create_table(call: Call, body: bodies.NewTable) -> bodies.TableCode:
    """Make a table. The options are the game's, and the settings are the table's."""
    call.gate.admit_host(call.visitor, body.password)
    code = await call.gate.hall.create(body.game, body.options or {}, body.settings or Settings())
    call.gate.made(call.visitor, code)
    return bodies.TableCode(code)


async def outline_table(call: Call) -> bodies.TableOutline:
    """What somebody who is about to join may know."""
    state = (await call.table()).state
    return bodies.TableOutline(
        code=state.code,
        game=state.game.name,
        players=[member.name for member in state.seated],
        phase="playing" if state.running else "finished" if state.match else "lobby",
        locked=state.settings.locked,
    )


async def take_seat(call: Call, body: bodies.NewSeat) -> bodies.Seat:
    """Sit down. Seats are numbered in order of sitting, and the first is the host."""
    table = await call.table()
    member, token = await table.sit(body.name, body.key, wait=body.wait, reclaim=body.reclaim)
    lineup = table.state.seated if table.state.running else table.state.next_lineup()
    return bodies.Seat(lineup.index(member) if member in lineup else None, token)


async def latest_record(call: Call) -> dict[str, Any]:
    """The record of the table's latest match, once it is over."""
    state = (await call.table()).state
    if state.running or state.finished_match is None:
        raise Refusal("not_finished", "The record is kept back until the match is over.")
    return state.finished_match.record()


def _own_items(call: Call) -> OwnItems:
    game = GAMES.get(call.request.path_params["game"])
    if game is None or game.hosting.own_items is None:
        raise Refusal("not_found", "There is no game of that name that takes lists.")
    return game.hosting.own_items


async def read_list(call: Call, data: bytes) -> bodies.ListReading:
    """Say what a text, CSV, TSV or xlsx file holds. Nothing is stored."""
    query, read = call.request.query_params, _own_items(call).read
    try:
        reading = await call.work_on_file(lambda: read(data, query.get("filename", ""), query.get("column")))
    except ValueError as error:
        raise Refusal("bad_list", str(error)) from None
    return bodies.ListReading(list(reading.items), list(reading.warnings), list(reading.columns))


async def write_list(call: Call, body: bodies.ListItems) -> bodies.Csv:
    """Write a list as a CSV file that a spreadsheet opens as text."""
    own_items = _own_items(call)
    try:
        return bodies.Csv(own_items.write_csv([own_items.clean(item) for item in body.items]))
    except ValueError as error:
        raise Refusal("bad_list", str(error)) from None


ENDPOINTS = (
    Endpoint("GET", "/healthz", health, bodies.Health),
    Endpoint("GET", "/metrics", report_metrics, bodies.Metrics),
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
