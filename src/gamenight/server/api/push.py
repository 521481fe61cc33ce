"""What a browser needs before it can ask for notifications."""

import msgspec

from gamenight.server.api.endpoint import Call, Endpoint


class PushKey(msgspec.Struct):
    key: str


async def push_key(call: Call) -> PushKey:
    """The server's public VAPID key, in base64url. It is the same at every table."""
    await call.table()
    return PushKey(await call.server.push.public_key())


ENDPOINTS = (Endpoint("GET", "/api/tables/{code}/push-key", push_key, PushKey),)
