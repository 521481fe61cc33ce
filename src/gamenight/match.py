"""A match of any registered game, and its record."""

import copy
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

import msgspec

from gamenight.engine.errors import IllegalMove
from gamenight.engine.game import CHANCE, Actor, Bot, Decision, Entry, Game, Rules, View
from gamenight.engine.hosting import House
from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Mistake, as_phrase, phrase, reason_of
from gamenight.engine.scores import totals
from gamenight.games import find_game

RECORD_FORMAT: Final = "gamenight-record/1"


class Record(msgspec.Struct, kw_only=True):
    """A whole match. Chance is written down like any move, so it replays without a random generator."""

    format: str
    game: str
    players: list[str]
    options: dict[str, Any] = {}
    log: list[Any]


class Match:
    """One game from the first deal to the winner. Everything goes in and out as JSON-ready data."""

    def __init__(self, game: str, players: Sequence[str], options: Mapping[str, Any] | None = None) -> None:
        self._game = find_game(game)
        if not isinstance(players, list | tuple) or not all(isinstance(name, str) for name in players):
            raise ValueError("The players must be a list of names.")
        self._players = list(players)
        self._rules = start_rules(self._game, len(players), {} if options is None else options)
        self._options = copy.deepcopy(dict(options or {}))
        self._log: list[Any] = []

    def waiting_on(self) -> list[Actor]:
        """The seats that must act, or ["chance"], or [] when the match is over."""
        return self._rules.waiting_on()

    def chance(self, rng: Random) -> Entry:
        """Draw the chance entry that is due, without applying it."""
        return self._chance(rng, House(self._game.hosting.house_shape()))

    def legal_moves(self, seat: int) -> list[Entry]:
        """Every entry that this seat may play now, except words and guesses, which are too many."""
        self._require_seat(seat)
        return self._rules.legal_moves(seat)

    def apply(self, entry: Mapping[str, Any]) -> None:
        """Play an entry. An illegal or malformed one raises IllegalMove and changes nothing."""
        self._play(self._check(entry))

    def view(self, seat: int | None = None) -> View:
        """All that this seat may know and nothing else. With no seat, what a spectator may know."""
        if seat is not None:
            self._require_seat(seat)
        return self._game.view(self._rules, seat)  # type: ignore[return-value]

    def summary(self) -> dict[str, Any]:
        """The scores so far. This is for the host program: it can hold totals that players may not see."""
        waiting_on = self.waiting_on()
        return {
            "finished": not waiting_on,
            "waiting_on": waiting_on,
            "rounds": [list(scores) for scores in self._rules.scores],
            "totals": totals(self._rules.scores, len(self._players)),
            "winners": self._rules.winners(),
        }

    def record(self) -> dict[str, Any]:
        """The match so far, secrets included, as one document that `replay` reads."""
        return {
            "format": RECORD_FORMAT,
            "game": self._game.name,
            "players": list(self._players),
            "options": copy.deepcopy(self._options),
            "log": [{"by": move.by, **msgspec.to_builtins(move)} for move in self._log],
        }

    def _check(self, entry: Mapping[str, Any]) -> Any:
        try:
            # msgspec remembers how to read one class, but works a union out afresh on every call.
            shape = self._game.moves_by_type[entry["type"]]
        except (KeyError, TypeError):
            shape = self._game.move_shape
        try:
            move = parse(entry, shape)
        except ValueError as error:
            raise IllegalMove(
                phrase(
                    "That is not a {game} entry: {reason}.", game=self._game.title, reason=reason_of(error)
                )
            ) from None
        if move.by != CHANCE and not 0 <= move.by < len(self._players):
            raise IllegalMove(phrase('"by" must be a seat from 0 to {last}.', last=len(self._players) - 1))
        self._rules.check(move)
        return move

    def _play(self, move: Any) -> None:
        self._rules.play(move)
        self._log.append(move)

    def _chance(self, rng: Random, house: House) -> Entry:
        if self.waiting_on() != [CHANCE]:
            raise ValueError("No chance entry is due.")
        return self._game.chance(self._rules, rng, house)

    def _require_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < len(self._players):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {len(self._players) - 1}.")


class HostedMatch(Match):
    """A match with the extra handles that tables and replays need. They are not part of the public API."""

    def check(self, entry: Entry) -> Any:
        """The entry as a move for `play`, if the rules allow it now."""
        return self._check(entry)

    def play(self, move: Any) -> None:
        self._play(move)

    def house_chance(self, rng: Random, house: House) -> Entry:
        return self._chance(rng, house)

    def views(self, seats: Sequence[int | None]) -> list[Any]:
        """For sending at once: they may share parts."""
        rules, view, personalise = self._rules, self._game.view, self._game.personalise
        if personalise is None:
            return [view(rules, seat) for seat in seats]
        public = view(rules, None)
        return [public if seat is None else personalise(rules, public, seat) for seat in seats]

    def branch(self) -> "HostedMatch":
        """A copy to play on from here. Its record starts empty, so a long match is as quick to copy."""
        return copy.deepcopy(self, {id(self._game): self._game, id(self._log): []})

    def lay_open(self) -> View:
        assert self._game.lay_open is not None
        return dict(self._game.lay_open(self._rules))

    @property
    def rounds_scored(self) -> int:
        return len(self._rules.scores)

    def rename(self, seat: int, name: str) -> None:
        self._players[seat] = name

    def decision(self, seat: int) -> Decision | None:
        return self._rules.decision(seat)


def start_rules(game: Game[Any], players: int, options: Mapping[str, Any]) -> Rules:
    if players not in game.players:
        raise Mistake(
            phrase(
                "{game} needs {fewest} to {most} players, not {players}.",
                game=game.title,
                fewest=game.players[0],
                most=game.players[-1],
                players=players,
            )
        )
    try:
        parsed = parse(options, game.options_shape)
    except ValueError as error:
        raise Mistake(
            phrase(
                "{game} cannot be played with those options: {reason}.",
                game=game.title,
                reason=reason_of(error),
            )
        ) from None
    try:
        rules: Rules = game.start(players, parsed)
    except Mistake:
        # A game's own reasons are whole sentences for players, who read them in the lobby.
        raise
    except ValueError as error:
        reason = str(error)
        raise Mistake(as_phrase(f"{reason[:1].upper()}{reason[1:]}.")) from None
    return rules


def replay(record: Mapping[str, Any]) -> Match:
    """Rebuild a match from its record. A bad entry raises IllegalMove, with its index as `.entry`."""
    written_as = record.get("format") if isinstance(record, Mapping) else None
    if isinstance(written_as, str) and written_as != RECORD_FORMAT:
        raise Mistake(
            phrase(
                "The record's format is {format}, and this version reads {known}.",
                format=f"{written_as!r:.60}",
                known=f"{RECORD_FORMAT!r}",
            )
        )
    try:
        parsed: Record = parse(record, Record)
    except ValueError as error:
        raise Mistake(phrase("That is not a gamenight record: {reason}.", reason=reason_of(error))) from None
    match = Match(parsed.game, parsed.players, parsed.options)
    for index, entry in enumerate(parsed.log):
        try:
            match.apply(entry)
        except IllegalMove as error:
            raise IllegalMove(
                phrase("Entry {index} of the log: {reason}", index=index, reason=error.reason), entry=index
            ) from None
    return match


def make_bot(game: str, level: str = "normal", seed: int | None = None) -> Bot:
    """A bot whose `choose(view)` returns an entry. The same seed and views give the same moves."""
    found = find_game(game)
    if not isinstance(level, str) or level not in found.bots:
        raise ValueError(f"{found.title} has no {level!r} bot. Its levels are: {', '.join(found.bots)}.")
    return found.bots[level](Random(seed))
