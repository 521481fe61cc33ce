"""What the simulator reports about a round."""

from gamenight.games.krazywordz.view import KrazyWordzView


def round_facts(view: KrazyWordzView) -> dict[str, list[float | None]]:
    words = sorted(view["revealed"], key=lambda word: word["maker"])
    seats, others = range(len(words)), len(words) - 1
    return {
        "guessed_right": [sum(seat in word["right"] for word in words) / others for seat in seats],
        "was_guessed": [len(word["right"]) / others for word in words],
        "tiles_used": [len(word["word"].replace(" ", "")) for word in words],
    }
