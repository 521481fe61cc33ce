import asyncio
import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from gamenight.store.database import MIGRATIONS, open_database
from gamenight.store.errors import Conflict, StoreError
from gamenight.store.log import Log
from gamenight.store.schema import REVISION, metadata


def run_sql(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_build_the_current_schema(database):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION == ScriptDirectory(MIGRATIONS).get_current_head()
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]
    engine.dispose()


def newer(path):
    open_database(path).dispose()
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer gamenight"),
        (lambda path: run_sql(path, "CREATE TABLE recipes (name)"), "another program's database"),
        (lambda path: path.write_text("Dear diary, " * 100), "is not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_untouched(database, make, cause):
    make(database)
    before = database.read_bytes()
    with pytest.raises(StoreError, match=cause):
        open_database(database)
    assert database.read_bytes() == before


def test_one_tables_conflict_does_not_spoil_a_shared_commit(database):
    async def scenario():
        log = Log(open_database(database))
        await log.append("A", 1, "first")
        writes = (log.append("B", 1, "b"), log.append("A", 1, "again"), log.append("A", 2, "second"))
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(result) for result in results] == [type(None), Conflict, type(None)]
        assert (await log.read("A"), await log.read("B")) == (["first", "second"], ["b"])
        await log.close()

    # In a thread of its own, since a browser test may have left an event loop in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, scenario()).result()
