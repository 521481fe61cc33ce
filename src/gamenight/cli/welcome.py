"""What a running server prints for whoever started it."""

import contextlib
import io
import socket
import sys

import segno
import typer

from gamenight.server.config import Config
from gamenight.server.inviting.addresses import is_loopback, networks, own_url
from gamenight.server.inviting.tunnel import Tunnel

_SHARING = (
    "Sharing: asking Cloudflare for a link. Everything that goes by it passes through Cloudflare,",
    "who can read it. Anybody who has the link can play here. A quick tunnel has no guarantee, takes",
    "200 requests at a time, and gets a new link whenever it restarts.",
)


def welcome(config: Config, listener: socket.socket, owner_key: str, host_page: str | None) -> None:
    host, port = listener.getsockname()[:2]
    urls = [network.url for network in networks(host, port)]
    lines = ["", typer.style("gamenight is ready.", bold=True), ""]
    if config.public_url:
        lines += _from_anywhere(config.public_url)
    elif urls:
        lines.append(_qr_code(urls[0]))
    if urls:
        lines.append(f"On phones on the same network:  {typer.style(urls[0], bold=True)}")
        lines += [f"If that does not open, try:     {other}" for other in urls[1:]]
    elif not (config.public_url or config.share):
        lines.append("No other device can reach it: it is not listening on a network.")
    if is_loopback(host):
        lines.append(f"On this computer:               {own_url(host, port)}")
    if host_page:
        lines.append(f"The host's page, for you alone: {host_page}")
    days = config.capacity.keep_days
    kept = f"for {days} days after their last move" if days else "until their host deletes them"
    lines += [f"Games are saved in:             {config.database}", f"Tables are kept:                {kept}"]
    lines.append(f"Owner's key, to free a seat:    {owner_key}")
    lines += ["", *_SHARING] if config.share else []
    _print(*lines, "", "Press Ctrl+C to stop. No game will be lost.")


def report_tunnel(tunnel: Tunnel) -> None:
    if tunnel.state == "open" and tunnel.url:
        _print("", *_from_anywhere(tunnel.url))
    elif tunnel.state == "connecting" and tunnel.url:
        _print("The tunnel has lost its connection, and is trying to get it back.")
    elif tunnel.state == "failed":
        cause = "".join(filter(str.isprintable, tunnel.complaint)) or "cloudflared has stopped"
        _print(f"The tunnel is down ({cause}). Trying again, for a new link. Play at home goes on.")
    elif tunnel.state == "missing":
        _print("The tunnel is off, because cloudflared cannot be found.")


def _from_anywhere(url: str) -> list[str]:
    return [_qr_code(url), f"From anywhere:                  {typer.style(url, bold=True)}"]


def _print(*lines: str) -> None:
    with contextlib.suppress(OSError):
        typer.echo("\n".join(lines))


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=True)
    text = drawing.getvalue()
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeError:
        return ""
    # Fixed colours keep the code dark on light, whatever the terminal's theme.
    return "".join(typer.style(line, fg="bright_white", bg="black") + "\n" for line in text.splitlines())
