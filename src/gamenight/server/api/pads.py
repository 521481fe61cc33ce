"""Score pads."""

from gamenight.server.endpoint import Endpoint

ENDPOINTS: tuple[Endpoint, ...] = ()
