"""One gamenight at a time on a SQLite file. The system frees the lock however the process ends."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from gamenight.store.errors import InUse, StoreError
from gamenight.store.locations import Location
from gamenight.store.revisions import ELSEWHERE
from gamenight.store.sqlite import advice
from gamenight.store.sqlite_files import beside


@contextlib.contextmanager
def sole_use(location: Location, doing: str) -> Iterator[None]:
    """`doing` is what a second one is told about this one. PostgreSQL is made for sharing."""
    if not isinstance(location, Path):
        yield
        return
    # Two files, because Windows lets nobody else read one that is locked.
    lock_file, note = beside(location, "-lock"), beside(location, "-server")
    lock = FileLock(lock_file, timeout=0, mode=0o600)
    try:
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise InUse(
            f"Another gamenight is using {location}{_read(note)}. Stop that one first, or {ELSEWHERE}."
        ) from None
    except OSError as error:
        raise StoreError(advice(location, error)) from error
    try:
        with contextlib.suppress(OSError):
            note.write_text(f": process {os.getpid()}, which is {doing}", "utf-8")
        yield
    finally:
        for file in note, lock_file:
            with contextlib.suppress(OSError):
                file.unlink()
        lock.release()


def _read(note: Path) -> str:
    try:
        return note.read_text("utf-8")
    except OSError:
        return ""
