"""Choosing the game and starting it. Each function turns a wish into a change, or refuses it."""

from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from gamenight.common.names import is_showable
from gamenight.common.refusal import Refusal
from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Phrase, as_phrase, phrase, reason_of
from gamenight.games import GAMES, find_game
from gamenight.match import start_rules
from gamenight.tables import limits
from gamenight.tables.protocol import requests
from gamenight.tables.state.changes import Configured, Reopened, Settings, Slipped, Started, Stocked
from gamenight.tables.state.member import Member
from gamenight.tables.state.table_state import TableState


def configured(game_name: str, options: dict[str, Any], settings: Settings) -> Configured:
    """Options pass if they suit any number of players, since it is not yet known who will come."""
    try:
        game = find_game(game_name)
    except ValueError as error:
        raise Refusal("bad_options", reason_of(error)) from None
    try:
        parse(settings.house, game.hosting.house_shape)
    except ValueError as error:
        raise Refusal(
            "bad_options",
            phrase("Bad house rules for {game}: {reason}.", game=game.title, reason=reason_of(error)),
        ) from None
    if len(msgspec.json.encode([options, settings])) > limits.SETUP_BYTES:
        raise Refusal(
            "bad_options",
            phrase("Options and settings may take up to {most} bytes.", most=limits.SETUP_BYTES),
        )
    reasons = []
    for players in game.players:
        try:
            start_rules(game, players, options)
            return Configured(game_name, options, settings)
        except ValueError as error:
            reasons.append(reason_of(error))
    raise Refusal("bad_options", reasons[0])


def configure(state: TableState, request: requests.Configure) -> Configured:
    game = state.game.name if request.game is None else request.game
    options = request.options
    if options is None:
        options = state.options if game == state.game.name else {}
    room = (request.settings or state.settings).room
    changed = (game, options, room) != (state.game.name, state.options, state.settings.room)
    if changed and (state.match or state.room.tables):
        raise Refusal("in_progress", phrase("Go back to the lobby to change the game or its options."))
    return configured(game, options, request.settings or _settings_for(state, game))


def _settings_for(state: TableState, game_name: str) -> Settings:
    """Another game keeps just the house rules that it has too, such as the family filter."""
    game = GAMES.get(game_name)
    known = game.hosting.house_shape.__struct_fields__ if game else ()
    return replace(state.settings, house={k: v for k, v in state.settings.house.items() if k in known})


def amend(state: TableState, request: requests.Amend) -> Configured:
    if request.game not in (None, state.game.name):
        raise Refusal(
            "stale_prompt",
            phrase("That was not done, because the game is now {game}.", game=state.game.title),
        )
    settings = asdict(state.settings) | request.settings
    if isinstance(settings["house"], dict):
        settings["house"] = state.settings.house | settings["house"]
    try:
        merged = parse(settings, Settings)
    except ValueError as error:
        raise Refusal(
            "bad_options", phrase("Those settings will not do: {reason}.", reason=reason_of(error))
        ) from None
    return configure(state, requests.Configure(options=state.options | request.options, settings=merged))


def why_not_start(state: TableState) -> Phrase | None:
    if state.settings.room:
        # Its tables are filled with bots, and take the slips as a list, of which there cannot be too many.
        return None if state.next_lineup() else phrase("Nobody has come to play yet.")
    try:
        rules = start_rules(state.game, len(state.next_lineup()), state.options)
    except ValueError as error:
        return reason_of(error)
    shortage = state.game.hosting.shortage(rules, state.house())
    return as_phrase(shortage) if shortage else None


def require_ready(state: TableState) -> None:
    if state.in_play:
        raise Refusal("in_progress", phrase("The game has started already."))
    if reason := why_not_start(state):
        raise Refusal("cannot_start", reason)


def start(state: TableState, *, demo: bool) -> Started:
    require_ready(state)
    names = [member.name for member in state.next_lineup()]
    options = state.game.hosting.opening_options(names) | state.options
    return Started(options, demo and is_new_game(state))


def is_new_game(state: TableState) -> bool:
    return state.game.name not in state.games_begun


def reopen(state: TableState) -> Reopened:
    if state.phase == "lobby":
        raise Refusal("not_started", phrase("The table is in the lobby already."))
    return Reopened()


def slip(state: TableState, member: Member, items: list[str]) -> Slipped:
    if len(items) > len(state.slips_of(member)) and not state.settings.slips:
        raise Refusal("bad_list", phrase("The host has turned slips off."))
    return Slipped(member.id, _own_items(state, items, limits.SLIPS_EACH))


def stock(state: TableState, name: str, items: list[str]) -> Stocked:
    if not name.strip() or len(name) > limits.LIST_NAME_LENGTH:
        raise Refusal(
            "bad_list",
            phrase("A list needs a name of up to {most} characters.", most=limits.LIST_NAME_LENGTH),
        )
    # A list that was stored under such a name can still be taken out.
    if items and not is_showable(name):
        raise Refusal(
            "bad_list", phrase("That name has characters that cannot be shown. Type a plainer one.")
        )
    if items and len({name, *state.supplies.lists}) > limits.LISTS:
        raise Refusal(
            "bad_list", phrase("A table can mix in up to {most} lists of your own.", most=limits.LISTS)
        )
    return Stocked(name, _own_items(state, items, limits.LIST_ITEMS))


def _own_items(state: TableState, items: list[str], most: int) -> list[str]:
    own_items = state.game.hosting.own_items
    if own_items is None:
        raise Refusal("bad_list", phrase("{game} has no blank cards to fill in.", game=state.game.title))
    if state.in_play:
        raise Refusal("in_progress", phrase("That has to wait until this game is over."))
    if len(items) > most:
        raise Refusal("bad_list", phrase("That is too many: the most is {most}.", most=most))
    try:
        return list({item.casefold(): item for item in map(own_items.clean, items)}.values())
    except ValueError as error:
        raise Refusal("bad_list", reason_of(error)) from None
