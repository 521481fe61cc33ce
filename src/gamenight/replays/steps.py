"""A match as the moments that a live table shows: each entry, and the pauses that follow it."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from gamenight.common.names import NAME_LENGTH, clean_name
from gamenight.common.refusal import Refusal
from gamenight.engine.game import CHANCE, Actor, Entry
from gamenight.engine.hosting import Hosting
from gamenight.engine.phrases import Phrase, Wording, phrase
from gamenight.games import find_game
from gamenight.match import HostedMatch, Match
from gamenight.replays.patches import Operation, patch, showable

STEPS_A_PAGE = 2500

Viewpoint = int | Literal["all"] | None
"""A seat, everything shown, or a spectator."""


class StepPause(msgspec.Struct):
    """As in a live table's `pause`."""

    name: str
    step: int
    lead: int | None
    ms: int


class Step(msgspec.Struct):
    entry: dict[str, Any] | None
    """Null when this step carries on showing the last entry."""
    pause: StepPause | None
    waiting_on: list[Actor]
    patch: list[Operation]
    """Turns the view of the step before into this one's. A page starts from null."""


class ReplayPage(msgspec.Struct, omit_defaults=True):
    game: str
    players: list[str]
    options: dict[str, Any]
    finished: bool
    can_show_all: bool
    length: int
    """The steps of the whole match."""
    rounds: list[int]
    """The step that each round starts at."""
    page_size: int
    steps: list[Step]
    votes: list[str]
    """The favourites that people picked at the table. A record file has none."""
    player_wordings: list[Wording | None] = []
    """By seat, if any name in a file could not be shown and has been replaced."""


class _Moment(NamedTuple):
    entry: Entry | None
    pause: StepPause | None


class Replay:
    """Plays the match through once, and keeps it as it stood at the start of each page."""

    def __init__(self, played: Match, blanked: frozenset[str] = frozenset()) -> None:
        self._blanked = blanked
        record = played.record()
        self._game = game = find_game(record["game"])
        self._players, self._options = record["players"], record["options"]
        self._rounds: list[int] = []
        self._pages: list[tuple[HostedMatch, list[_Moment]]] = []
        self.length, scored = 0, 0
        match = HostedMatch(game.name, self._players, self._options)
        for moment in _moments(match, game.hosting, record["log"]):
            entry = moment.entry
            if entry and entry["type"] not in game.hosting.by_motion and len(self._rounds) <= scored:
                self._rounds.append(self.length)
            if self.length % STEPS_A_PAGE == 0:
                self._pages.append((match.branch(), []))
            self._pages[-1][1].append(moment)
            self.length, scored = self.length + 1, match.rounds_scored
        self._finished = not match.waiting_on()

    @property
    def pages(self) -> int:
        return len(self._pages)

    def page(self, viewpoint: Viewpoint, number: int) -> ReplayPage:
        game, players = self._game, self._players
        if viewpoint == "all" and game.lay_open is None:
            raise Refusal(
                "not_found", phrase("{game} cannot be replayed with everything shown.", game=game.title)
            )
        if isinstance(viewpoint, int) and viewpoint >= len(players):
            raise Refusal("not_found", phrase("That game's seats are 0 to {last}.", last=len(players) - 1))
        names = [_showable_name(name, seat) for seat, name in enumerate(players)]
        wordings = [name.wording if isinstance(name, Phrase) else None for name in names]
        return ReplayPage(
            game=game.name,
            players=[str(name) for name in names],
            options=self._options,
            finished=self._finished,
            can_show_all=game.lay_open is not None,
            length=self.length,
            rounds=self._rounds,
            page_size=STEPS_A_PAGE,
            steps=list(self._steps(viewpoint, number)) if number < self.pages else [],
            votes=[],
            player_wordings=wordings if any(wordings) else [],
        )

    def _steps(self, viewpoint: Viewpoint, number: int) -> Iterator[Step]:
        start, moments = self._pages[number]
        match, shown = start.branch(), None
        for place, (entry, pause) in enumerate(moments):
            if entry and place:
                match.apply(entry)
            view = match.lay_open() if viewpoint == "all" else match.view(viewpoint)
            shown_entry = showable(entry)
            if self._blanked:
                view, shown_entry = self._game.hosting.blank([view, shown_entry], self._blanked)
            yield Step(shown_entry, pause, match.waiting_on(), list(patch(shown, view)))
            shown = view


def _moments(match: HostedMatch, hosting: Hosting, log: Sequence[Entry]) -> Iterator[_Moment]:
    """Plays the log on the match, which stands at each moment as it is given."""
    for index, entry in enumerate(log):
        match.apply(entry)
        pauses: list[StepPause | None] = [
            StepPause(beat.name, step, beat.lead, round(beat.seconds * 1000))
            for step, beat in enumerate(hosting.beats(match.view(None)))
        ]
        if entry["type"] in hosting.by_motion:
            # A motion is carried during a pause, and does not start it again.
            pauses = pauses[-1:]
        motion_follows = index + 1 < len(log) and log[index + 1]["type"] in hosting.by_motion
        if not (pauses and (motion_follows or match.waiting_on() == [CHANCE])):
            pauses.append(None)
        for place, pause in enumerate(pauses):
            yield _Moment(None if place else entry, pause)


def _showable_name(name: str, seat: int) -> str | Phrase:
    """A file's names have not been through a table's checks."""
    for attempt in (name, f"{name[: NAME_LENGTH - 1]}…" if len(name) > NAME_LENGTH else ""):
        try:
            return clean_name(attempt)
        except Refusal:
            continue
    return phrase("Player {number}", number=seat + 1)
