"""`gamenight topics`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.failing import fail

topics = typer.Typer(help="Your own Krazy Wordz topic lists.", no_args_is_help=True, rich_markup_mode=None)


@topics.command()
def check(
    file: Annotated[Path, typer.Argument(help="A list, as text, Markdown, CSV, TSV, xlsx, xls or ods.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the topics and warnings as JSON.")] = False,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The header or letter of the topics' column.")
    ] = None,
) -> None:
    """Read a topic list as the table would, and print what was understood."""
    from gamenight.games.krazywordz.topics.lists import read_file

    try:
        found = read_file(file, column)
    except ValueError as error:
        fail(error)
    if as_json:
        typer.echo(json.dumps({"topics": found.topics, "warnings": [*map(str, found.warnings)]}))
        return
    typer.echo(f"{len(found.topics):,} {'topic' if len(found.topics) == 1 else 'topics'}:")
    for topic in found.topics:
        typer.echo(f"  {topic}")
    for warning in found.warnings:
        typer.echo(f"Warning: {warning}")
