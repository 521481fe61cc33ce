"""What a `--database` URL names."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

from gamenight.store.errors import StoreError

_SQLITE = "sqlite:///"
_POSTGRESQL = ("postgresql://", "postgres://")
_FORMS = "Use --database sqlite:///PATH or --database postgresql://USER:PASSWORD@HOST/NAME."


@dataclass(frozen=True)
class PostgresUrl:
    """It prints without its password."""

    secret: str = field(repr=False)

    def __str__(self) -> str:
        parts = urlsplit(self.secret)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"


Location = Path | PostgresUrl


def locate(url: str | None) -> Location:
    """With no URL, a SQLite file in the user's data folder. No error quotes the URL, for its password."""
    if url is None:
        return platformdirs.user_data_path("gamenight", appauthor=False) / "gamenight.sqlite3"
    if url.startswith(_POSTGRESQL):
        try:
            parts = urlsplit(url)
        except ValueError:
            parts = None
        # Otherwise a part of the password would pass for the host, and be shown in errors.
        if parts is None or "@" in parts.path + parts.query + parts.fragment or parts.netloc.count("@") > 1:
            raise StoreError("That URL cannot be read. In a password, write @ / ? # [ ] in percent-encoding.")
        return PostgresUrl(url)
    if not url.startswith(_SQLITE) or url.removeprefix(_SQLITE) in ("", ":memory:"):
        raise StoreError(f"gamenight keeps its tables in a SQLite file or in PostgreSQL. {_FORMS}")
    # Path's own expanduser raises an error for an unknown user.
    return Path(os.path.expanduser(url.removeprefix(_SQLITE))).absolute()  # noqa: PTH111
