"""The options and entries of a Krazy Wordz record."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from gamenight.engine.game import Move
from gamenight.engine.phrases import Mistake, phrase
from gamenight.games.krazywordz.data import LANGUAGES

PLAYERS = range(3, 8)

Language = Annotated[str, Meta(extra_json_schema={"examples": list(LANGUAGES)})]


def check_language(language: str) -> None:
    if language not in LANGUAGES:
        raise Mistake(
            phrase(
                "there is no language {name}; the languages are {languages}",
                name=f"{language!r:.40}",
                languages=", ".join(LANGUAGES),
            )
        )


class Options(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 6
    first: Annotated[int, Meta(ge=0, le=PLAYERS[-1] - 1)] = 0
    open_totals: bool = False
    language: Language = "en"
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
