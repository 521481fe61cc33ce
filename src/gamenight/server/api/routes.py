"""Every HTTP route. The router and the OpenAPI description both come from this list."""

from gamenight.server.api import lists, pads, printing, push, replays, status, tables
from gamenight.server.api.endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = tuple(
    endpoint for part in (status, tables, replays, lists, pads, printing, push) for endpoint in part.ENDPOINTS
)
