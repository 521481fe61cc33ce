"""Random play through `Match`, with a view at each decision, against RLCard's UNO in the same run.

RLCard is not a dependency. Install it first: .venv/bin/pip install rlcard
"""

import statistics
import time
from collections.abc import Callable
from random import Random

import rlcard

from gamenight import Match

SECONDS, ROUNDS = 1.0, 7


def knuknfutz(players: int, rng: Random) -> int:
    match, decisions = Match("knuknfutz", ["Bot"] * players), 0
    while waiting_on := match.waiting_on():
        seat = waiting_on[0]
        if seat == "chance":
            match.apply(match.chance(rng))
        else:
            match.view(seat)
            match.apply(rng.choice(match.legal_moves(seat)))
            decisions += 1
    return decisions


def uno(env: rlcard.envs.Env, rng: Random) -> int:
    (state, _), decisions = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def rate(play: Callable[[], int]) -> float:
    """Decisions for each second of this process's CPU time."""
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play()
    return decisions / spent


if __name__ == "__main__":
    rng, env = Random(0), rlcard.make("uno", config={"seed": 0})
    games = {
        "RLCard UNO, 2 players": lambda: uno(env, rng),
        "KnukNFutz, 2 players": lambda: knuknfutz(2, rng),
        "KnukNFutz, 4 players": lambda: knuknfutz(4, rng),
    }
    rounds = [[rate(play) for play in games.values()] for _ in range(ROUNDS)]
    for index, name in enumerate(games):
        speed = statistics.median(rates[index] for rates in rounds)
        ratio = statistics.median(rates[index] / rates[0] for rates in rounds)
        print(f"{name}: {speed:,.0f} decisions a second, {ratio:.2f} times UNO")
