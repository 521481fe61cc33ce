"""What a live table needs to know about a game, beyond its rules. All of it works from views.

Hints, reviews and the reading of lists run in worker processes, so their functions cannot be lambdas.
"""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

import msgspec

from gamenight.engine.crowd import CrowdPlay
from gamenight.engine.model import Model, Report
from gamenight.engine.phrases import Phrase


class Beat(NamedTuple):
    """A moment that a live table lingers on, so that people can take it in."""

    name: str
    seconds: float
    lead: int | None = None
    """The seat that moves the table on. With none, everybody does so together."""
    explains: str | None = None
    """A type of entry. If a bot chose the lead's latest, the table is now told what it had in mind."""


class House(NamedTuple):
    """What one table brings to its matches. None of it is in the record, which replays without it."""

    rules: Any
    """The table's choices, in the game's `house_shape`."""
    slips: Sequence[str] = ()
    """Players' own items, which must come up."""
    stock: Sequence[str] = ()
    """The items of the host's own lists, to mix in."""
    used_up: Sequence[str] = ()
    """What has come up at this table before, oldest first."""
    alone: bool = False
    """Whether one person is playing with bots."""


class Objection(NamedTuple):
    reason: str | Phrase
    binding: bool
    """If not, it is only advice, and the move is taken."""


class Tip(NamedTuple):
    text: str | Phrase
    move: dict[str, Any] | None = None


class Motion(NamedTuple):
    """An entry that is played when most of the people at the table ask for it."""

    entry: dict[str, Any]
    barred: int
    """The seat that has no say."""


class Reading(NamedTuple):
    """What was understood of an uploaded list. With `columns`, one of them has to be chosen first."""

    items: Sequence[str] = ()
    warnings: Sequence[str | Phrase] = ()
    columns: Sequence[str | Phrase] = ()


@dataclass(frozen=True)
class OwnItems:
    """How players bring items of their own to a game. The functions raise ValueError for a user's mistake."""

    packs: Mapping[str, Phrase]
    """The titles of the built-in packs that they can be mixed with, by name."""
    clean: Callable[[str], str]
    read: Callable[[bytes, str, str | None], Reading]
    """Takes a file's content, its name, and the chosen column."""
    write_csv: Callable[[Sequence[str]], bytes]
    model: Model | None = None
    """Fetched when bots first face such items."""
    languages: Sequence[str] = ()
    """Those in which the built-in items exist."""
    translations: Callable[[str, str], Mapping[str, str]] = lambda source, target: {}
    """Each built-in item's text in the target language, by its text in the source language."""
    model_suits: Callable[[Mapping[str, Any]], bool] = lambda options: True
    """Whether the model is of use at a table with these options."""


class NoHouseRules(msgspec.Struct, forbid_unknown_fields=True):
    pass


@dataclass(frozen=True)
class Hosting:
    house_shape: type[msgspec.Struct] = NoHouseRules

    opening_options: Callable[[Sequence[str]], dict[str, Any]] = lambda names: {}
    """Options that follow from who is playing. The host's own choices win."""

    shortage: Callable[[Any, House], str | Phrase | None] = lambda rules, house: None
    """Why this house cannot supply the match whose unplayed rules are given."""

    used_up: Callable[[dict[str, Any]], Iterable[str]] = lambda entry: ()
    """What a chance entry showed that should not come again soon at the same table."""

    beats: Callable[[Any], Sequence[Beat]] = lambda view: ()
    """The pause that follows the latest entry, given the spectator's view."""

    thinking_time: Callable[[Any], float] = lambda view: 1.0
    """The seconds that a bot seems to think."""

    objection: Callable[[Any, dict[str, Any], House], Objection | None] | None = None
    """What a referee has against an entry that the rules allow, given the mover's view."""

    hint: Callable[[Any, House, Random], Tip | None] | None = None
    """Help for the seat whose view this is, if the house allows any."""

    review: Callable[[dict[str, Any], int, set[int], Report], Mapping[str, object]] | None = None
    """Takes a finished record, a seat, the indexes of the entries that bots chose, and a report."""

    review_shape: Any = None

    motions: Callable[[Any], Mapping[str, Motion]] = lambda view: {}
    """The motions that are open, by a key that means one thing in a match, given the spectator's view."""

    by_motion: frozenset[str] = frozenset()
    """The types of entry that no seat may play on its own."""

    formality: Callable[[Any], bool] | None = None
    """Whether the move that is due holds no choice, so that the table can make it by itself."""

    nominees: Callable[[Any], Sequence[str]] = lambda view: ()
    """What people can vote for as their favourite, given the spectator's view of a finished match."""

    own_items: OwnItems | None = None

    crowd: CrowdPlay = field(default_factory=CrowdPlay)

    family_filter: Callable[[Any], bool] = lambda rules: False
    """Whether these house rules keep rude names and text off the table."""

    words_on_show: Callable[[Any], Sequence[str]] = lambda view: ()
    """What players have made up that the host may blank, given the spectator's view."""

    blank: Callable[[Any, Container[str]], Any] = lambda data, words: data
    """A view or an entry without those words."""
