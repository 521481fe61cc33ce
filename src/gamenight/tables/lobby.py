"""Choosing the game and starting it. Each function turns a wish into a change, or refuses it."""

from typing import Any

from gamenight.games import find_game
from gamenight.match import start_rules
from gamenight.tables import requests
from gamenight.tables.changes import Configured, Reopened, Settings, Started
from gamenight.tables.refusal import Refusal
from gamenight.tables.state import TableState


def configured(game_name: str, options: dict[str, Any], settings: Settings) -> Configured:
    """Options pass if they suit any number of players, since it is not yet known who will come."""
    try:
        game = find_game(game_name)
    except ValueError as error:
        raise Refusal("bad_options", str(error)) from None
    reasons = []
    for players in game.players:
        try:
            start_rules(game, players, options)
            return Configured(game_name, options, settings)
        except ValueError as error:
            reasons.append(str(error))
    raise Refusal("bad_options", reasons[0])


def configure(state: TableState, request: requests.Configure) -> Configured:
    game = state.game.name if request.game is None else request.game
    options = request.options
    if options is None:
        options = state.options if game == state.game.name else {}
    if state.match and (game, options) != (state.game.name, state.options):
        raise Refusal("in_progress", "Go back to the lobby to change the game or its options.")
    return configured(game, options, request.settings or state.settings)


def why_not_start(state: TableState) -> str | None:
    try:
        start_rules(state.game, len(state.next_lineup()), state.options)
    except ValueError as error:
        return str(error)
    return None


def start(state: TableState) -> Started:
    if state.running:
        raise Refusal("in_progress", "The game has started already.")
    if reason := why_not_start(state):
        raise Refusal("cannot_start", reason)
    names = [member.name for member in state.next_lineup()]
    return Started(state.game.hosting.opening_options(names) | state.options)


def reopen(state: TableState) -> Reopened:
    if state.match is None:
        raise Refusal("not_started", "The table is in the lobby already.")
    return Reopened()
