"""The benchmark's load generator really plays. Nothing here is timed."""

import asyncio
import json
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from bench.server import processes
from bench.server.audience import play_match
from bench.server.bots import bot_tables
from bench.server.crowd import keep_pace
from bench.server.knuknfutz import KnukNFutzTable
from bench.server.krazywordz import KrazyWordzTable
from bench.server.load import seated
from tests.support.databases import run


def test_the_generator_counts_exactly_the_moves_that_the_server_stored(tmp_path: Path) -> None:
    path = tmp_path / "bench.db"

    async def play() -> int:
        async with (
            processes.gamenight(processes.sqlite_url(path)) as servers,
            seated(servers, partial(KnukNFutzTable, rounds=1), 2) as load,
        ):
            await load.play_until(lambda table: table.matches > 0)
            with load.measuring() as spell:
                await keep_pace(load, interval=0.01, seconds=0.05)
            assert spell.moves == 10
            return len(load.tally.latencies)

    counted = run(play())

    with closing(sqlite3.connect(path)) as database:
        changes = [json.loads(body)["change"] for (body,) in database.execute("SELECT body FROM changes")]
    assert counted == sum(
        change["type"] == "played" and change["entry"]["by"] != "chance" for change in changes
    )
    assert sum(change["type"] == "started" for change in changes) >= 4


def test_a_table_of_bots_plays_on_after_its_first_match() -> None:
    async def play() -> None:
        async with processes.gamenight() as (server,), bot_tables(server.port, ["krazywordz"]) as (table,):
            table.start()
            async with asyncio.timeout(120):
                while table.matches < 2:
                    table.tally.check()
                    await asyncio.sleep(0.05)
            assert table.changes > 100

    run(play())


def test_every_guess_of_the_generators_crowd_is_acknowledged_and_scored() -> None:
    async def play() -> None:
        kind = partial(KrazyWordzTable, rounds=2, crowd=20)
        async with processes.gamenight() as servers, seated(servers, kind, 1) as load:
            await play_match(load, seconds=0.05, rate=200)
            assert (len(load.tables[0].guess_times), load.tables[0].crowd_points()) == (40, {14})

    run(play())
