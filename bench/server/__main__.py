"""The benchmark's command line."""

import argparse
import contextlib
import inspect
import resource
import signal
import sys
from collections.abc import Callable

import uvloop

from bench.server.audience import SIZES, audience
from bench.server.bots import bots
from bench.server.compare import CONTENDERS, compare
from bench.server.crowd import crowd
from bench.server.flood import flood
from bench.server.growth import growth
from bench.server.start import start
from bench.server.table import BenchError

OPEN_FILES = 65_536


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def positive_number(text: str) -> float:
        if not 0 < (number := kind(text)) < float("inf"):
            raise ValueError(text)
        return number

    return positive_number


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python -m bench.server")
    commands = top.add_subparsers(required=True)

    def command(run: Callable[..., object], **flags: tuple[float, str]) -> argparse.ArgumentParser:
        method = inspect.getdoc(inspect.getmodule(run)) or ""
        sub = commands.add_parser(
            run.__name__,
            help=method.splitlines()[0],
            description=method,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        sub.set_defaults(run=run)
        for name, (default, meaning) in flags.items():
            flag, kind = "--" + name.replace("_", "-"), positive(type(default))
            sub.add_argument(flag, type=kind, default=default, metavar="N", help=f"{meaning} ({default:g})")
        if "servers" in flags:
            sub.add_argument(
                "--database",
                metavar="URL",
                help="gamenight's, which keeps the tables made (a temporary SQLite file)",
            )
        return sub

    servers = (1, "gamenight processes, over which each table's seats are spread")
    command(
        compare,
        tables=(100, "tables on each server"),
        seconds=(5.0, "the length of a round"),
        warm_up=(3.0, "seconds of play before the first round"),
        rounds=(3, "turns for each server"),
        servers=servers,
    ).add_argument("--only", nargs="+", choices=CONTENDERS, help="leave the others out")
    command(
        crowd,
        tables=(3000, "live tables"),
        interval=(2.0, "seconds between a table's moves"),
        seconds=(300.0, "the length of the run"),
        stagger=(150, "each table first plays a random number of moves below this"),
        servers=servers,
    )
    command(
        audience,
        seconds=(10.0, "within which the whole crowd guesses"),
        rate=(4.0, "the players' moves a second"),
        rounds=(6, "of the match"),
        servers=servers,
    ).add_argument("--sizes", nargs="+", type=positive(int), default=SIZES, metavar="N", help="of the crowd")
    command(
        bots,
        tables=(200, "tables of bots"),
        rate=(50.0, "moves a second at the people's table"),
        seconds=(20.0, "the length of a spell"),
        rounds=(3, "spells of each kind"),
    ).add_argument("--game", choices=["krazywordz", "knuknfutz"], default="krazywordz", help="the bots'")
    command(
        growth,
        tables=(20, "live tables"),
        moves=(140, "moves by each table in a turn"),
        rounds=(5, "turns for each server"),
        late=(40, "the round, of 50, from which a game is late"),
        stored_tables=(500, "in the smaller database"),
    )
    command(start, rounds=(5, "starts on each database"), stored_tables=(500, "in the existing database"))
    command(flood, waves=(5, "for each kind of input"), connections=(200, "in a wave"))
    return top


def allow_many_sockets() -> None:
    """The servers inherit the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def main() -> None:
    arguments = parser()
    flags = vars(arguments.parse_args())
    if flags.get("servers", 1) > 1 and not flags["database"]:
        arguments.error("--servers needs a --database that they can share")
    allow_many_sockets()
    # Unwinds as for Ctrl+C, so that no server is left behind.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        uvloop.run(flags.pop("run")(**flags))
    except KeyboardInterrupt:
        sys.exit(130)
    except BenchError as error:
        sys.exit("\n".join([f"The run is void: {error}", *getattr(error, "__notes__", [])]))


if __name__ == "__main__":
    main()
