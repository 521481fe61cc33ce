"""`gamenight serve`."""

import contextlib
import io
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from gamenight.cli.failing import fail


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free port.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="sqlite:///PATH. By default, a file in your data folder."),
    ] = None,
) -> None:
    """Start the server, and print where to find it."""
    # Imported here so that the other commands start quickly.
    from gamenight.server.serving import CannotServe, Server, listen
    from gamenight.store.database import database_path, open_database
    from gamenight.store.errors import StoreError
    from gamenight.tables.limits import Timing

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    try:
        path = database_path(database)
        with listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
            host, port = listener.getsockname()[:2]
            server = Server(listener, open_database(path), Timing(), lambda: _welcome(host, port, path))
            server.serve_until_stopped()
    except (CannotServe, StoreError) as error:
        fail(error)


def _welcome(host: str, port: int, path: Path) -> None:
    from gamenight.server.addresses import is_loopback, network_urls, url

    urls = network_urls(host, port)
    lines = ["", typer.style("gamenight is ready.", bold=True), ""]
    if urls:
        lines += [_qr_code(urls[0]), f"On phones on the same network:  {typer.style(urls[0], bold=True)}"]
        lines += [f"If that does not open, try:     {other}" for other in urls[1:]]
    else:
        lines.append("No other device can reach it: it is not listening on a network.")
    if is_loopback(host):
        here = "localhost" if host in ("0.0.0.0", "::") else host
        lines.append(f"On this computer:               {url(here, port)}")
    lines += [f"Games are saved in:             {path}", "", "Press Ctrl+C to stop. No game will be lost."]
    typer.echo("\n".join(lines))


def _qr_code(address: str) -> str:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=True)
    text = drawing.getvalue()
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeError:
        return ""
    # Fixed colours keep the code dark on light, whatever the terminal's theme.
    return "".join(typer.style(line, fg="bright_white", bg="black") + "\n" for line in text.splitlines())
