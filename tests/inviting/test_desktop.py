"""Starting with no arguments on a desktop."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import pytest

from gamenight.cli.desktop import listen_from
from tests.inviting.stand_ins import Desktop
from tests.support.servers import server_process


@pytest.fixture
def desktop(tmp_path):
    return Desktop(tmp_path)


def ask(link, at=None, headers=None, **wish):
    body = {"secret": link.rpartition("/")[2]} | wish
    url = f"{at or 'http://' + urlsplit(link).netloc}/api/host"
    return httpx.post(url, json=body, headers=headers, trust_env=False)


def test_the_hosts_powers_take_its_secret_and_its_own_port(desktop):
    with server_process(env=desktop.environment, bare=True) as server:
        (link,) = desktop.opened()
        assert link in server.welcome
        refused = [
            ask(link, secret="", quit=True),
            ask(link, secret="ü" * 43, quit=True),
            ask(link, at=server.url, quit=True),
            ask(link, headers={"origin": "https://other.example"}, quit=True),
        ]
        assert [answer.status_code for answer in refused] == [403] * 4
        assert ask(link).json()["owner_key"] in server.welcome
        assert ask(link, quit=True).status_code == 200
        assert server.wait(30) == 0


def test_starting_again_finds_the_running_one_and_never_a_killed_one(desktop, tmp_path):
    with server_process(env=desktop.environment, bare=True):
        desktop.opened()
    with server_process(env=desktop.environment, bare=True) as server:
        killed, link = desktop.opened(2)
        assert (tmp_path / "gamenight/gamenight.sqlite3-host").stat().st_mode & 0o077 == 0
        command = [sys.executable, "-m", "gamenight"]
        subprocess.run(command, env=desktop.environment, check=True, capture_output=True, timeout=60)
        assert desktop.opened(3)[2] == link != killed
        ask(link, quit=True)
        server.wait(30)
    assert [path.name for path in (tmp_path / "gamenight").iterdir()] == ["gamenight.sqlite3"]


@pytest.mark.parametrize(("bare", "display"), [(False, ":99"), (True, "")])
def test_with_arguments_or_without_a_desktop_there_is_no_hosts_page(desktop, bare, display):
    with server_process(env=desktop.environment | {"DISPLAY": display}, bare=bare) as server:
        assert "#/host" not in server.welcome
        assert ask("", at=server.url).status_code == 403


def test_a_busy_port_gives_way_to_a_later_one():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with listen_from("127.0.0.1", port) as listener:
            assert port < listener.getsockname()[1] < port + 20
