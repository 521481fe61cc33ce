"""`gamenight simulate`."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gamenight.cli.failing import fail
from gamenight.games import find_game
from gamenight.match import Match

if TYPE_CHECKING:
    from gamenight.simulation.report import Report


def simulate(
    game: Annotated[str, typer.Argument(help="krazywordz or knuknfutz.")],
    bots: Annotated[str, typer.Option(help="One for each seat, with commas: a level, or module:Factory.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: int = 0,
    deck: Annotated[str | None, typer.Option(help="A deck's name, or its counts as JSON.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A game option. Repeatable.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=61, help="Processes. By default, one for each core.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    chart: Annotated[Path | None, typer.Option(metavar="FILE.svg", help="Also draw the win rates.")] = None,
) -> None:
    """Play bots against bots, and report how they did."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import track

    from gamenight.simulation.chart import chart as draw
    from gamenight.simulation.entrants import make_entrant
    from gamenight.simulation.playing import Plan, play_all
    from gamenight.simulation.report import report

    if chart and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
        fail(f"The chart must be an .svg file in a folder that exists, not {chart}.")
    # So that a bot in the current folder can be named.
    sys.path.append(str(Path.cwd()))
    try:
        options = _options([*(option or []), *([f"deck={deck}"] if deck else [])])
        plan = Plan(game, [name.strip() for name in bots.split(",")], options, games, seed)
        Match(game, plan.bots, options)
        for name in plan.bots:
            make_entrant(game, name, seed)
        results = play_all(plan, jobs or min(os.cpu_count() or 1, 61))
        errors = Console(stderr=True)
        shown = track(
            results, "Playing", games, console=errors, transient=True, disable=not errors.is_terminal
        )
        outcome = report(plan, list(shown))
    except ValueError as error:
        fail(error)
    except BrokenExecutor:
        fail("A process that was playing games died. Try --jobs 1 to see why.")
    if as_json:
        typer.echo(json.dumps(outcome))
    else:
        _print_table(outcome)
    if chart:
        try:
            chart.write_text(draw(outcome, find_game(game).title), encoding="utf-8")
        except OSError as error:
            fail(f"Cannot write {chart}: {error.strerror}.")


def _options(pairs: list[str]) -> dict[str, Any]:
    options = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise ValueError(f"An option is written NAME=VALUE, such as rounds=3, not {pair!r}.")
        try:
            options[name] = json.loads(value)
        except json.JSONDecodeError as error:
            if value.lstrip().startswith(("{", "[")):
                raise ValueError(
                    f"The {name} is not valid JSON: {error.msg}, at character {error.pos + 1}."
                ) from None
            options[name] = value
    return options


def _print_table(outcome: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    facts = list(outcome["bots"][0]["per_round"])
    table = Table(box=box.SIMPLE, pad_edge=False, collapse_padding=True)
    table.add_column("bot", overflow="fold")
    for heading in ("wins", "95% interval", "total", *(fact.replace("_", " ") for fact in facts)):
        table.add_column(heading, justify="right")
    for bot in outcome["bots"]:
        low, high = bot["win_rate_interval"]
        figures = ["-" if value is None else f"{value:.2f}" for value in bot["per_round"].values()]
        table.add_row(
            Text(bot["bot"]),
            f"{bot['win_rate']:.1%}",
            f"{low:.1%}-{high:.1%}",
            f"{bot['mean_total']:.1f}",
            *figures,
        )
    typer.echo(f"{find_game(outcome['game']).title}: {outcome['games']:,} games, seed {outcome['seed']}.")
    Console().print(table)
    typer.echo("The total is a game's mean, and the figures after it are a round's.")
