"""Telling whether a database is ours, and bringing it up to date."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from gamenight.store.errors import StoreError

if TYPE_CHECKING:
    import sqlalchemy

REVISION = "0002"
MIGRATIONS = Path(__file__).with_name("migrations")
REVISION_TABLE = "alembic_version"
READ_REVISION = f"SELECT version_num FROM {REVISION_TABLE}"
ELSEWHERE = "choose another with --database"


def needs_migrating(name: object, tables: Collection[str], revision: str | None) -> bool:
    """Raises StoreError for a database that must be left alone."""
    if revision is not None and revision.isdigit() and len(revision) == len(REVISION) and revision > REVISION:
        raise StoreError(
            f"{name} was written by a newer gamenight. It was not changed: upgrade, or {ELSEWHERE}."
        )
    if tables and ("changes" not in tables or revision is None or not "0001" <= revision <= REVISION):
        raise StoreError(f"{name} is another program's database. It was not changed: {ELSEWHERE}.")
    return revision != REVISION


def migrate(connection: "sqlalchemy.Connection") -> None:
    # Alembic and SQLAlchemy are slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
