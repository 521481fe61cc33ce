"""What the server says about itself."""

from typing import Any
from urllib.parse import urlsplit

from gamenight.common.refusal import Refusal
from gamenight.engine.game import Game
from gamenight.engine.phrases import phrase
from gamenight.games import GAMES
from gamenight.server import metrics
from gamenight.server.api import bodies
from gamenight.server.api.endpoint import Call, Endpoint
from gamenight.server.inviting.addresses import is_loopback


async def health(call: Call) -> bodies.Health:
    """Answers once the server can take play, and is a 503 while it cannot save a move."""
    log = call.server.storage.log
    if log.database.peers and not log.database.peers.connected:
        raise Refusal("not_saved", phrase("The server cannot reach its database."))
    if not await log.health.can_save():
        raise Refusal("not_saved", phrase("The server cannot write to its database."))
    return bodies.Health("ok")


async def report_metrics(call: Call) -> bodies.Metrics:
    """Prometheus metrics, for this computer and the addresses in --unlimited."""
    if not call.visitor.unlimited:
        raise Refusal(
            "forbidden",
            phrase("Metrics are only for the server's own computer, and addresses in --unlimited."),
        )
    return bodies.Metrics(metrics.report(call.server))


async def about(call: Call) -> bodies.About:
    """The games on offer, and the address to put in an invitation."""
    games = [*map(_outline, GAMES.values())]
    invitations = call.server.invitations
    invitations.note_arrival(call.visitor.address, from_afar=call.guard.config.tunnelled)
    public = address = invitations.anywhere()
    if not is_loopback(_host_name(call)):
        address = None
    elif not public and call.visitor.unlimited:
        address = invitations.at_home()
    return bodies.About(games, address, public)


def _outline(game: Game[Any]) -> bodies.GameOutline:
    own_items = game.hosting.own_items
    packs = own_items.packs if own_items else {}
    return bodies.GameOutline(
        game.name,
        game.title,
        game.players[0],
        game.players[-1],
        list(game.bots),
        {name: title.english for name, title in packs.items()},
        {name: title.wording for name, title in packs.items()},
        list(own_items.languages) if own_items else [],
    )


def _host_name(call: Call) -> str:
    try:
        return urlsplit(f"//{call.request.host}").hostname or ""
    except ValueError:
        return ""


ENDPOINTS = (
    Endpoint("GET", "/healthz", health, bodies.Health),
    Endpoint("GET", "/metrics", report_metrics, bodies.Metrics),
    Endpoint("GET", "/api/about", about, bodies.About),
)
