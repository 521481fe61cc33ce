"""Backing a database up while it is in use, and restoring it. A backup is always a SQLite file."""

import contextlib
import os
import sqlite3
import tempfile
from pathlib import Path
from typing import NamedTuple

from gamenight.store import sqlite
from gamenight.store.database import Database
from gamenight.store.errors import StoreError
from gamenight.store.locations import Location
from gamenight.store.log import KEYS, Log
from gamenight.store.opening import open_database
from gamenight.store.salvage import Losses, is_damage
from gamenight.store.sole_use import sole_use
from gamenight.store.sqlite_files import require_no_orphan

_TABLES = "SELECT count(*) FROM changes WHERE seq = 1 AND body <> ''"
_BLANKED = "SELECT 1 FROM changes WHERE instr(CAST(body AS blob), x'00')"


class Copied(NamedTuple):
    tables: int
    losses: Losses
    """The tables that were too damaged to copy."""


async def back_up(location: Location, file: Path) -> Copied:
    """The file appears whole or not at all."""
    _require_new(file)
    losses = Losses()
    try:
        require_no_orphan(file)
        with tempfile.TemporaryDirectory(prefix=".gamenight-", dir=file.parent) as folder:
            draft = Path(folder, "backup")
            if isinstance(location, Path):
                losses = _snapshot(location, draft)
            else:
                async with contextlib.AsyncExitStack() as stack:
                    source = await _open(stack, location, serving=False)
                    await (await _open(stack, draft)).fill(source.dump())
            with contextlib.closing(sqlite3.connect(draft)) as copy:
                # So that it is one file, which opens from a read-only disk too.
                copy.execute("PRAGMA journal_mode=DELETE")
                tables: int = copy.execute(_TABLES).fetchone()[0]
            _publish(draft, file)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot write {file} ({getattr(error, 'strerror', None) or error}).") from error
    return Copied(tables, losses)


async def restore(file: Path, location: Location) -> Copied:
    """The database must be new or empty."""
    with tempfile.TemporaryDirectory() as folder:
        # An older backup is migrated, which must not change the backup itself.
        losses = _snapshot(file, Path(folder, "backup"))
        async with contextlib.AsyncExitStack() as stack:
            stack.enter_context(sole_use(location, "restoring a backup"))
            source, target = await _open(stack, Path(folder, "backup")), await _open(stack, location)
            if (await Log(target).count_tables()).codes:
                raise StoreError(
                    f"{location} has tables already, and was not changed. "
                    "Stop its servers and move it away, or restore to another with --database."
                )
            # They can outlast every table, and the backup's subscriptions need the backup's.
            await target.erase(KEYS, [("DELETE FROM changes WHERE table_code = $1", (KEYS,))])
            await target.fill(source.dump())
            return Copied((await Log(target).count_tables()).kept, losses)


async def _open(stack: contextlib.AsyncExitStack, location: Location, *, serving: bool = True) -> Database:
    database = await open_database(location, serving=serving)
    stack.push_async_callback(database.close)
    return database


def _require_new(file: Path) -> None:
    if os.path.lexists(file):
        raise StoreError(f"{file} exists already, and was not changed. Give the backup a new name.")


def _snapshot(source: Path, copy: Path) -> Losses:
    try:
        require_no_orphan(source)
        if not source.is_file() or not source.stat().st_size:
            raise StoreError(f"There is no gamenight database at {source}.")
        with contextlib.closing(sqlite3.connect(source)) as connection:
            # Without the list of what the file holds, nothing in it can be found.
            connection.execute("SELECT * FROM sqlite_master").fetchall()
            if _copy_if_sound(connection, source, copy):
                return Losses()
            copy.unlink(missing_ok=True)
            return sqlite.copy_readable(connection, copy)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy {source} ({error}).") from error


def _copy_if_sound(connection: sqlite3.Connection, source: Path, copy: Path) -> bool:
    try:
        sqlite.needs_migrating(connection, source)
        connection.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise
    with contextlib.closing(sqlite3.connect(copy)) as copied:
        return copied.execute(_BLANKED).fetchone() is None


def _publish(draft: Path, file: Path) -> None:
    draft.chmod(0o600)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.rename(file)
