"""The crowd at Krazy Wordz: they guess every word, for a point each."""

from gamenight.engine.crowd import Answer, CrowdPlay, Question
from gamenight.games.krazywordz.rules.view import KrazyWordzView

_LAST_CALL = 10


def _question(view: KrazyWordzView) -> Question | None:
    if view["phase"] not in ("guess", "reveal") or view["revealed"]:
        return None
    numbers = range(1, len(view["topics"]) + 1)
    last_call = _LAST_CALL if view["phase"] == "reveal" else 0
    return Question(view["round"], "words", len(view["words"]), numbers, last_call=last_call)


def _answers(view: KrazyWordzView) -> dict[tuple[int, str], Answer]:
    # A foul earns the crowd no more than it earns the players.
    known = {word["maker"]: () if word["foul"] else (word["number"],) for word in view["revealed"]}
    return (
        {(view["round"], "words"): [known.get(seat) for seat in range(len(view["words"]))]} if known else {}
    )


CROWD = CrowdPlay(_question, _answers)
