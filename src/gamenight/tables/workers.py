"""The threads that slow work runs on. Each kind has its own, so that one kind cannot crowd out another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gamenight.tables.refusal import Refusal

T = TypeVar("T")


class Queue:
    def __init__(self, name: str, threads: int, most_jobs: int) -> None:
        self.name = name
        self.jobs = 0
        self._most_jobs = most_jobs
        self._threads = ThreadPoolExecutor(threads, f"gamenight-{name}")

    def run(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        if self.jobs >= self._most_jobs:
            raise Refusal("busy", "The server has too much to do just now. Try again in a moment.")
        self.jobs += 1
        job = asyncio.get_running_loop().run_in_executor(self._threads, work)
        job.add_done_callback(self._done)
        return job

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _done(self, job: object) -> None:
        self.jobs -= 1


class Workers:
    def __init__(self) -> None:
        # A table queues one bot at a time, so the tables take turns, and the cap on tables bounds the queue.
        self.bots = Queue("bots", 2, 2**31)
        self.referee = Queue("referee", 1, 2000)
        self.hints = Queue("hints", 1, 100)
        self.reviews = Queue("reviews", 1, 32)
        self.files = Queue("files", 1, 32)
        self.loading = Queue("loading", 1, 5000)
        self.all = (self.bots, self.referee, self.hints, self.reviews, self.files, self.loading)

    def close(self) -> None:
        for queue in self.all:
            queue.close()
