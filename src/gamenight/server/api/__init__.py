"""The HTTP API. The routes and their OpenAPI description both come from `ENDPOINTS`."""

from gamenight.server.api import lists, pads, printing, replays, status, tables
from gamenight.server.endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = tuple(
    endpoint for part in (status, tables, replays, lists, pads, printing) for endpoint in part.ENDPOINTS
)
