"""Reading and writing the lists that players bring to a game."""

from collections.abc import Callable, Sequence
from functools import partial

from gamenight.common.refusal import Refusal
from gamenight.engine.hosting import OwnItems
from gamenight.engine.phrases import as_phrase, phrase, reason_of
from gamenight.games import GAMES
from gamenight.server.api import bodies
from gamenight.server.api.endpoint import Call, Endpoint


def _own_items(call: Call) -> OwnItems:
    game = GAMES.get(call.request.match_info["game"])
    if game is None or game.hosting.own_items is None:
        raise Refusal("not_found", phrase("There is no game of that name that takes lists."))
    return game.hosting.own_items


async def read_list(call: Call, data: bytes) -> bodies.ListReading:
    """Say what a text, CSV, TSV or spreadsheet file holds. Nothing is stored."""
    query, read = call.request.query, _own_items(call).read
    try:
        reading = await call.work_on_file(partial(read, data, query.get("filename", ""), query.get("column")))
    except ValueError as error:
        raise Refusal("bad_list", reason_of(error)) from None
    warnings, columns = [as_phrase(w) for w in reading.warnings], [as_phrase(c) for c in reading.columns]
    return bodies.ListReading(
        items=list(reading.items),
        warnings=[warning.english for warning in warnings],
        columns=[column.english for column in columns],
        warning_wordings=[warning.wording for warning in warnings],
        column_wordings=[column.wording for column in columns],
    )


async def write_list(call: Call, body: bodies.ListItems) -> bodies.Csv:
    """Write a list as a CSV file that a spreadsheet opens as text."""
    own_items = _own_items(call)
    try:
        csv = await call.work_on_file(partial(_write, own_items.clean, own_items.write_csv, body.items))
        return bodies.Csv(csv)
    except ValueError as error:
        raise Refusal("bad_list", reason_of(error)) from None


def _write(
    clean: Callable[[str], str], write_csv: Callable[[Sequence[str]], bytes], items: list[str]
) -> bytes:
    return write_csv(list(map(clean, items)))


async def translate_packs(call: Call) -> bodies.Translations:
    """The text of every built-in item in the language `to`, by its text in the language `from`."""
    own_items, query = _own_items(call), call.request.query
    source, target = query.get("from", ""), query.get("to", "")
    if not {source, target} <= set(own_items.languages):
        raise Refusal(
            "bad_request",
            phrase(
                '"from" and "to" must each be one of {languages}.', languages=", ".join(own_items.languages)
            ),
        )
    return bodies.Translations(dict(own_items.translations(source, target)))


ENDPOINTS = (
    Endpoint(
        "GET",
        "/api/games/{game}/translations",
        translate_packs,
        bodies.Translations,
        query=("from", "to"),
        lasting=True,
    ),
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
