"""Opening either kind of database."""

from importlib.util import find_spec
from pathlib import Path

from gamenight.store.database import Database
from gamenight.store.errors import StoreError
from gamenight.store.locations import Location
from gamenight.store.sqlite import Sqlite


async def open_database(location: Location, *, serving: bool = True) -> Database:
    """For serving, it is created or migrated as needed. Otherwise it is only read, and must be current."""
    if isinstance(location, Path):
        return Sqlite(location)
    if not (find_spec("asyncpg") and find_spec("greenlet")):
        raise StoreError(
            "PostgreSQL needs the postgresql extra. Install gamenight with it: pip install '.[postgresql]'"
        )
    from gamenight.store.postgres import open_postgres

    return await open_postgres(location, serving=serving)
