"""Options that can also be set in the environment."""

from typing import Annotated, Any

import typer


def setting(name: str, words: str, *flags: str, **more: Any) -> Any:
    return typer.Option(*flags, help=words, envvar=f"GAMENIGHT_{name.upper().replace('-', '_')}", **more)


DatabaseUrl = Annotated[
    str | None,
    setting(
        "database", "sqlite:///PATH or postgresql://…. By default, a file in your data folder.", metavar="URL"
    ),
]
