from typing import NoReturn

import typer


def fail(message: object) -> NoReturn:
    """End the command over a user's mistake: one message, and no traceback."""
    typer.echo(f"gamenight: {message}", err=True)
    raise typer.Exit(1)
