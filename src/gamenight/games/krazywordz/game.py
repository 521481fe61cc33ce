"""Krazy Wordz, as the registry sees it."""

from gamenight.engine.game import Game
from gamenight.games.krazywordz.bots import BOTS
from gamenight.games.krazywordz.chance import chance
from gamenight.games.krazywordz.entries import PLAYERS, KrazyWordzMove, Options
from gamenight.games.krazywordz.facts import round_facts
from gamenight.games.krazywordz.hosting import HOSTING
from gamenight.games.krazywordz.open_view import OpenView, lay_open
from gamenight.games.krazywordz.printing import PRINTING
from gamenight.games.krazywordz.rules import KrazyWordz
from gamenight.games.krazywordz.score_pad import SCORE_PAD
from gamenight.games.krazywordz.view import KrazyWordzView, view

KRAZYWORDZ = Game(
    name="krazywordz",
    title="Krazy Wordz",
    players=PLAYERS,
    options_shape=Options,
    move_shape=KrazyWordzMove,
    view_shape=KrazyWordzView,
    start=KrazyWordz,
    chance=chance,
    view=view,
    bots=BOTS,
    round_facts=round_facts,
    hosting=HOSTING,
    lay_open=lay_open,
    open_shape=OpenView,
    printing=PRINTING,
    score_pad=SCORE_PAD,
)
