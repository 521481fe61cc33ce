"""How long the players' moves take while a crowd guesses, and what each of the crowd costs.

Seven people play a match of Krazy Wordz at a steady rate of moves, on a new server for each size of crowd.
In each round everybody in the crowd guesses once, at a random moment, while the players keep changing their
guesses. Every move of the match is timed, from when it was due until all seven have it. The run is void
unless everybody in the crowd ends with the points that they earned. Joining is not measured.
"""

import asyncio
import os
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from bench.server import processes
from bench.server.crowd import MARK, TICK
from bench.server.krazywordz import PLAYERS, KrazyWordzTable
from bench.server.load import PATIENCE, Load, percentile, seated
from bench.server.report import ms, progress, show
from bench.server.table import BenchError

SIZES = (125, 250, 500, 1000)


async def audience(
    *, sizes: Sequence[int], seconds: float, rate: float, rounds: int, database: str | None, servers: int
) -> None:
    rows = []
    for size in sizes:
        progress(f"A crowd of {size:,}")
        kind = partial(KrazyWordzTable, rounds=rounds, crowd=size)
        async with processes.gamenight(database, servers) as started, seated(started, kind, 1) as load:
            (table,) = load.tables
            before = table.crowd_bytes
            with load.measuring() as spell:
                await play_match(load, seconds, rate)
            within = sum(took <= MARK for took in spell.latencies) / spell.moves
            rows.append(
                [
                    *(f"{count:,}" for count in (size, spell.moves)),
                    *(ms(spell.latency(share)) for share in (0.5, 0.99, 1)),
                    f"{within:.1%}",
                    ms(percentile(table.guess_times, 0.99)),
                    f"{spell.server_cpu / spell.seconds:.0%}",
                    ms(spell.server_cpu / size / rounds),
                    f"{(table.crowd_bytes - before) / size / rounds / 1e3:,.0f} KB",
                    f"{os.getloadavg()[0]:.1f}",
                ]
            )
    moves = ["moves", "p50", "p99", "max", f"within {MARK * 1e3:.0f} ms"]
    show(["crowd", *moves, "guess p99", "server CPU", "CPU/guest/round", "bytes/guest/round", "load"], *rows)


async def play_match(load: Load[KrazyWordzTable], seconds: float, rate: float) -> None:
    (table,) = load.tables
    for _ in range(table.rounds):
        await _move(load, PLAYERS, rate)
        table.learn_the_answer()
        table.holding = True
        await asyncio.gather(_move(load, round(seconds * rate), rate), _guess(table, seconds))
        table.holding = False
        # The guesses that are still missing, and the reveals.
        await _move(load, len(table.state()["waiting_on"]) + PLAYERS, rate)
    await _until(table, lambda: table.crowd_points() == {PLAYERS * table.rounds}, "points")


async def _move(load: Load[KrazyWordzTable], moves: int, rate: float) -> None:
    began = perf_counter()
    for number in range(1, moves + 1):
        await _sleep_until(load.tables[0], due := began + number / rate)
        load.tables[0].owe(due)
    await load.settle()


async def _guess(table: KrazyWordzTable, seconds: float) -> None:
    began = perf_counter()
    for guest, after in enumerate(sorted(table.rng.uniform(0, seconds) for _ in range(table.crowd))):
        await _sleep_until(table, began + after)
        table.guess(guest)
    await _until(table, lambda: not table.guesses_in_flight, "acks")


async def _sleep_until(table: KrazyWordzTable, due: float) -> None:
    while (early := due - perf_counter()) > 0:
        await asyncio.sleep(max(early, TICK))
        table.tally.check()


async def _until(table: KrazyWordzTable, reached: Callable[[], bool], what: str) -> None:
    deadline = perf_counter() + PATIENCE
    while not reached():
        table.tally.check()
        if perf_counter() > deadline:
            raise BenchError(f"the crowd did not get its {what}")
        await asyncio.sleep(0.02)
