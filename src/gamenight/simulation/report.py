"""Turning games' results into figures with 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import Any, TypedDict

from gamenight.simulation.playing import Plan, Result

_Z = 1.96
_ENOUGH_DEALS = 30


class BotReport(TypedDict):
    bot: str
    win_rate: float
    win_rate_interval: list[float]
    mean_total: float
    per_round: dict[str, float | None]


class Report(TypedDict):
    game: str
    options: dict[str, Any]
    games: int
    seed: int
    bots: list[BotReport]


def report(plan: Plan, games: Sequence[Sequence[Result]]) -> Report:
    bots: list[BotReport] = []
    for name, results in zip(plan.bots, zip(*games, strict=True), strict=True):
        wins = [result.win for result in results]
        facts = {
            fact: [value for result in results for value in result.facts[fact]] for fact in results[0].facts
        }
        bots.append(
            {
                "bot": name,
                "win_rate": round(fmean(wins), 4),
                "win_rate_interval": [round(end, 4) for end in interval(wins, len(plan.bots))],
                "mean_total": round(fmean(result.total for result in results), 2),
                "per_round": {
                    fact: round(fmean(values), 4) if values else None for fact, values in facts.items()
                },
            }
        )
    return {"game": plan.game, "options": plan.options, "games": plan.games, "seed": plan.seed, "bots": bots}


def interval(wins: Sequence[float], games_per_deal: int) -> tuple[float, float]:
    """Wilson's interval. Games of one deal are not independent, so the spread is measured between deals."""
    rate, size = fmean(wins), float(len(wins))
    deals = [fmean(wins[start : start + games_per_deal]) for start in range(0, len(wins), games_per_deal)]
    if len(deals) >= _ENOUGH_DEALS and (spread := variance(deals)):
        size = rate * (1 - rate) * len(deals) / spread
    centre = (rate + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    margin = _Z * sqrt(rate * (1 - rate) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return max(0.0, centre - margin), min(1.0, centre + margin)
