"""Playing the games. Each depends only on the plan and its own number, so cores make no difference."""

import multiprocessing
import os
import signal
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE
from gamenight.games import find_game
from gamenight.match import Match
from gamenight.simulation.entrants import describe, make_entrant


class Plan(NamedTuple):
    game: str
    bots: list[str]
    options: dict[str, Any]
    games: int
    seed: int


class Result(NamedTuple):
    """How one bot did in one game."""

    win: float
    """Its share, if several won."""
    total: int
    facts: dict[str, list[float]]


def play_one(plan: Plan, number: int) -> list[Result]:
    """The results in the order of `plan.bots`. Each deal is played once in every rotation of the seats."""
    players = len(plan.bots)
    deal, rotation = divmod(number, players)
    names = plan.bots[rotation:] + plan.bots[:rotation]
    seeds = Random(f"{plan.seed} bots {number}")
    bots = [make_entrant(plan.game, name, seeds.getrandbits(32)) for name in names]
    match = Match(plan.game, names, plan.options)
    facts: list[defaultdict[str, list[float]]] = [defaultdict(list) for _ in names]
    rounds, rng = 0, Random(f"{plan.seed} deal {deal} 0")
    while True:
        actor = next(iter(match.waiting_on()), None)
        if isinstance(actor, int):
            try:
                match.apply(bots[actor].choose(match.view(actor)))
            except Exception as error:
                what = (
                    f"played an illegal move: {error}" if isinstance(error, IllegalMove) else describe(error)
                )
                raise ValueError(f"In game {number + 1}, the bot {names[actor]} failed: {what}") from None
            continue
        if len(match.summary()["rounds"]) > rounds:
            rounds += 1
            # A generator for each round keeps the later deals alike, however often this one was reshuffled.
            rng = Random(f"{plan.seed} deal {deal} {rounds}")
            for fact, by_seat in find_game(plan.game).round_facts(match.view(None)).items():
                for own, value in zip(facts, by_seat, strict=True):
                    own[fact] += [] if value is None else [value]
        if actor != CHANCE:
            break
        match.apply(match.chance(rng))
    summary = match.summary()
    return [
        Result(
            (seat in summary["winners"]) / len(summary["winners"]), summary["totals"][seat], dict(facts[seat])
        )
        for seat in ((bot - rotation) % players for bot in range(players))
    ]


def play_all(plan: Plan, jobs: int) -> Iterator[list[Result]]:
    # The work is already spread over the cores, and threads inside numpy would only fight over them.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    numbers = range(plan.games)
    if min(jobs, plan.games) == 1:
        yield from map(partial(play_one, plan), numbers)
        return
    # Ctrl+C is for the parent alone, which then stops the workers.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(min(jobs, plan.games), multiprocessing.get_context("spawn"), ignore_interrupts)
    try:
        yield from pool.map(
            partial(play_one, plan), numbers, chunksize=max(1, min(8, plan.games // (4 * jobs)))
        )
    finally:
        pool.shutdown(cancel_futures=True)
