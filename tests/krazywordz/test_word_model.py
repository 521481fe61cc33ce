"""The word model: when it is fetched, what is sent to fetch it, and that bots play on without it."""

import contextlib
import hashlib
import importlib
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import Future
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import pytest

from gamenight import check_word, rank_topics
from gamenight.games.krazywordz.bots import model_loader
from gamenight.games.krazywordz.bots.associations import cues_for
from gamenight.games.krazywordz.bots.cue_lists import all_words, is_familiar
from gamenight.games.krazywordz.bots.inventor import invent
from gamenight.games.krazywordz.bots.model_loader import WORD_MODEL
from gamenight.games.krazywordz.topics.packs import pack_topics
from gamenight.models import download, fetching
from gamenight.models.fetching import Fetch
from gamenight.workers.queues import Pools, Workers
from tests.support.waiting import eventually


def go_without(reason):
    """A missing piece skips a test aloud on a developer's machine, and fails it in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(autouse=True)
def switched_on(no_model, monkeypatch):
    """The model is allowed, and this process has not tried to load it."""
    monkeypatch.delenv("GAMENIGHT_MODEL")
    monkeypatch.setattr(fetching, "_fetch_here", cache(Fetch))
    monkeypatch.setattr(model_loader, "_loaded", None)


@pytest.fixture
def word_model():
    try:
        return importlib.import_module("gamenight.games.krazywordz.bots.word_model")
    except ImportError as error:
        go_without(f"The model cannot run here: {error}")


@pytest.fixture
def attempts(monkeypatch):
    """The downloads that were tried. Each fails."""
    tried = []

    def fail(model, report):
        tried.append(model)
        raise OSError("offline")

    monkeypatch.setattr(download, "model_files", fail)
    return tried


def ranks_own_topics():
    return rank_topics("SKREEM", ["a cheese", "scary movie title"]) == [1, 0]


def test_built_in_topics_and_the_referee_never_fetch(attempts):
    topics = pack_topics("classic")[:6]
    rank_topics(invent(topics[0], "SNWFRTOIU", Random(1)), topics)
    check_word("ZORP", "my own topic")
    invent("my own topic", "SNWFRTOIU", Random(1))
    assert attempts == []


def test_switched_off_it_is_not_fetched(attempts, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_MODEL", "off")
    assert ranks_own_topics()
    assert attempts == []


def test_without_its_libraries_it_is_not_fetched(attempts):
    assert not fetching.load_here(WORD_MODEL._replace(libraries=("not_installed",)))
    assert attempts == []


def test_a_failure_is_quiet_and_is_retried_only_after_a_while(word_model, attempts, capfd, monkeypatch):
    assert ranks_own_topics()
    assert ranks_own_topics()
    assert len(attempts) == 1
    assert "offline" not in capfd.readouterr().err
    monkeypatch.setattr(fetching, "RETRY_SECONDS", 0)
    assert ranks_own_topics()
    assert len(attempts) == 2


def test_there_is_one_attempt_at_a_time_and_it_shows_its_progress(word_model):
    fetch, outcome, reports = Fetch(WORD_MODEL), Future(), []

    def start(job, report):
        reports.append(report)
        return outcome

    fetch.attempt(start)
    reports[0](0.3)
    fetch.attempt(start)
    assert (fetch.progress, fetch.files) == (0.3, None)
    outcome.set_result(["tokenizer", "weights"])
    fetch.attempt(start)
    assert (fetch.progress, fetch.files, len(reports)) == (None, ["tokenizer", "weights"], 1)


class Hub(BaseHTTPRequestHandler):
    """Serves each of the model's files as 1,000 copies of its name, at the pinned revision only."""

    def do_HEAD(self):
        name = self.path.removeprefix(f"/{WORD_MODEL.repository}/resolve/{WORD_MODEL.revision}/")
        self.server.asked.append(name)
        self.server.told.append(str(self.headers))
        body = name.encode() * 1000
        self.send_response(self.server.answer if name in WORD_MODEL.files else 404)
        self.send_header("X-Repo-Commit", WORD_MODEL.revision)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


def test_the_pinned_files_are_all_that_is_asked_for_and_only_once(tmp_path):
    script = (
        "from gamenight.games.krazywordz.bots.model_loader import WORD_MODEL\n"
        "from gamenight.models.download import model_files\n"
        "shares = []\n"
        "print([[path.stat().st_size for path in model_files(WORD_MODEL, shares.append)], shares])"
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        environment |= {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}"}
        environment |= {"no_proxy": "127.0.0.1", "HF_TOKEN": "hf_private"}
        hub.told = []

        def fetch(answer):
            hub.answer, hub.asked = answer, []
            run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True)
            return json.loads(run.stdout or "null"), hub.asked

        try:
            assert fetch(503) == (None, ["tokenizer.json"])
            (sizes, shares), asked = fetch(200)
            assert set(asked) == set(WORD_MODEL.files)
            assert sizes == [1000 * len(name) for name in WORD_MODEL.files]
            assert shares == [sizes[0] / sum(sizes), 1.0]
            assert fetch(503) == ([sizes, []], [])
        finally:
            hub.shutdown()
    assert not any(private in headers for headers in hub.told for private in ("hf_private", "agent/"))


@pytest.fixture
def files(word_model):
    try:
        return download.model_files(WORD_MODEL, lambda share: None)
    except Exception as error:
        go_without(f"The model cannot be downloaded: {error}")


def test_the_real_model_knows_what_the_lists_do_not(files, word_model, monkeypatch, tmp_path):
    # Part of the vocabulary, since all of it takes ten seconds.
    words = [word for word in all_words() if word.startswith(("b", "l", "t"))]
    monkeypatch.setattr(word_model, "all_words", lambda: words)
    monkeypatch.setattr(word_model, "user_cache_path", lambda *_, **__: tmp_path)
    (tmp_path / "meanings.npz").write_bytes(b"PK\x03\x04 cut short")

    topic = "an oncologist's notebook"
    topics = [topic, "a lawyer's car", "a Belgian holiday", "a kettle's dream", "a geologist's notebook"]

    def top_picks():
        return {rank_topics(word, topics)[0] for word in ("BIOPSEE", "LEUKEMIO")}

    with monkeypatch.context() as without:
        without.setenv("GAMENIGHT_MODEL", "off")
        assert 0 not in top_picks()
    assert "tumor" not in [cue.text for cue in cues_for(topic)]
    assert top_picks() == {0}
    assert "tumor" in [cue.text for cue in cues_for(topic)[:100]]
    assert not is_familiar("tumor")

    embedded = []
    again = word_model.Meanings(*files, embedded.append)
    assert embedded == []
    assert again.near_words(topic, 5) == model_loader.model().near_words(topic, 5)


def has_the_model():
    return model_loader.model() is not None


@pytest.mark.long
def test_one_worker_fetches_the_model_and_the_bots_worker_then_has_it(files):
    with contextlib.closing(Pools()) as pools, contextlib.closing(Workers(pools)) as workers:
        assert not pools.bots.submit(workers.with_model(WORD_MODEL, has_the_model)).result()
        fetch = workers.fetch(WORD_MODEL)
        eventually(lambda: fetch.progress is None, seconds=240)
        assert pools.bots.submit(workers.with_model(WORD_MODEL, has_the_model)).result()
    assert not has_the_model()
