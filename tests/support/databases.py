"""Running a test on either kind of database, and reaching into one."""

import asyncio
import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest

from gamenight.store.locations import locate
from gamenight.store.log import Log
from gamenight.store.opening import open_database
from tests.support.servers import database_url

both_databases = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def run(coroutine):
    # In a thread of its own, since a browser test may have left an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def with_log(database, scenario=lambda log: asyncio.sleep(0)):
    """Open the database as a server would, and run the scenario on its log."""

    async def opened():
        log = Log(await open_database(locate(database_url(database))))
        try:
            return await scenario(log)
        finally:
            await log.close()

    return run(opened())


def sql(database, statement):
    async def fetch():
        connection = await asyncpg.connect(database)
        try:
            return [tuple(row) for row in await connection.fetch(statement)]
        finally:
            await connection.close()

    if isinstance(database, str):
        return run(fetch())
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(statement).fetchall()


@contextlib.contextmanager
def locked(database):
    """Another program holds the lock that writing needs."""
    if not isinstance(database, str):
        with contextlib.closing(sqlite3.connect(database)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            yield
        return
    with ThreadPoolExecutor(1) as thread, contextlib.closing(asyncio.new_event_loop()) as loop:

        def wait(coroutine):
            return thread.submit(loop.run_until_complete, coroutine).result()

        rival = wait(asyncpg.connect(database))
        try:
            wait(rival.execute("BEGIN; LOCK TABLE changes IN EXCLUSIVE MODE"))
            yield
        finally:
            wait(rival.close())
