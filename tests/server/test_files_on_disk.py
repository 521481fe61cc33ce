"""What a host may do to the terminal and to the database's files loses nothing that was acknowledged."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from gamenight.server import terminal
from gamenight.store import sqlite
from gamenight.store.copying import back_up, restore
from gamenight.store.errors import Damaged, StoreError
from tests.support.clients import Party, play
from tests.support.commands import complaint, gamenight
from tests.support.databases import run, sql, with_log
from tests.support.postgres import free_port
from tests.support.servers import database_url, server_process, threaded_server
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps open files from being moved")

NO_POLLING = {"poll": 1000}


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def wal_of(database):
    return database.with_name(f"{database.name}-wal")


def copy_of(file):
    return shutil.copy(file, file.with_name("copy"))


def last_change(database):
    return sql(database, "SELECT max(seq) FROM changes")[0][0]


# The terminal


@pytest.fixture
def hangups():
    """The tests may run under nohup themselves, which a server would inherit."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


def test_closing_the_terminal_leaves_one_whole_file_and_no_process(database, hangups):
    flags = ("--database", database_url(database))
    with server_process(*flags, start_new_session=True) as server, Party(server.url, "knuknfutz") as table:
        (ada,) = table.start("Ada", bots=2)
        seq = ada.do("stand_in", member=ada.member)["seq"]
        seq = ada.until(lambda state: state["seq"] > seq + 3)["seq"]
        os.killpg(server.pid, signal.SIGHUP)
        # The pipe ends only when the workers, which share it, have ended too.
        assert (server.stderr.read(), server.wait(30)) == ("", 0)
    assert names(database.parent) == [database.name]
    assert last_change(database) >= seq


@pytest.mark.parametrize("output", ["", "<&- >&- 2>&-"], ids=["nobody reads", "closed"])
def test_under_nohup_it_outlasts_the_terminal_and_its_output(database, output):
    url = f"http://127.0.0.1:{(port := free_port())}"
    line = ["sh", "-c", f'trap "" HUP; exec "$@" {output}', "sh", sys.executable, "-m", "gamenight"]
    line += ["--host", "127.0.0.1", "--port", str(port), "--database", database_url(database)]
    environment = os.environ | {"GAMENIGHT_LOG_LEVEL": "info", "PYTHONUNBUFFERED": ""}
    unread, pipe = os.pipe()
    os.close(unread)

    def answers():
        assert server.poll() is None
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"{url}/healthz", trust_env=False).is_success

    with subprocess.Popen(line, stdout=pipe, stderr=pipe, env=environment) as server:
        try:
            os.close(pipe)
            eventually(answers)
            server.send_signal(signal.SIGHUP)
            with Party(url, "knuknfutz") as table:
                assert table.http.post("/api/games/knuknfutz/print-plan", json={}, timeout=60).is_success
            server.terminate()
            assert server.wait(30) == 0
        finally:
            server.kill()
    assert names(database.parent) == [database.name]


def test_windows_is_kept_waiting_until_the_server_has_stopped():
    asked, stopped = threading.Event(), threading.Event()
    assert (terminal.on_console_event(0, asked.set, stopped), asked.is_set()) == (False, False)
    with ThreadPoolExecutor(1) as windows:
        closing = windows.submit(terminal.on_console_event, 2, asked.set, stopped)
        was = asked.wait(30), closing.done()
        stopped.set()
    assert (was, closing.result()) == ((True, False), True)


# After a kill


@pytest.fixture
def left_behind(database, tmp_path):
    """A backup, and the database's files as a killed server leaves them, with a change only in the -wal."""
    live = tmp_path / "live/tables"

    async def copy_files(log):
        await log.append("A", 2, "last")
        shutil.copy(live, database)
        shutil.copy(wal_of(live), wal_of(database))

    with_log(live, lambda log: log.append("A", 1, "first"))
    run(back_up(live, tmp_path / "backup"))
    with_log(live, copy_files)
    return tmp_path / "backup"


@pytest.mark.parametrize("in_its_place", ["nothing", "an empty file", "a backup"])
def test_no_command_discards_a_wal_that_has_lost_its_database(database, left_behind, tmp_path, in_its_place):
    moved, before = database.rename(tmp_path / "moved"), wal_of(database).read_bytes()
    if in_its_place != "nothing":
        database.write_bytes(left_behind.read_bytes() if in_its_place == "a backup" else b"")
    for command in (
        lambda: with_log(database),
        lambda: run(restore(left_behind, database)),
        lambda: run(restore(database, tmp_path / "new")),
        lambda: run(back_up(database, tmp_path / "new")),
    ):
        with pytest.raises(StoreError, match=f"{wal_of(database)} holds the last moves"):
            command()
    assert wal_of(database).read_bytes() == before
    wal_of(database).rename(wal_of(moved))
    assert with_log(moved, lambda log: log.read("A")).changes == [(1, "first"), (2, "last")]


def test_after_a_quiet_while_the_main_file_is_whole_by_itself(database, monkeypatch):
    monkeypatch.setattr(sqlite, "_QUIET_SECONDS", 0.05)
    with threaded_server(database, poll=0.02) as url, Party(url, "knuknfutz") as table:
        seq = table.sit("Ada").state["seq"]
        eventually(lambda: not wal_of(database).stat().st_size)
        assert last_change(copy_of(database)) == seq


# During play


def refused_and_said(table, client, caplog, words):
    assert client.refused("add_bot") == "not_saved"
    assert table.http.get("/healthz").status_code == 503
    assert words in caplog.text


@pytest.mark.parametrize("timing", [NO_POLLING])
def test_a_moved_database_is_whole_and_play_goes_on_when_it_is_back(party, database, tmp_path, caplog):
    ada = (table := party("knuknfutz")).sit("Ada")
    moved = database.rename(tmp_path / "moved")
    refused_and_said(table, ada, caplog, f"{database} was moved")
    assert last_change(copy_of(moved)) == ada.state["seq"]
    moved.rename(database)
    assert table.http.get("/healthz").status_code == 200
    assert ada.do("add_bot")["seq"] == last_change(database)


@pytest.mark.parametrize("with_its_folder", [False, True])
def test_a_deleted_database_is_rescued(tmp_path, caplog, with_its_folder):
    database = tmp_path / "data/tables"
    with threaded_server(database, **NO_POLLING) as url, Party(url, "knuknfutz") as table:
        ada = table.sit("Ada")
        shutil.rmtree(database.parent) if with_its_folder else database.unlink()
        refused_and_said(table, ada, caplog, f"{database} was deleted")
    (rescued,) = database.parent.glob("rescued-*")
    assert str(rescued) in caplog.text
    run(restore(rescued, database))
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        assert table.connect(ada.token).state["players"] == ["Ada"]


@pytest.mark.parametrize("written", ["nothing", "a backup"])
def test_an_overwritten_database_takes_no_move_and_is_left_as_it_is(database, tmp_path, caplog, written):
    with_log(database)
    run(back_up(database, tmp_path / "backup"))
    contents = (tmp_path / "backup").read_bytes() if written == "a backup" else b""
    with threaded_server(database, **NO_POLLING) as url, Party(url, "knuknfutz") as table:
        ada = table.sit("Ada")
        (tmp_path / "contents").write_bytes(contents)
        # By another process, since closing the file in this one would drop the server's locks on it.
        subprocess.run(["cp", tmp_path / "contents", database], check=True)
        refused_and_said(table, ada, caplog, f"{database} was emptied or overwritten")
    assert database.read_bytes() == contents
    assert b"Ada" in wal_of(database).read_bytes()


@pytest.mark.parametrize("timing", [{"poll": 0.02}])
def test_a_deleted_wal_is_noticed_with_nobody_moving(party, database, caplog):
    ada = (table := party("knuknfutz")).sit("Ada")
    wal_of(database).unlink()
    eventually(lambda: "has lost its -wal file" in caplog.text)
    assert last_change(copy_of(database)) == ada.state["seq"]
    refused_and_said(table, ada, caplog, "start it again")


# A second server


def test_a_second_server_says_where_the_first_is_until_that_is_killed(database, tmp_path):
    flags, link = ("--database", database_url(database)), tmp_path / "link"
    link.symlink_to(database)
    with server_process(*flags) as first, Party(first.url, "knuknfutz") as table:
        ada = table.sit("Ada")
        said = complaint("--host", "127.0.0.1", "--port", 0, "--database", database_url(link))
        assert f"process {first.pid}, which is serving at {first.url}" in said
        assert run(back_up(database, tmp_path / "backup")).tables == 1
        with pytest.raises(StoreError, match="Another gamenight"):
            run(restore(tmp_path / "backup", database))
        ada.do("add_bot")
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        assert len(table.connect(ada.token).state["players"]) == 2


# Damage

PAGE = 4096
CODES = [f"T{letter}" for letter in "ABCDEFGHIJKL"]


def zero(database, page):
    with database.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(bytes(PAGE))


def test_whichever_page_is_lost_a_backup_has_each_table_whole_or_names_it(database, tmp_path):
    rows = [
        (code, seq, 0, code * (3000 if code + str(seq) == "TF2" else 200)) for code in CODES for seq in (1, 2)
    ]
    with_log(database, lambda log: log.database.insert(rows))
    sound, saved = database.read_bytes(), []
    for page in range(1, len(sound) // PAGE):
        database.write_bytes(sound)
        zero(database, page)
        tables, losses = run(back_up(database, backup := tmp_path / f"backup{page}"))
        assert sql(backup, "SELECT * FROM changes") == [row for row in rows if row[0] not in losses.codes]
        assert (tables, losses.unnamed) == (len(CODES) - len(losses.codes), False)
        saved.append(tables)
    # Only the one page that leads to all the others costs more than a few.
    assert sorted(saved)[0] == 0 < len(CODES) // 2 <= sorted(saved)[1] < len(CODES)


def test_a_table_on_a_lost_page_is_named_and_the_others_are_saved_and_played(database, tmp_path, caplog):
    with threaded_server(database) as url, contextlib.ExitStack() as stack:
        tables = [stack.enter_context(Party(url, "knuknfutz", {"rounds": 5})) for _ in range(2)]
        lost, sound = sorted(tables, key=lambda table: table.code)
        play(lost.start("Ada", "Bo"))
        sound.sit("Cy")
    # The first of its pages, where a server that starts tries out writing, and far from the other table.
    zero(database, database.read_bytes().index(b'"Ada"') // PAGE)
    made = gamenight("backup", tmp_path / "backup", "--database", database_url(database))
    assert (made.returncode, made.stdout) == (1, f"Saved 1 table in {tmp_path / 'backup'}.\n")
    assert made.stderr.endswith(f"were left out: {lost.code}.\n")
    with threaded_server(database) as url, Party(url, code=lost.code) as table:
        assert table.post_seat("Di").json()["code"] == "table_damaged"
        assert table.http.post(f"/api/tables/{sound.code}/seats", json={"name": "Di"}).status_code == 201
    assert lost.code in [getattr(record, "table", None) for record in caplog.records]


def test_one_tables_damage_does_not_spoil_a_shared_commit(database):
    rows = [(code, seq, 0, code * 300) for code in CODES for seq in (1, 2, 3)]
    with_log(database, lambda log: log.database.insert(rows))
    zero(database, database.read_bytes().index(b"TA" * 300) // PAGE)
    saved = with_log(database, lambda log: log.database.insert([("TA", 4, 0, "x"), ("TL", 4, 0, "x")]))
    assert (type(saved[0]), saved[1]) == (Damaged, True)


# A full disk


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_the_health_check_follows_the_disk_with_nobody_playing(database):
    with server_process("--database", database_url(database)) as server:
        process = psutil.Process(server.pid)
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
            eventually(lambda: http.get("/healthz").status_code == 503)
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
            assert http.get("/healthz").status_code == 200
    assert sql(database, "SELECT * FROM changes") == []
