"""The crowd at KnukNFutz: they pick who takes the round, and say whether going out will backfire."""

from gamenight.engine.crowd import Answer, CrowdPlay, Question
from gamenight.games.knuknfutz.rules.view import KnukNFutzView

_LAST_CALL = 7
_BACKFIRE_WORTH = 2


def _worth_of_pick(laps: int) -> int:
    """An early pick is a bolder one."""
    return 3 if laps < 2 else 2 if laps < 5 else 1


def _question(view: KnukNFutzView) -> Question | None:
    layout = view["layout"]
    if layout is None or view["count"]:
        return None
    seats = len(layout["grids"])
    if layout["out"] is None:
        return Question(
            view["round"], "taker", 1, range(seats), _worth_of_pick(layout["turns_taken"] // seats)
        )
    last_call = _LAST_CALL if view["events"][-1]["type"] == "out" else 0
    return Question(view["round"], "backfire", 1, range(2), _BACKFIRE_WORTH, last_call)


def _answers(view: KnukNFutzView) -> dict[tuple[int, str], Answer]:
    if (count := view["count"]) is None:
        return {}
    counts = count["counts"]
    return {
        (view["round"], "taker"): [[seat for seat, total in enumerate(counts) if total == min(counts)]],
        (view["round"], "backfire"): [[int(count["outcome"] == "inherited")]],
    }


CROWD = CrowdPlay(_question, _answers)
