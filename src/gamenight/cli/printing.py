"""`gamenight print`. Each game brings its own flags."""

import contextlib
import inspect
import os
from pathlib import Path
from typing import Annotated, Any, NoReturn, get_args, get_type_hints

import typer

from gamenight.cli.failing import fail
from gamenight.engine.printing import KIT, Flag, Printout, PrintSettings, Unprintable
from gamenight.games import GAMES, find_game

_PRINTABLE = {name: game.printing for name, game in GAMES.items() if game.printing}


def print_kit(
    game: Annotated[str, typer.Argument(help=f"{' or '.join(_PRINTABLE)}.")],
    output: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Black outlines instead of colour.")
    ] = False,
    unprintable: Annotated[
        str,
        typer.Option(
            metavar="WHAT", help="For characters that can't be printed: refuse, mark each, or skip the card."
        ),
    ] = "refuse",
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as en, de, es or fr.")] = "en",
    **flags: Any,
) -> None:
    """Make a game's print-and-play kit."""
    try:
        settings = PrintSettings(
            _choice("paper", paper), ink_saving, _choice("unprintable", unprintable), language.lower()
        )
        kit, warnings = _prepare(
            game, settings, {name: value for name, value in flags.items() if value not in (None, False, [])}
        )
    except Unprintable as error:
        _fail(
            f"{error} Reword that, or add --unprintable mark to print a mark instead, or --unprintable skip."
        )
    except ValueError as error:
        _fail(error)
    _save(kit.pdf(), output)
    typer.echo(_one_line(f"Saved {output}: {kit.page_count} pages of {settings.paper.capitalize()}."))
    for line in kit.contents:
        typer.echo(f"  {line}")
    typer.echo("Print at actual size, on both sides, flipping on the long edge.")
    for note in (*warnings, *kit.notes):
        typer.echo(f"Note: {note}", err=True)


def _choice(setting: str, typed: str) -> Any:
    choices = get_args(get_type_hints(PrintSettings)[setting])
    if typed.lower() not in choices:
        raise ValueError(f"--{setting} must be {' or '.join(choices)}, not {typed!r:.40}.")
    return typed.lower()


def _prepare(name: str, settings: PrintSettings, flags: dict[str, Any]) -> tuple[Printout, list[str]]:
    game = find_game(name)
    if game.printing is None:
        raise ValueError(f"{game.title} has no kit to print.")
    for stray in sorted(flags.keys() - {flag.name for flag in game.printing.flags}):
        raise ValueError(f"{_spelled(stray)} is not an option for {game.title}.")
    options, warnings = game.printing.read_flags(**flags)
    return game.printing.documents[KIT].prepare(options, settings), list(warnings)


def _save(pdf: bytes, output: Path) -> None:
    """The file is replaced only by a whole PDF."""
    target = Path(os.path.realpath(output))
    part = target.parent / f".gamenight-{os.getpid()}.part"
    try:
        if target.exists() and not target.is_file():
            _fail(f"Cannot write {output}: it is not a file. Give a name such as kit.pdf.")
        part.write_bytes(pdf)
        part.replace(target)
    except OSError as error:
        _fail(f"Cannot write {output}: {error.strerror}.")
    finally:
        with contextlib.suppress(OSError):
            part.unlink()


def _one_line(message: object) -> str:
    return "".join("?" if c < " " or "\x7f" <= c < "\xa0" else c for c in str(message))


def _fail(message: object) -> NoReturn:
    fail(_one_line(message))


def _spelled(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _parameter(game: str, flag: Flag) -> inspect.Parameter:
    option = typer.Option(_spelled(flag.name), metavar=flag.metavar, help=f"{GAMES[game].title}: {flag.help}")
    annotation: Any = Annotated[flag.kind | None, option]
    return inspect.Parameter(flag.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _add_the_games_flags() -> None:
    """Typer reads a command's options from its signature."""
    *common, _ = inspect.signature(print_kit).parameters.values()
    own = {
        flag.name: _parameter(game, flag) for game, printing in _PRINTABLE.items() for flag in printing.flags
    }
    vars(print_kit)["__signature__"] = inspect.Signature([*common, *own.values()])


_add_the_games_flags()
