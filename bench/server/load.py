"""A group of tables on some servers, and the measuring of a spell of their play."""

import asyncio
import contextlib
import gc
import math
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bench.server.processes import Server
from bench.server.table import BenchError, Table, Tally

OPENING_AT_ONCE = 16
PATIENCE = 30
"""Seconds without a move, after which the run is void."""
STRIDE = 25
"""Moves between looks at whether a table has got far enough."""

T = TypeVar("T", bound=Table)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


@dataclass
class Spell:
    """What happened while it was measured."""

    seconds: float = 0
    latencies: Sequence[float] = field(default_factory=list)
    bytes: int = 0
    server_cpu: float = 0
    generator_cpu: float = 0

    @property
    def moves(self) -> int:
        return len(self.latencies)

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_per_move(self) -> float:
        return self.server_cpu / self.moves

    def latency(self, share: float) -> float:
        """The time within which this share of the moves reached every seat."""
        return percentile(self.latencies, share)


@dataclass
class Load(Generic[T]):
    servers: list[Server]
    tables: list[T]
    tally: Tally

    async def settle(self) -> None:
        """Waits until every table has made the moves that it owes, and could make another."""
        while self.tally.busy and not self.tally.failure:
            moves = len(self.tally.latencies)
            self.tally.quiet.clear()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self.tally.quiet.wait(), PATIENCE)
            if self.tally.busy and len(self.tally.latencies) == moves and not self.tally.quiet.is_set():
                self.tally.fail(f"{self.tally.busy} tables are stuck")
        self.tally.check()

    @contextlib.contextmanager
    def measuring(self) -> Iterator[Spell]:
        """Fills in the spell on leaving. The generator's garbage collector is off meanwhile."""
        spell, moves, received = Spell(), len(self.tally.latencies), self.tally.bytes
        gc.disable()
        server_cpu, generator_cpu, began = self._server_cpu(), time.process_time(), time.perf_counter()
        try:
            yield spell
        finally:
            gc.enable()
        spell.seconds = time.perf_counter() - began
        self.tally.check()
        spell.generator_cpu = time.process_time() - generator_cpu
        spell.server_cpu = self._server_cpu() - server_cpu
        spell.latencies, spell.bytes = self.tally.latencies[moves:], self.tally.bytes - received
        if not spell.moves:
            raise BenchError("no move was made in that time")

    async def flat_out(self, seconds: float) -> Spell:
        """Every table moves as fast as it can. The spell lasts until the moves in flight have arrived."""
        with self.measuring() as spell:
            self._play(sys.maxsize)
            await asyncio.sleep(seconds)
            await self.play(0)
        return spell

    async def play(self, moves: int) -> None:
        """Every table makes this many moves, as fast as it can."""
        self._play(moves)
        await self.settle()

    async def play_until(self, far_enough: Callable[[T], bool]) -> None:
        while behind := [table for table in self.tables if not far_enough(table)]:
            for table in behind:
                table.play(STRIDE)
            await self.settle()

    def _play(self, moves: int) -> None:
        for table in self.tables:
            table.play(moves)

    def _server_cpu(self) -> float:
        return sum(server.cpu_seconds() for server in self.servers)


@contextlib.asynccontextmanager
async def seated(
    servers: list[Server], kind: Callable[[Tally, int], T], count: int, seed: int = 0
) -> AsyncIterator[Load[T]]:
    """Opens tables, each dealt and waiting for its first move."""
    tally = Tally()
    load = Load(servers, [kind(tally, seed + number) for number in range(count)], tally)
    ports, unopened = [server.port for server in servers], enumerate(load.tables)

    async def open_some() -> None:
        for number, table in unopened:
            # Rotated, so that no one server makes every table or has every host.
            first = number % len(ports)
            await asyncio.wait_for(table.open(ports[first:] + ports[:first]), PATIENCE)

    try:
        await asyncio.gather(*(open_some() for _ in range(OPENING_AT_ONCE)))
        await load.settle()
        yield load
    finally:
        for table in load.tables:
            table.close()
