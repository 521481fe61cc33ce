"""Scoring a round of KnukNFutz that was played with real cards."""

from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta

from gamenight.engine.phrases import Mistake, phrase
from gamenight.engine.score_pad import Marked, Questions, ScorePad
from gamenight.games.knuknfutz.rules.cards import GRID_SIZE
from gamenight.games.knuknfutz.rules.entries import DealtCard, Ties
from gamenight.games.knuknfutz.rules.scoring import count, count_round, removed_columns

Cards = Annotated[list[DealtCard | None], Meta(min_length=GRID_SIZE, max_length=GRID_SIZE)]
"""In reading order, with null where a column was cleared."""


class PadOptions(msgspec.Struct, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=50)]
    first: int = 0
    ties: Ties = "lowest"


class PadEntry(msgspec.Struct, forbid_unknown_fields=True):
    hands: list[Annotated[int, Meta(ge=-999, le=999)] | Cards]
    """For each seat, its count or its cards."""
    out: int | None
    called: bool = True


class PadQuestion(msgspec.Struct, forbid_unknown_fields=True):
    cards: Cards


class PadAnswer(TypedDict):
    count: int
    removed: list[int]
    """The matching columns that the count leaves out."""


def _mark(entry: PadEntry, players: int, options: PadOptions) -> Marked:
    if len(entry.hands) != players:
        raise Mistake(
            phrase("it needs a count or the cards of each of the {players} players", players=players)
        )
    if entry.out is not None and not 0 <= entry.out < players:
        raise Mistake(phrase('"out" must be a seat from 0 to {last}', last=players - 1))
    result = count_round(entry.hands, entry.out, entry.called, options.ties)
    return Marked(result["scores"], result)


def _count(question: PadQuestion, options: PadOptions) -> PadAnswer:
    return {"count": count(question.cards), "removed": removed_columns(question.cards)}


SCORE_PAD = ScorePad(
    options_shape=PadOptions,
    opening_options=lambda names: {"rounds": len(names)},
    entry_shape=PadEntry,
    mark=_mark,
    best=min,
    questions=Questions(PadQuestion, _count),
    shapes=(PadOptions, PadEntry, PadQuestion, PadAnswer),
)
