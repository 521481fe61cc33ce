"""Putting a server together, running it, and taking it apart again."""

import asyncio
import contextlib
import logging
import socket
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gamenight.common.storage import Storage
from gamenight.pads.storage import PadStore
from gamenight.push.notifier import PushNotifier
from gamenight.server import metrics
from gamenight.server.access.rate_limiter import RateLimiter
from gamenight.server.app import create_app
from gamenight.server.config import HEADER_BYTES, LINGER_SECONDS, Config
from gamenight.server.connections.guard import Guard
from gamenight.server.connections.listener import CannotServe, accept_forever, listen
from gamenight.server.connections.websocket import Sender
from gamenight.server.context import Context
from gamenight.server.inviting.invitations import Invitations
from gamenight.server.inviting.tunnel import Tunnel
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
    listener: socket.socket,
    config: Config,
    pools: Pools,
    stop: asyncio.Event,
    on_ready: Callable[[], None],
    on_tunnel: Callable[[Tunnel], None] = lambda _: None,
    other_listeners: Sequence[tuple[socket.socket, Config]] = (),
) -> None:
    """Raises CannotServe, or StoreError if the database cannot be opened."""
    if not (BUILT_APP / "index.html").is_file():
        raise CannotServe("The web app has not been built. Run `make run`, or install gamenight again.")
    host, port = listener.getsockname()[:2]

    def accepting(listener: socket.socket, config: Config) -> contextlib.AbstractAsyncContextManager[None]:
        make_protocol = runner.server
        assert make_protocol is not None
        return _running(
            accept_forever(listener, lambda: Guard(make_protocol(), config, context.limiter, guards))
        )

    @contextlib.asynccontextmanager
    async def port_for_tunnel() -> AsyncIterator[int]:
        with listen("127.0.0.1", 0) as private:
            async with accepting(private, config.for_tunnel()):
                yield private.getsockname()[1]

    invitations = Invitations(host, port, config.public_url, Tunnel(port_for_tunnel, on_tunnel))
    async with contextlib.AsyncExitStack() as stack:
        address = invitations.at_home() or invitations.own_url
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
            invitations=invitations,
            stop=stop,
        )
        runner = _runner(context)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        guards = set[Guard]()
        stack.push_async_callback(_close_connections, guards)
        for way_in in [(listener, config), *other_listeners]:
            await stack.enter_async_context(accepting(*way_in))
        await stack.enter_async_context(_running(_measure_lag()))
        stack.push_async_callback(invitations.tunnel.stop)
        logger.info("The server is ready.", extra={"port": port, "database": str(config.database)})
        on_ready()
        if config.share:
            invitations.tunnel.start()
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


@contextlib.asynccontextmanager
async def _running(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
