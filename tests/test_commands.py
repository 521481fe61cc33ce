import json
import os
import signal
import socket
import sys
from pathlib import Path

import pytest

from tests.support.clients import Party
from tests.support.commands import complaint, gamenight
from tests.support.servers import server_process

CASES = {
    case["name"]: case
    for case in map(json.loads, (Path(__file__).parent / "cases/knuknfutz.jsonl").read_text().splitlines())
}
WHOLE = CASES["a whole game for 2"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep their data folder elsewhere")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_from_the_data_folder_and_stops_quietly(tmp_path, stop):
    with server_process(env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}) as server:
        with Party(server.url, "knuknfutz") as table:
            table.start("Ada", bots=1)
            server.send_signal(stop)
            assert server.communicate(timeout=30) == ("", "")
        assert str(tmp_path / "gamenight/gamenight.sqlite3") in server.welcome
    assert [path.name for path in (tmp_path / "gamenight").iterdir()] == ["gamenight.sqlite3"]


def test_a_port_in_use_says_what_to_do(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = complaint(
            "serve", "--host", "127.0.0.1", "--port", port, "--database", f"sqlite:///{database}"
        )
    assert f"Port {port} is in use" in message
    assert "--port" in message


def test_a_database_that_cannot_be_written_says_what_to_do(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file/tables.sqlite3"):
        message = complaint("--host", "127.0.0.1", "--port", 0, "--database", f"sqlite:///{path}")
        assert f"Cannot write the database {path}" in message
        assert "--database" in message


def test_another_kind_of_database_is_refused_without_echoing_its_password():
    message = complaint("serve", "--database", "mysql://ada:hunter2@localhost/games")
    assert "sqlite:///PATH" in message
    assert "hunter2" not in message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_replay_reads_a_record_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "game.json"
    record = WHOLE["record"] | {"players": ["Zoë [red]", "Bo\x1b"]}
    path.write_text(json.dumps(record, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    printed = gamenight("replay", path).stdout
    assert "Won by Zoë [red]." in printed
    assert "\x1b" not in printed


def test_replay_prints_the_summary_as_json(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(WHOLE["record"]))
    assert json.loads(gamenight("replay", tmp_path / "game.json", "--json").stdout) == WHOLE["expect"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ('{"format": ', "line 1, column 12"),
        ("[" * 100_000, "not a JSON text file"),
        ("[]", "not a gamenight record"),
        (
            json.dumps(CASES["a cleared slot takes no card"]["record"]),
            "Entry 15 of the log: That slot was cleared",
        ),
    ],
    ids=["missing", "cut short", "nested", "not a record", "illegal"],
)
def test_replay_names_what_is_wrong(tmp_path, content, cause):
    if content:
        (tmp_path / "game.json").write_text(content)
    assert cause in complaint("replay", tmp_path / "game.json")
