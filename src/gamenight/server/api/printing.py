"""PDFs: the print-and-play kits, and a game's other documents."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from gamenight.engine.printing import KIT, Printout, PrintSettings, Unprintable
from gamenight.games import GAMES
from gamenight.server import bodies
from gamenight.server.endpoint import Call, Endpoint
from gamenight.tables.refusal import Refusal

T = TypeVar("T")


class PrintOrder(PrintSettings, frozen=True):
    document: str = KIT
    options: dict[str, Any] = msgspec.field(default_factory=dict)
    """The document's own, such as a game's `KitOptions`."""


class PrintPlan(msgspec.Struct):
    pages: int
    contents: list[str]
    notes: list[str]
    """What the user should know, such as each thing that was marked or left out."""


async def _with_printout(call: Call, order: PrintOrder, use: Callable[[Printout], T]) -> T:
    game = GAMES.get(call.request.path_params["game"])
    document = game.printing.documents.get(order.document) if game and game.printing else None
    if document is None:
        raise Refusal("not_found", "There is no game of that name with such a document to print.")

    def work() -> T:
        try:
            printout = document.prepare(order.options, order)
        except Unprintable as error:
            raise Refusal("unprintable", str(error)) from None
        except ValueError as error:
            raise Refusal("bad_options", f"That can’t be printed: {str(error).rstrip('.')}.") from None
        return use(printout)

    return await call.work_on_file(work)


async def plan_print(call: Call, order: PrintOrder) -> PrintPlan:
    """Say what the same order would print, without drawing it."""
    return await _with_printout(
        call, order, lambda printout: PrintPlan(printout.page_count, [*printout.contents], [*printout.notes])
    )


async def print_pdf(call: Call, order: PrintOrder) -> bodies.Pdf:
    """Make a game's print-and-play kit, or another of its documents. Nothing is stored."""
    return await _with_printout(call, order, lambda printout: bodies.Pdf(printout.pdf()))


ENDPOINTS = (
    Endpoint("POST", "/api/games/{game}/print", print_pdf, bodies.Pdf, 200, PrintOrder),
    Endpoint("POST", "/api/games/{game}/print-plan", plan_print, PrintPlan, 200, PrintOrder),
)
