"""The commands. With none named, `gamenight` serves."""

import io
import sys

import typer

from gamenight.cli.backup import backup, restore
from gamenight.cli.printing import print_kit
from gamenight.cli.replay import replay
from gamenight.cli.serve import serve
from gamenight.cli.simulate import simulate
from gamenight.cli.topics import topics

app = typer.Typer(
    help="Krazy Wordz and KnukNFutz for a room full of phones. With no command, it serves, "
    "and on a desktop opens the host's page.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(backup)
app.command()(restore)
app.command()(replay)
app.command()(simulate)
app.command("print")(print_kit)
app.add_typer(topics, name="topics")


def main() -> None:
    # A console that cannot show a player's name should not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    bare = not arguments
    if bare or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    app(arguments, prog_name="gamenight", obj=bare)
