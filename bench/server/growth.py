"""Whether a move costs more late in a long game, or with ten times as many stored tables.

Each question has two warmed-up servers on their own SQLite files, which take turns in the order A B B A.
In a turn every table makes the same number of moves, flat out. Figures are medians over the turns, and a
ratio is the median of the ratios between neighbouring turns, so that a drifting machine cancels out.

Early and late are two sets of tables, which have really been played up to the second round and to a late
one, so that both have their share of deals and counts. The stored tables are copies of a few that have each
played a whole match.
"""

import contextlib
import tempfile
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

from bench.server import processes, stored
from bench.server.knuknfutz import KnukNFutzTable, request
from bench.server.load import Load, Spell, seated
from bench.server.processes import Server
from bench.server.report import ms, progress, show, us
from bench.server.table import BenchError

EARLY = 2
LONG_GAME = partial(KnukNFutzTable, rounds=50)
FIGURES: dict[str, tuple[Callable[[Spell], float], Callable[[float], str]]] = {
    "CPU/move": (lambda spell: spell.cpu_per_move, us),
    "p50": (lambda spell: spell.latency(0.5), ms),
    "p99": (lambda spell: spell.latency(0.99), ms),
    "bytes/move": (lambda spell: spell.bytes / spell.moves, "{:,.0f}".format),
}

Turn = Callable[[], Awaitable[Spell]]


async def growth(*, tables: int, moves: int, rounds: int, late: int, stored_tables: int) -> None:
    rows = await _early_and_late(tables, moves, rounds, late)
    rows += await _few_and_many(tables, moves, rounds, stored_tables)
    show(["", *FIGURES], *rows)


async def _early_and_late(tables: int, moves: int, rounds: int, late: int) -> list[list[str]]:
    async with (
        processes.gamenight() as young,
        processes.gamenight() as old,
        seated(young, LONG_GAME, tables) as early_load,
        seated(old, LONG_GAME, tables) as late_load,
    ):
        progress(f"Playing {tables} tables up to round {late}")
        await early_load.play_until(lambda table: table.round() >= EARLY)
        await late_load.play_until(lambda table: table.matches > 0 or table.round() >= late)
        spells = await _alternate(partial(_turn, early_load, moves), partial(_turn, late_load, moves), rounds)
        if any(table.matches for table in late_load.tables):
            raise BenchError("a long game ended: lower --late, --moves or --rounds")
        early_end, late_end = (
            max(table.round() for table in load.tables) for load in (early_load, late_load)
        )
    return _rows(f"rounds {EARLY} to {early_end}", f"rounds {late} to {late_end}", *spells)


async def _few_and_many(tables: int, moves: int, rounds: int, few: int) -> list[list[str]]:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        await stored.play_matches(folder / "played.db")
        names, turns = [], []
        for count in (few, 10 * few):
            progress(f"Storing {count:,} tables")
            path = folder / f"{count}.db"
            copies = stored.multiply(folder / "played.db", path, count)
            names.append(f"{count:,} stored tables, {path.stat().st_size / 1e6:,.0f} MB")
            servers = await stack.enter_async_context(processes.gamenight(processes.sqlite_url(path)))
            for code in copies[:1]:
                # Proves that the server takes a copy for a table.
                await request(servers[0].port, "GET", f"/api/tables/{code}")
            turns.append(partial(_on_new_tables, servers, tables, moves))
        return _rows(names[0], names[1], *await _alternate(turns[0], turns[1], rounds))


async def _on_new_tables(servers: list[Server], tables: int, moves: int) -> Spell:
    async with seated(servers, LONG_GAME, tables) as load:
        return await _turn(load, moves)


async def _turn(load: Load[KnukNFutzTable], moves: int) -> Spell:
    with load.measuring() as spell:
        await load.play(moves)
    return spell


async def _alternate(first: Turn, second: Turn, rounds: int) -> tuple[list[Spell], list[Spell]]:
    """Each gets one more turn than this, as a warm-up."""
    firsts: list[Spell] = []
    seconds: list[Spell] = []
    order = [(first, firsts), (second, seconds)]
    for _ in range(1 + rounds):
        for turn, spells in order:
            spells.append(await turn())
        order.reverse()
    return firsts[1:], seconds[1:]


def _rows(small: str, large: str, before: list[Spell], after: list[Spell]) -> list[list[str]]:
    rows = [[small], [large], ["ratio"]]
    for figure, text in FIGURES.values():
        rows[0].append(text(median(map(figure, before))))
        rows[1].append(text(median(map(figure, after))))
        if not all(map(figure, before)):
            raise BenchError("a turn was too short to measure: raise --moves")
        rows[2].append(f"{median(figure(b) / figure(a) for a, b in zip(before, after, strict=True)):.2f}×")
    return rows
