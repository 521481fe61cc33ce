"""The server's memory while it is sent the largest input that it takes, whole or broken off.

Each kind comes in waves of connections, which stay open for a moment and are then closed.
"""

import asyncio
import contextlib
import struct

from bench.server import processes
from bench.server.knuknfutz import request
from bench.server.report import show
from bench.server.table import HOST

SIZE = 1_000_000
_UPGRADE = (
    "GET /api/tables/{code}/live HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def _frame(payload: bytes) -> bytes:
    """With a mask of zeros, which leaves the payload as it is."""
    return struct.pack("!BBQI", 0x81, 0xFF, len(payload), 0) + payload


async def flood(*, waves: int, connections: int) -> None:
    slip = _frame(b'{"type":"slip","items":["%s"]}' % (b"a" * SIZE))
    post = b"POST /api/replay HTTP/1.1\r\nHost: bench\r\nContent-Length: %d\r\n\r\n%s" % (SIZE, b"x" * SIZE)
    kinds = {
        "frames": _frame(b'{"type":"hello"}') + slip,
        "unfinished frames": slip[:-1],
        "bodies": post,
        "unfinished bodies": post[:-1],
    }
    async with processes.gamenight() as (server,):
        code = (await request(server.port, "POST", "/api/tables", {"game": "knuknfutz"}))["code"]
        rows = [["nothing", f"{server.peak_rss() / 1e6:,.0f} MB"]]
        for name, data in kinds.items():
            upgrade = b"" if data.startswith(b"POST") else _UPGRADE.format(code=code).encode()
            for _ in range(waves):
                await asyncio.gather(*(_send(server.port, upgrade, data) for _ in range(connections)))
            rows.append([f"{waves * connections:,} {name}", f"{server.peak_rss() / 1e6:,.0f} MB"])
    show(["after", "peak RSS"], *rows)


async def _send(port: int, upgrade: bytes, data: bytes) -> None:
    reader, writer = await asyncio.open_connection(HOST, port)
    with contextlib.suppress(ConnectionError):
        if upgrade:
            writer.write(upgrade)
            await reader.readuntil(b"\r\n\r\n")
        writer.write(data)
        await asyncio.sleep(1)
    writer.transport.abort()
