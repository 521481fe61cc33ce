"""Finding, opening and migrating the database."""

import sqlite3
from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from gamenight.store.errors import StoreError
from gamenight.store.schema import REVISION, changes

MIGRATIONS = Path(__file__).with_name("migrations")
_SQLITE = "sqlite:///"
_ELSEWHERE = "choose another file with --database sqlite:///PATH"
_LOCK_WAIT_SECONDS = 3


def database_path(url: str | None) -> Path:
    """The file that a `--database` URL names, or the default one in the user's data folder."""
    if url is None:
        return platformdirs.user_data_path("gamenight", appauthor=False) / "gamenight.sqlite3"
    # The URL is never quoted back, because it may hold a password.
    if not url.startswith(_SQLITE) or url.removeprefix(_SQLITE) in ("", ":memory:"):
        raise StoreError("This version keeps its tables in a SQLite file: use --database sqlite:///PATH.")
    return Path(url.removeprefix(_SQLITE)).expanduser().absolute()


def open_database(path: Path) -> sa.Engine:
    """Open the file, creating or migrating it as needed, and prove that it can be written."""
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        poolclass=sa.StaticPool,
        connect_args={"check_same_thread": False, "timeout": _LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )
    sa.event.listen(engine, "connect", _configure)
    # Left to itself, the driver would run migrations outside any transaction.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection, path)
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
            connection.execute(changes.insert().values(table_code="", seq=0, unix_ms=0, body=""))
            connection.rollback()
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        engine.dispose()
        raise StoreError(_advice(path, cause(error))) from error
    except StoreError:
        engine.dispose()
        raise
    return engine


def cause(error: Exception) -> str:
    """What the driver or the system said, without the SQL."""
    return str(getattr(error, "orig", None) or getattr(error, "strerror", None) or error)


def _configure(connection: sqlite3.Connection, record: Any) -> None:
    connection.isolation_level = None
    # An acknowledged move must survive a power cut, not only a crash.
    connection.execute("PRAGMA synchronous=FULL")


def _migrate(connection: sa.Connection, path: Path) -> None:
    tables = sa.inspect(connection).get_table_names()
    revision = None
    if "alembic_version" in tables:
        revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if tables and (changes.name not in tables or revision is None):
        raise StoreError(f"{path} is another program's database. It was not changed: {_ELSEWHERE}.")
    if revision == REVISION:
        return
    if revision is not None and revision > REVISION:
        raise StoreError(
            f"{path} was written by a newer gamenight. It was not changed: upgrade, or {_ELSEWHERE}."
        )
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _advice(path: Path, reason: str) -> str:
    if "not a database" in reason or "malformed" in reason:
        return f"{path} is damaged, or is not a database ({reason}). Move it away, or {_ELSEWHERE}."
    if "locked" in reason:
        return f"Another program has locked the database {path}. Close that program, or {_ELSEWHERE}."
    return (
        f"Cannot write the database {path} ({reason}). "
        f"Check that you may write to its folder and that the disk has room, or {_ELSEWHERE}."
    )
