"""KnukNFutz, as the registry sees it."""

from gamenight.engine.game import Game
from gamenight.games.knuknfutz.bots import BOTS
from gamenight.games.knuknfutz.chance import chance
from gamenight.games.knuknfutz.entries import PLAYERS, KnukNFutzMove, Options
from gamenight.games.knuknfutz.facts import round_facts
from gamenight.games.knuknfutz.hosting import HOSTING
from gamenight.games.knuknfutz.open_view import OpenView, lay_open
from gamenight.games.knuknfutz.printing import PRINTING
from gamenight.games.knuknfutz.rules import KnukNFutz
from gamenight.games.knuknfutz.score_pad import SCORE_PAD
from gamenight.games.knuknfutz.view import KnukNFutzView, personalise, view

KNUKNFUTZ = Game(
    name="knuknfutz",
    title="KnukNFutz",
    players=PLAYERS,
    options_shape=Options,
    move_shape=KnukNFutzMove,
    view_shape=KnukNFutzView,
    start=KnukNFutz,
    chance=chance,
    view=view,
    bots=BOTS,
    personalise=personalise,
    round_facts=round_facts,
    hosting=HOSTING,
    lay_open=lay_open,
    open_shape=OpenView,
    printing=PRINTING,
    score_pad=SCORE_PAD,
)
