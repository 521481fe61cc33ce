"""Putting a server together, running it, and taking it apart again."""

import asyncio
import contextlib
import logging
import socket
import time
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gamenight.common.storage import Storage
from gamenight.pads.storage import PadStore
from gamenight.push.notifier import PushNotifier
from gamenight.server import metrics
from gamenight.server.access.rate_limiter import RateLimiter
from gamenight.server.addresses import network_urls, url
from gamenight.server.app import create_app
from gamenight.server.config import HEADER_BYTES, LINGER_SECONDS, Config
from gamenight.server.connections.guard import Guard
from gamenight.server.connections.listener import CannotServe, accept_forever
from gamenight.server.connections.websocket import Sender
from gamenight.server.context import Context
from gamenight.server.static_files import BUILT_APP
from gamenight.store.log import Log
from gamenight.store.opening import open_database
from gamenight.store.sole_use import sole_use
from gamenight.tables.registry import Registry
from gamenight.tables.services import Services
from gamenight.workers.queues import Pools, Workers

logger = logging.getLogger(__name__)

# aiohttp would log each malformed request, with the client's address and what it sent.
_http_logger = logging.getLogger(f"{__name__}.http")
_http_logger.addFilter(
    lambda record: (
        not isinstance((record.exc_info or (None, None))[1], HttpProcessingError | web.RequestPayloadError)
    )
)
_http_logger.setLevel(logging.ERROR)

_SECONDS_TO_FINISH = 5
_LAG_SECONDS = 0.1


async def serve(
    listener: socket.socket, config: Config, pools: Pools, stop: asyncio.Event, on_ready: Callable[[], None]
) -> None:
    """Raises CannotServe, or StoreError if the database cannot be opened."""
    if not (BUILT_APP / "index.html").is_file():
        raise CannotServe("The web app has not been built. Run `make run`, or install gamenight again.")
    host, port = listener.getsockname()[:2]
    async with contextlib.AsyncExitStack() as stack:
        here = url("localhost" if host in ("0.0.0.0", "::") else host, port)
        address = next(iter(network_urls(host, port)), here)
        stack.enter_context(sole_use(config.database, f"serving at {address}"))
        log = Log(await open_database(config.database), metrics.committed)
        stack.push_async_callback(log.close)
        workers = stack.enter_context(contextlib.closing(Workers(pools)))
        storage = Storage(log, config.capacity)
        push = await stack.enter_async_context(contextlib.aclosing(PushNotifier(log, config.push)))
        tables = _registry(storage, Services(log, workers, config.timing, push))
        stack.push_async_callback(tables.close)
        context = Context(
            config=config,
            limiter=RateLimiter(config),
            storage=storage,
            tables=tables,
            pads=PadStore(storage, workers),
            workers=workers,
            push=push,
            sender=Sender(),
            # Looked up each time, since a laptop may change networks while it serves.
            address=lambda: next(iter(network_urls(host, port)), None),
        )
        runner = _runner(context)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        make_protocol, guards = runner.server, set[Guard]()
        assert make_protocol is not None
        stack.push_async_callback(_close_connections, guards)
        accepting = accept_forever(listener, lambda: Guard(make_protocol(), config, context.limiter, guards))
        for task in map(asyncio.create_task, (accepting, _measure_lag())):
            stack.push_async_callback(_cancel, task)
        logger.info("The server is ready.", extra={"port": port, "database": str(config.database)})
        on_ready()
        await stop.wait()
    logger.info("The server has stopped.")


def _registry(storage: Storage, services: Services) -> Registry:
    if peers := storage.log.database.peers:
        from gamenight.tables.cluster.shared_registry import SharedRegistry

        return SharedRegistry(storage, services, peers)
    return Registry(storage, services)


def _runner(context: Context) -> web.AppRunner:
    return web.AppRunner(
        create_app(context),
        access_log=None,
        logger=_http_logger,
        max_line_size=HEADER_BYTES,
        max_field_size=HEADER_BYTES,
        auto_decompress=False,
        lingering_time=LINGER_SECONDS,
        shutdown_timeout=1,
    )


async def _close_connections(guards: set[Guard]) -> None:
    """Requests that are in hand get a little while to finish."""
    for guard in list(guards):
        guard.shut_down()
    deadline = time.monotonic() + _SECONDS_TO_FINISH
    while guards:
        if time.monotonic() > deadline:
            for guard in list(guards):
                guard.transport.abort()
        await asyncio.sleep(0.01)


async def _measure_lag() -> None:
    while True:
        await asyncio.sleep(_LAG_SECONDS)
        began = time.perf_counter()
        await asyncio.sleep(0)
        metrics.LAG.observe(time.perf_counter() - began)


async def _cancel(task: "asyncio.Task[None]") -> None:
    task.cancel()
    await asyncio.wait([task])
