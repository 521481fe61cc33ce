"""The server's VAPID keys. Every subscription is tied to them, so they are kept with the tables."""

import asyncio
import contextlib
from collections.abc import Callable

import msgspec

from gamenight.store.errors import Conflict
from gamenight.store.log import KEYS, Log

# Tables are counted, listed and expired by their first rows, so a lone second row is left in peace.
_SEQ = 2


class Keys(msgspec.Struct, frozen=True):
    private: str
    public: str
    for_browsers: str
    """The public key as `applicationServerKey`."""


async def stored_keys(log: Log, make: Callable[[], Keys]) -> Keys:
    """Made on first use. Of servers that race, all get the winner's. May raise StoreError."""
    while not (rows := (await log.read(KEYS)).changes):
        keys = await asyncio.to_thread(make)
        with contextlib.suppress(Conflict):
            await log.append(KEYS, _SEQ, msgspec.json.encode(keys).decode())
    return msgspec.json.decode(rows[0][1], type=Keys)
