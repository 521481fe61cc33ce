"""PDFs: the print-and-play kits, and a game's other documents."""

from functools import partial
from typing import Any

import msgspec

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase, reason_of, with_full_stop
from gamenight.engine.printing import KIT, Document, Printout, PrintSettings, Unprintable
from gamenight.games import GAMES
from gamenight.server.api import bodies
from gamenight.server.api.endpoint import Call, Endpoint


class PrintOrder(PrintSettings, frozen=True):
    document: str = KIT
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    """The document's own, such as a game's `KitOptions`."""


class PrintPlan(msgspec.Struct):
    pages: int
    contents: list[str]
    notes: list[str]
    """What the user should know, such as each thing that was marked or left out."""


async def plan_print(call: Call, order: PrintOrder) -> PrintPlan:
    """Say what the same order would print, without drawing it."""
    return await call.work_on_file(partial(_plan, _document(call, order), order))


async def print_pdf(call: Call, order: PrintOrder) -> bodies.Pdf:
    """Make a game's print-and-play kit, or another of its documents. Nothing is stored."""
    return bodies.Pdf(await call.work_on_file(partial(_draw, _document(call, order), order)))


def _document(call: Call, order: PrintOrder) -> Document:
    game = GAMES.get(call.request.match_info["game"])
    document = game.printing.documents.get(order.document) if game and game.printing else None
    if document is None:
        raise Refusal("not_found", phrase("There is no game of that name with such a document to print."))
    return document


def _plan(document: Document, order: PrintOrder) -> PrintPlan:
    printout = _lay_out(document, order)
    return PrintPlan(printout.page_count, [*printout.contents], [*printout.notes])


def _draw(document: Document, order: PrintOrder) -> bytes:
    return _lay_out(document, order).pdf()


def _lay_out(document: Document, order: PrintOrder) -> Printout:
    try:
        return document.prepare(order.options, order)
    except Unprintable as error:
        raise Refusal("unprintable", error.reason) from None
    except ValueError as error:
        reason = with_full_stop(reason_of(error))
        raise Refusal("bad_options", phrase("That can’t be printed: {reason}", reason=reason)) from None


ENDPOINTS = (
    Endpoint("POST", "/api/games/{game}/print", print_pdf, bodies.Pdf, 200, PrintOrder),
    Endpoint("POST", "/api/games/{game}/print-plan", plan_print, PrintPlan, 200, PrintOrder),
)
