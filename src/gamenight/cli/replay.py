"""`gamenight replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import gamenight
from gamenight.cli.failing import fail
from gamenight.engine.parsing import printable
from gamenight.games import find_game
from gamenight.replays.files import open_record


def replay(
    file: Annotated[Path, typer.Argument(help="A game's record, as JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the summary as JSON.")] = False,
) -> None:
    """Check a record and print its result."""
    try:
        match = open_record(file.read_bytes())
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    except ValueError as error:
        fail(f"{file}: {error}")
    if as_json:
        typer.echo(json.dumps(match.summary()))
    else:
        _print_result(match)


def _print_result(match: gamenight.Match) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    record, summary = match.record(), match.summary()
    names = [printable(name) for name in record["players"]]
    sheet = Table("Round", box=box.SIMPLE)
    for name in names:
        sheet.add_column(Text(name), justify="right", overflow="fold")
    for number, scores in enumerate(summary["rounds"], 1):
        sheet.add_row(str(number), *map(str, scores))
    sheet.add_row("Total", *map(str, summary["totals"]), style="bold")
    typer.echo(f"{find_game(record['game']).title}: all {len(record['log'])} entries are legal.")
    Console().print(sheet)
    if summary["finished"]:
        typer.echo(f"Won by {' and '.join(names[seat] for seat in summary['winners'])}.")
    else:
        waiting = ["a deal" if actor == "chance" else names[actor] for actor in summary["waiting_on"]]
        typer.echo(f"Not finished: waiting on {', '.join(waiting)}.")
