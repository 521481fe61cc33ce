"""The time from the command to being ready to play.

The clock runs from starting the process until a table is made, a seat is taken and its first state has
arrived. New and existing databases take turns. A start that is not counted fills a temporary bytecode cache,
as an install would, and leaves the files in the system's cache.
"""

import asyncio
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from time import perf_counter

from bench.server import processes, stored
from bench.server.knuknfutz import KnukNFutzTable
from bench.server.load import PATIENCE
from bench.server.report import ms, show
from bench.server.table import Tally


async def start(*, rounds: int, stored_tables: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        env = {**os.environ, "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        await stored.play_matches(folder / "played.db")
        stored.multiply(folder / "played.db", folder / "existing.db", stored_tables)
        new, existing = [], []
        for number in range(1 + rounds):
            new.append(await _time_to_play(folder / f"new-{number}.db", env))
            existing.append(await _time_to_play(folder / "existing.db", env))
    times = {"new": new[1:], f"{stored_tables:,} stored tables": existing[1:]}
    show(
        ["database", "median", "fastest", "slowest"],
        *([name, ms(median(own)), ms(min(own)), ms(max(own))] for name, own in times.items()),
    )


async def _time_to_play(database: Path, env: Mapping[str, str]) -> float:
    table, began = KnukNFutzTable(Tally(), 0), perf_counter()
    async with processes.gamenight(processes.sqlite_url(database), env=env) as (server,):
        try:
            async with asyncio.timeout(PATIENCE):
                await table.make(server.port)
                await table.sit(server.port)
                await table.greeted.wait()
            return perf_counter() - began
        finally:
            table.close()
