"""Moves a second, flat out, against boardgame.io.

Each server gets the same number of four-seat tables, each with one move in flight. A move counts when all
four seats have the state that holds it. Deals and new matches take their time but are not counted. After a
warm-up the servers take turns while the others sit idle, and each figure is the median of the rounds.
Bytes are the payloads that all four seats receive. A CPU share of 100% is one core.

The games are alike, not the same. boardgame.io's has simpler rules, a smaller view and no list of legal
moves. It checks no credentials, and its flat file is written after the broadcast and never synced.
"""

import asyncio
import contextlib
from collections.abc import Callable
from statistics import median

from bench.server import processes
from bench.server.golf import GolfTable
from bench.server.knuknfutz import KnukNFutzTable
from bench.server.load import Load, Spell, seated
from bench.server.report import progress, show, us
from bench.server.table import Table, Tally

CONTENDERS = {
    "gamenight": "gamenight",
    "memory": "boardgame.io in memory",
    "flat-file": "boardgame.io flat file",
}
REST = 0.5
"""Seconds between turns. boardgame.io writes after it broadcasts, and has to finish."""


async def compare(
    *,
    only: list[str] | None,
    tables: int,
    seconds: float,
    warm_up: float,
    rounds: int,
    database: str | None,
    servers: int,
) -> None:
    async with contextlib.AsyncExitStack() as stack:
        loads: dict[str, Load[Table]] = {}
        for name in dict.fromkeys(only or CONTENDERS):
            kind: Callable[[Tally, int], Table]
            if name == "gamenight":
                launch, kind = processes.gamenight(database, servers), KnukNFutzTable
            else:
                launch, kind = processes.boardgame_io(flat_file=name == "flat-file"), GolfTable
            started = await stack.enter_async_context(launch)
            progress(f"Warming up {CONTENDERS[name]}, {processes.named(started)}")
            loads[name] = await stack.enter_async_context(seated(started, kind, tables))
            await _turn(loads[name], warm_up)
        spells: dict[str, list[Spell]] = {name: [] for name in loads}
        for _ in range(rounds):
            for name, load in loads.items():
                spells[name].append(await _turn(load, seconds))
    show(
        [
            "server",
            "moves/s",
            "range",
            "gamenight's lead",
            "bytes/move",
            "CPU/move",
            "server CPU",
            "generator CPU",
        ],
        *(_row(CONTENDERS[name], own, spells.get("gamenight")) for name, own in spells.items()),
    )


async def _turn(load: Load[Table], seconds: float) -> Spell:
    spell = await load.flat_out(seconds)
    await asyncio.sleep(REST)
    return spell


def _row(name: str, spells: list[Spell], ours: list[Spell] | None) -> list[str]:
    def middle(figure: Callable[[Spell], float]) -> float:
        return median(map(figure, spells))

    rates = [spell.rate for spell in spells]
    return [
        name,
        f"{median(rates):,.0f}",
        f"{min(rates):,.0f}–{max(rates):,.0f}",
        f"{median(spell.rate for spell in ours) / median(rates):.2f}×" if ours and ours is not spells else "",
        f"{middle(lambda spell: spell.bytes / spell.moves):,.0f}",
        us(middle(lambda spell: spell.cpu_per_move)),
        f"{middle(lambda spell: spell.server_cpu / spell.seconds):.0%}",
        f"{middle(lambda spell: spell.generator_cpu / spell.seconds):.0%}",
    ]
