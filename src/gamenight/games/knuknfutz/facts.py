"""What the simulator reports about a round."""

from gamenight.games.knuknfutz.view import KnukNFutzView


def round_facts(view: KnukNFutzView) -> dict[str, list[float | None]]:
    count, layout = view["count"], view["layout"]
    assert count is not None
    assert layout is not None
    seats, out = range(len(count["counts"])), count["out"]
    return {
        "count": list(count["counts"]),
        "turns_each": [layout["turns_taken"] / len(seats) for _ in seats],
        "went_out": [seat == out for seat in seats],
        "backfired": [count["outcome"] == "inherited" if seat == out else None for seat in seats],
    }
