"""Where each kind of slow work runs, and how much of it may wait."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from gamenight.common.refusal import Refusal
from gamenight.engine.model import Model, Report
from gamenight.engine.phrases import phrase
from gamenight.models.fetching import Fetch
from gamenight.workers.pool import ProcessPool

T = TypeVar("T")

_MOST_BOT_PROCESSES = 4


class Pools:
    """A review or a PDF can take seconds, so each has a process apart from the bots'."""

    def __init__(self) -> None:
        self.bots = ProcessPool("bots", min(_MOST_BOT_PROCESSES, max(1, (os.cpu_count() or 1) - 1)))
        self.reviews = ProcessPool("reviews", 1)
        self.files = ProcessPool("files", 1)
        self.models = ProcessPool("models", 1, idle_seconds=0)

    def close(self) -> None:
        for pool in self.bots, self.reviews, self.files, self.models:
            pool.close()


class Queue:
    def __init__(self, name: str, submit: Callable[..., "Future[Any]"], most_jobs: int) -> None:
        self.name = name
        self.jobs = 0
        self._submit = submit
        self._most_jobs = most_jobs

    def run(self, work: Callable[..., T], **options: Any) -> "asyncio.Future[T]":
        if self.jobs >= self._most_jobs:
            raise Refusal("busy", phrase("The server has too much to do just now. Try again in a moment."))
        job = asyncio.wrap_future(self._submit(work, **options))
        self.jobs += 1
        job.add_done_callback(self._done)
        return job

    def _done(self, job: object) -> None:
        self.jobs -= 1


class Workers:
    def __init__(self, pools: Pools) -> None:
        self._pools = pools
        self._fetches: dict[Model, Fetch] = {}
        # A table queues one bot at a time, so the tables take turns, and the cap on tables bounds the queue.
        self.bots = Queue("bots", pools.bots.submit, 2**31)
        self.hints = Queue("hints", partial(pools.bots.submit, kind="hints"), 100)
        self.reviews = Queue("reviews", pools.reviews.submit, 32)
        self.files = Queue("files", pools.files.submit, 32)
        # These two are threads: a person's move waits for the referee, and a loaded table has to end up here.
        self._threads = [ThreadPoolExecutor(1, f"gamenight-{name}") for name in ("referee", "loading")]
        self.referee = Queue("referee", self._threads[0].submit, 2000)
        self.loading = Queue("loading", self._threads[1].submit, 5000)
        self.all = (self.bots, self.hints, self.reviews, self.files, self.referee, self.loading)

    def fetch(self, model: Model) -> Fetch:
        """Starts to get the model ready if that is due, and returns at once."""
        if model not in self._fetches:
            self._fetches[model] = Fetch(model)
        self._fetches[model].attempt(self._pools.models.submit)
        return self._fetches[model]

    def with_model(self, model: Model | None, work: Callable[[], T]) -> Callable[[], T]:
        """The same work, in a process that has the model if it has been fetched."""
        if model and (fetch := self._fetches.get(model)) and fetch.files:
            return partial(_load_and_run, model.load, fetch.files, work)
        return work

    def close(self) -> None:
        for thread in self._threads:
            thread.shutdown(wait=False, cancel_futures=True)


def _load_and_run(
    load: Callable[[Sequence[Path], Report], None], files: Sequence[Path], work: Callable[[], T]
) -> T:
    # If somebody has emptied the cache since, the bots do without.
    with contextlib.suppress(Exception):
        load(files, lambda done: None)
    return work()
