"""Arithmetic on a score sheet: one row for each round, one column for each seat."""

from collections.abc import Callable, Sequence


def totals(rounds: Sequence[Sequence[int]], players: int) -> list[int]:
    return [sum(column) for column in zip(*rounds, strict=True)] if rounds else [0] * players


def leaders(points: Sequence[int], best: Callable[[Sequence[int]], int]) -> list[int]:
    """The seats that share the best figure, where `best` is `min` or `max`."""
    target = best(points)
    return [seat for seat, own in enumerate(points) if own == target]
