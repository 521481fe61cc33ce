"""Kills servers under load, and then lets every game finish.

The seed fixes the tables, the people's habits and the waits between kills. The servers' own deals and the
scheduler differ from run to run.
"""

import asyncio
import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import httpx

from tests.faults import oracle
from tests.faults.fleet import Fleet, Kill
from tests.faults.history import History
from tests.faults.table import play_table

GAMES = ("knuknfutz", "krazywordz")
TABLES = 12
MOVES_BETWEEN_KILLS = 10


@dataclass
class Outcome:
    tables: list[History]
    kills: list[Kill]
    printed: list[str]

    def faults(self):
        found = [fault for table in self.tables for fault in oracle.faults(table)]
        if any("Traceback" in line for line in self.printed):
            found.append(f"a server printed a traceback:\n{''.join(self.printed)}")
        return found


def storm(database, servers, kills, seed):
    fleet = Fleet(database, servers)
    try:
        # Playwright may have left an event loop running in the main thread.
        with fleet, ThreadPoolExecutor(1) as thread:
            try:
                tables = thread.submit(asyncio.run, _run(fleet, kills, seed)).result()
            finally:
                fleet.abandoned = True
    except Exception as error:
        error.add_note(f"After {len(fleet.kills)} kills. The servers printed:\n{''.join(fleet.printed)}")
        raise
    return Outcome(tables, fleet.kills, fleet.printed)


async def _run(fleet, kills, seed):
    tables = []

    async def keep_a_table_going(place):
        timer = 1 if place % 3 == 2 else None
        for number in itertools.count():
            rng = Random(f"{seed} {place} {number}")
            tables.append(await play_table(fleet, http, GAMES[place % 2], timer, rng))
            if len(fleet.kills) == kills:
                return

    async def watch_for_an_interrupt():
        while not fleet.abandoned:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        raise InterruptedError

    # With no keep-alive, every request finds out for itself whether its server is there.
    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(trust_env=False, limits=limits) as http, asyncio.TaskGroup() as tasks:
        watcher = tasks.create_task(watch_for_an_interrupt())
        work = [_kill(fleet, kills, Random(seed)), *map(keep_a_table_going, range(TABLES))]
        await asyncio.wait([tasks.create_task(job) for job in work])
        watcher.cancel()
    return tables


async def _kill(fleet, kills, rng):
    for _ in range(kills):
        wait, aimed, index = rng.uniform(0, 1.5), rng.random() < 0.5, rng.randrange(fleet.size)
        lag = rng.choice([0, rng.uniform(0, 0.005)])
        while fleet.moves < MOVES_BETWEEN_KILLS:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.sleep(wait)
        victim = fleet.servers[index]
        # The moments around a commit are few, so half of the kills are aimed at them.
        if aimed:
            while (victim := await fleet.next_request()).killed:
                pass
            await asyncio.sleep(lag)
        await fleet.kill_and_restart(victim)
