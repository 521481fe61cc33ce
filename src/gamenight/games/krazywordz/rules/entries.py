"""The options and entries of a Krazy Wordz record."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from gamenight.engine.game import Move
from gamenight.games.krazywordz.languages import ENGLISH, Language, check_language

PLAYERS = range(3, 8)


class Options(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 6
    first: Annotated[int, Meta(ge=0, le=PLAYERS[-1] - 1)] = 0
    open_totals: bool = False
    language: Language = ENGLISH
    """It picks the bag, the referee's dictionary, and the text of built-in topics."""

    def __post_init__(self) -> None:
        check_language(self.language)


class Deal(Move, tag="deal"):
    by: Literal["chance"]
    topics: list[str]
    racks: list[str]


class Word(Move, tag="word"):
    by: int
    word: Annotated[str, Meta(max_length=200)]
    say: Annotated[str, Meta(min_length=1, max_length=40)] | msgspec.UnsetType = msgspec.UNSET
    """How the maker wants it pronounced. It is secret until the word is up."""


class Layout(Move, tag="layout"):
    by: Literal["chance"]
    topics: list[str]


class Guess(Move, tag="guess"):
    by: int
    numbers: list[int | None]


class Reveal(Move, tag="reveal"):
    by: int


class Foul(Move, tag="foul"):
    """The table has voided a revealed word's points. `by` is the seat whose vote settled it."""

    by: int
    maker: int


class Unfoul(Move, tag="unfoul"):
    """The table has taken a foul back, so the word scores after all."""

    by: int
    maker: int


KrazyWordzMove = Deal | Word | Layout | Guess | Reveal | Foul | Unfoul
