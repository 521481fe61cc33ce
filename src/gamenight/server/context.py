"""The parts of a running server that requests use."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from gamenight.common.storage import Storage
from gamenight.pads.storage import PadStore
from gamenight.push.notifier import PushNotifier
from gamenight.server.access.rate_limiter import RateLimiter
from gamenight.server.access.visitors import Visitor
from gamenight.server.config import Config
from gamenight.server.connections.websocket import Sender
from gamenight.server.inviting.invitations import Invitations
from gamenight.tables.registry import Registry
from gamenight.tables.table import Table
from gamenight.workers.queues import Workers


@dataclass(frozen=True)
class Context:
    config: Config
    limiter: RateLimiter
    storage: Storage
    tables: Registry
    pads: PadStore
    workers: Workers
    push: PushNotifier
    sender: Sender
    invitations: Invitations
    stop: asyncio.Event

    async def find_table(self, visitor: Visitor, typed_code: str, token: str | None = None) -> Table:
        has_seat = None if token is None else lambda table: table.holder_of(token) is not None
        return await self.limiter.look_up(visitor, typed_code, self.tables.find, has_seat)


CONTEXT = web.AppKey("context", Context)
