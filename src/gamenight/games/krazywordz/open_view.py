"""A Krazy Wordz match with everything shown, for replays."""

from gamenight.engine.scores import totals
from gamenight.games.krazywordz.rules import KrazyWordz
from gamenight.games.krazywordz.view import KrazyWordzView, Secrets, secrets_of, view


class OpenView(KrazyWordzView):
    hidden: list[Secrets]
    """By seat."""


def lay_open(match: KrazyWordz) -> OpenView:
    seats = range(match.players if match.rounds else 0)
    return {
        **view(match, None),
        "totals": [*totals(match.scores, match.players)],
        "hidden": [secrets_of(match.round, seat) for seat in seats],
    }
