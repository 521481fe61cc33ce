"""Slow work runs in other processes, which take turns, may die, and end with the server."""

import contextlib
import itertools
import operator
import os
import signal
import sys
import time
from concurrent.futures import wait
from functools import partial

import psutil
import pytest

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.workers.pool import ProcessPool
from gamenight.workers.process import Abandoned, WorkerDied
from tests.support.clients import Party, play
from tests.support.servers import database_url, server_process
from tests.support.waiting import eventually


@pytest.fixture
def pool():
    with contextlib.closing(ProcessPool("test", 1)) as pool:
        yield pool


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "done"


def wait_for_file(path):
    eventually(path.exists)


def refuse():
    raise Refusal("busy", phrase("Not {when}.", when="now"))


def count_to(last, report):
    for number in range(1, last + 1):
        report(number / last)
    return last


def count_for_ever(report):
    for number in itertools.count():
        report(number)


def workers_of(pid):
    return [child for child in psutil.Process(pid).children() if "spawn_main" in " ".join(child.cmdline())]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_worker_that_dies_costs_a_retry_and_a_job_that_kills_them_all_fails_alone(pool, tmp_path):
    assert pool.submit(partial(die_once, tmp_path / "died")).result() == "done"
    killer, next_job = pool.submit(partial(os._exit, 1)), pool.submit(partial(operator.add, 1, 2))
    assert isinstance(killer.exception(), WorkerDied)
    assert next_job.result() == 3


def test_refusals_and_progress_come_back(pool):
    refusal, progress = pool.submit(refuse).exception(), []
    assert (refusal.code, str(refusal)) == ("busy", "Not now.")
    assert pool.submit(partial(count_to, 4), progress.append).result() == 4
    assert progress == [0.25, 0.5, 0.75, 1]
    assert pool.submit(lambda: "cannot be sent").exception()


def test_a_job_that_is_cancelled_as_it_runs_stops_and_leaves_its_worker(pool):
    pid, progress = pool.submit(os.getpid).result(), []
    job = pool.submit(count_for_ever, progress.append)
    eventually(lambda: progress)
    job.cancel()
    assert isinstance(job.exception(), Abandoned)
    assert pool.submit(os.getpid).result() == pid


def test_a_quick_kind_of_job_does_not_wait_behind_a_heap_of_another(pool, tmp_path):
    finished, jobs = [], [pool.submit(partial(wait_for_file, tmp_path / "go"), kind="heap")]
    eventually(jobs[0].running)
    for name in ("heap 1", "heap 2", "heap 3", "quick 1"):
        jobs.append(pool.submit(int, kind=name.split()[0]))
        jobs[-1].add_done_callback(lambda _, name=name: finished.append(name))
    (tmp_path / "go").touch()
    wait(jobs)
    eventually(lambda: len(finished) == 4)
    assert finished == ["quick 1", "heap 1", "heap 2", "heap 3"]


def test_an_idle_worker_ends_and_another_starts_when_needed():
    with contextlib.closing(ProcessPool("test", 1, idle_seconds=0.05)) as pool:
        first = pool.submit(os.getpid).result()
        eventually(lambda: not psutil.pid_exists(first))
        assert pool.submit(os.getpid).result() not in (first, os.getpid())


def test_closing_does_not_wait_for_the_job_in_hand(pool):
    pid = pool.submit(os.getpid).result()
    running, waiting = pool.submit(partial(time.sleep, 1000)), pool.submit(int)
    eventually(running.running)
    pool.close()
    assert isinstance(running.exception(), WorkerDied)
    assert waiting.cancelled()
    assert not psutil.pid_exists(pid)


@pytest.mark.skipif(sys.platform == "win32", reason="it uses POSIX signals and priorities")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "Ctrl+C"])
def test_a_servers_workers_start_when_needed_at_low_priority_and_end_with_it(database, ending):
    with (
        server_process("--database", database_url(database), start_new_session=True) as server,
        Party(server.url, "knuknfutz") as table,
    ):
        table.start("Ada", "Bo")[1].move()
        assert psutil.Process(server.pid).children() == []
        with Party(server.url, "knuknfutz", {"rounds": 50}) as other:
            (ada,) = other.start("Ada", bots=2)
            seq = ada.do("stand_in", member=ada.member)["seq"]
            ada.until(lambda state: state["seq"] > seq + 3)
            assert other.http.post("/api/games/knuknfutz/print-plan", json={}, timeout=60).is_success
            workers = workers_of(server.pid)
            assert len(workers) >= 2
            assert all(worker.nice() > psutil.Process(server.pid).nice() for worker in workers)
            children = psutil.Process(server.pid).children()
            if ending == "Ctrl+C":
                os.killpg(server.pid, signal.SIGINT)
            else:
                server.send_signal(getattr(signal, ending))
            server.wait(30)
        eventually(lambda: all(map(has_ended, children)))
        assert server.stderr.read() == ""


def test_a_game_goes_on_when_its_bots_worker_is_killed(database):
    with (
        server_process("--database", database_url(database)) as server,
        Party(server.url, "knuknfutz", {"rounds": 2}) as table,
    ):
        (ada,) = table.start("Ada", bots=2)
        play([ada], lambda state: state["seq"] > 15)
        for worker in workers_of(server.pid):
            worker.kill()
        assert play([ada])["finished"]
        server.terminate()
        logged = server.stderr.read()
    assert "A worker process died" in logged
    assert "Traceback" not in logged
