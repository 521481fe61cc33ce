"""Turning a request into the change to store, or refusing it. Nothing here changes a pad."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from random import SystemRandom
from typing import Any

import msgspec

from gamenight.common.names import clean_name, same_name
from gamenight.common.refusal import Refusal
from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Mistake, Phrase, phrase, plural, reason_of, with_full_stop
from gamenight.engine.score_pad import ScorePad
from gamenight.games import GAMES
from gamenight.pads import changes, requests
from gamenight.pads.pad import Pad

MOST_CHANGES = 600
"""Past half of this a pad starts no new match, so that the last one can be finished."""


def opening(name: str, players: Sequence[str], options: dict[str, Any], token_hash: str) -> changes.Opened:
    game = GAMES.get(name)
    if game is None or game.score_pad is None:
        raise Refusal("not_found", phrase("There is no game of that name with a score pad."))
    if len(players) not in game.players:
        raise Refusal(
            "bad_sheet",
            phrase(
                "{game} is for {fewest} to {most} players.",
                game=game.title,
                fewest=game.players[0],
                most=game.players[-1],
            ),
        )
    names, rules = _names(players), game.score_pad
    chosen = _options(rules, len(names), rules.opening_options(names) | options)
    return changes.Opened(name, names, chosen, token_hash)


def decide(pad: Pad, request: requests.Request) -> changes.Change:
    if pad.seq >= (MOST_CHANGES // 2 if isinstance(request, requests.PadAgain) else MOST_CHANGES):
        raise Refusal("bad_sheet", phrase("This pad is full. Start a new one."))
    match request:
        case requests.PadScore():
            return _score(pad, request)
        case requests.PadArrange():
            return _arrange(pad, request)
        case requests.PadDeal():
            return _deal(pad, request)
        case requests.PadLayOut():
            if pad.deal is None:
                raise Refusal("bad_sheet", phrase("Nothing has been dealt for this round."))
            return changes.LaidOut()
        case requests.PadAgain():
            if not pad.match.finished:
                raise Refusal("bad_sheet", phrase("This game is not over yet."))
            first = (pad.match.options.first + 1) % len(pad.players)
            afresh = {"first": first, "rounds": pad.match.usual_rounds}
            return changes.Restarted(msgspec.to_builtins(pad.match.options) | afresh)


def answer(pad: Pad, question: dict[str, Any]) -> Mapping[str, object]:
    if (questions := pad.rules.questions) is None:
        raise Refusal("not_found", phrase("This game's pad answers no questions."))
    with _refusing(lambda reason: phrase("That cannot be answered: {reason}", reason=reason)):
        return questions.answer(parse(question, questions.shape), pad.match.options)


def _score(pad: Pad, request: requests.PadScore) -> changes.Scored:
    latest = len(pad.match.entries) + (not pad.match.finished)
    if request.round > latest:
        raise Refusal("bad_sheet", phrase("The sheet only goes up to round {round}.", round=latest))
    with _refusing(lambda reason: phrase("That round cannot be scored: {reason}", reason=reason)):
        entry = parse(request.entry, pad.rules.entry_shape)
        pad.rules.mark(entry, len(pad.players), pad.match.options)
    return changes.Scored(request.round, msgspec.to_builtins(entry))


def _arrange(pad: Pad, request: requests.PadArrange) -> changes.Arranged:
    players, played = len(pad.players), len(pad.match.entries)
    if request.players is not None and len(request.players) != players:
        raise Refusal(
            "bad_sheet",
            phrase("This pad is for {players} players. Start a new one for other people.", players=players),
        )
    options = _options(pad.rules, players, msgspec.to_builtins(pad.match.options) | request.options)
    if options["rounds"] < played:
        raise Refusal(
            "bad_sheet",
            plural(
                "{count} round has been played already.",
                "{count} rounds have been played already.",
                count=played,
            ),
        )
    return changes.Arranged(_names(request.players or pad.players), options)


def _deal(pad: Pad, request: requests.PadDeal) -> changes.Dealt:
    if (dealing := pad.rules.dealing) is None or pad.match.finished:
        raise Refusal("bad_sheet", phrase("There is nothing to deal."))
    with _refusing(lambda reason: phrase("That cannot be dealt: {reason}", reason=reason)):
        source = parse(request.source, dealing.source_shape)
        rounds_left = pad.match.options.rounds - len(pad.match.entries)
        dealt = dealing.draw(
            source, pad.match.options, len(pad.players), rounds_left, pad.used, SystemRandom()
        )
        return changes.Dealt(*dealt)


def _names(typed: Sequence[str]) -> list[str]:
    names = [clean_name(name) for name in typed]
    for one, other in combinations(names, 2):
        if same_name(one, other):
            raise Refusal(
                "bad_name", phrase("Two players are called {name}. Add an initial or a nickname.", name=other)
            )
    return names


def _options(rules: ScorePad, players: int, chosen: dict[str, Any]) -> dict[str, Any]:
    with _refusing(lambda reason: phrase("Those options are not valid: {reason}", reason=reason)):
        options: dict[str, Any] = msgspec.to_builtins(parse(chosen, rules.options_shape))
        if not 0 <= options["first"] < players:
            raise Mistake(phrase('"first" must be a seat from 0 to {last}', last=players - 1))
    return options


@contextlib.contextmanager
def _refusing(word: Callable[[Phrase], Phrase]) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Refusal("bad_sheet", word(with_full_stop(reason_of(error)))) from None
