"""`gamenight serve`."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Any, Literal

import typer

from gamenight.cli.failing import fail
from gamenight.cli.options import DatabaseUrl, setting


def _several(name: str, metavar: str, words: str) -> Any:
    return setting(name, f"{words} Several can be given, with commas.", f"--{name}", metavar=metavar)


def serve(
    context: typer.Context,
    host: Annotated[str, setting("host", "The address to listen on.")] = "0.0.0.0",
    port: Annotated[int, setting("port", "With 0, any free port.", min=0, max=65535)] = 8000,
    database: DatabaseUrl = None,
    share: Annotated[
        bool,
        setting("share", "Get a link for far friends, through a Cloudflare quick tunnel.", "--share"),
    ] = False,
    public_url: Annotated[
        str | None, setting("public-url", "The address of your own tunnel, proxy or domain.", metavar="URL")
    ] = None,
    password: Annotated[str | None, setting("password", "Needed to make a table or a pad.")] = None,
    keep_days: Annotated[
        int,
        setting("keep-days", "Erase a table or pad this long after its last change. With 0, never.", min=0),
    ] = 0,
    trusted_proxy: Annotated[
        list[str] | None, _several("trusted-proxy", "NETWORK", "A proxy whose X-Forwarded-For is believed.")
    ] = None,
    allow_origin: Annotated[
        list[str] | None, _several("allow-origin", "ORIGIN", "Another site whose pages may open sockets.")
    ] = None,
    unlimited: Annotated[
        list[str] | None, _several("unlimited", "NETWORK", "Has no rate limits, and may read /metrics.")
    ] = None,
    max_sockets: Annotated[int, setting("max-sockets", "WebSockets open at once.", min=1)] = 10_000,
    max_live_tables: Annotated[int, setting("max-live-tables", "Tables in memory at once.", min=1)] = 5000,
    max_stored_tables: Annotated[int, setting("max-stored-tables", "Tables and pads stored.", min=1)] = 10**6,
    log_level: Annotated[
        Literal["info", "warning", "error"], setting("log-level", "How much is logged.")
    ] = "warning",
    log_format: Annotated[Literal["text", "json"], setting("log-format", "For standard error.")] = "text",
    owner_key: Annotated[
        str | None,
        setting("owner-key", "Grants any seat, and recovers a pad. By default a new one is printed."),
    ] = None,
) -> None:
    """Start the server, and print where to find it."""
    # Imported here so that the other commands start quickly.
    from gamenight.cli import desktop, running
    from gamenight.common.storage import Capacity
    from gamenight.server import logs, process, terminal
    from gamenight.server.access.owner_key import SHORTEST, new_key, plain
    from gamenight.server.config import Config
    from gamenight.server.connections.listener import CannotServe, listen
    from gamenight.server.inviting.tunnel import find_cloudflared
    from gamenight.store.errors import StoreError
    from gamenight.store.locations import locate

    terminal.outlast_output()
    logs.set_up(log_level, as_json=log_format == "json")
    if owner_key and len(plain(owner_key)) < SHORTEST:
        fail(f"--owner-key needs at least {SHORTEST} letters or digits.")
    if share and public_url:
        fail("Use either --share or --public-url, since invitations carry one link.")
    if share and not find_cloudflared():
        fail(running.GET_CLOUDFLARED)
    public_url = _public_url(public_url) if public_url else None
    origins = [*_split(allow_origin), *re.findall(r"^\w+://[^/]+", public_url or "")]
    try:
        config = Config(
            locate(database),
            password=password,
            owner_key=owner_key or new_key(),
            trusted_proxies=_networks("--trusted-proxy", trusted_proxy),
            unlimited=_networks("--unlimited", unlimited),
            origins=tuple(origin.lower().rstrip("/") for origin in origins),
            sockets=process.room_for_sockets(max_sockets),
            capacity=Capacity(max_live_tables, max_stored_tables, keep_days or None),
            share=share,
            public_url=public_url,
        )
        # The context holds whether there were no arguments at all.
        on_desktop = bool(context.obj) and desktop.is_desktop()
        any_port = on_desktop and "GAMENIGHT_PORT" not in os.environ
        with (desktop.listen_from if any_port else listen)(host, port) as listener:
            run = running.run_on_desktop if on_desktop else running.run
            run(listener, config, "the one that you set" if owner_key else config.owner_key)
    except (CannotServe, StoreError) as error:
        fail(error)


def _split(values: list[str] | None) -> list[str]:
    return " ".join(values or []).replace(",", " ").split()


def _networks(flag: str, values: list[str] | None) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(value, strict=False) for value in _split(values))
    except ValueError as error:
        fail(f"{flag} takes an address such as 10.0.0.5, or a network such as 10.0.0.0/8: {error}.")


def _public_url(typed: str) -> str:
    parts = re.fullmatch(
        r"(https?)://([\w.-]+|\[[\da-f:]+])(:\d{1,5})?(/[^\s?#]*)?", typed.strip(), re.I | re.A
    )
    if not parts:
        fail("--public-url takes the address that guests open, such as https://games.example.com.")
    scheme, host, port, path = parts.groups("")
    usual = ":443" if scheme.lower() == "https" else ":80"
    return f"{scheme}://{host}{port.removesuffix(usual)}".lower() + f"{path.rstrip('/')}/"
