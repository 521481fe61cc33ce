"""Scoring Krazy Wordz with real tiles, dealing its topics, and settling its arguments."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, TypedDict

import msgspec
from msgspec import Meta

from gamenight.engine.phrases import Mistake, Wording, phrase
from gamenight.engine.score_pad import Dealing, Dealt, Marked, Questions, ScorePad
from gamenight.games.krazywordz.hosting import most_vowels
from gamenight.games.krazywordz.referee.verdict import check_word
from gamenight.games.krazywordz.rules.entries import Language, check_language
from gamenight.games.krazywordz.rules.match import numbers_on_show, score_words, topic_key
from gamenight.games.krazywordz.topics.lists import clean_topic
from gamenight.games.krazywordz.topics.packs import check_packs, pack_topics, when_last_seen

_MOST_OWN = 10_000

Typed = Annotated[str, Meta(max_length=1000)]


class PadOptions(msgspec.Struct, forbid_unknown_fields=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 6
    first: int = 0
    open_totals: bool = False
    language: Language = "en"
    """It picks the referee's dictionary, and the text of built-in topics."""

    def __post_init__(self) -> None:
        check_language(self.language)


class PadEntry(msgspec.Struct, forbid_unknown_fields=True):
    right: list[list[int]]
    """For each seat's word, the seats that guessed it."""
    fouls: list[int] = []
    """The seats whose words earn nobody anything."""


class PadResult(TypedDict):
    made: list[int]
    """By seat, the points for its own word. The rest of its score is for guessing."""


class PadSource(msgspec.Struct, forbid_unknown_fields=True):
    packs: Annotated[list[str], Meta(max_length=50)] = msgspec.field(default_factory=lambda: ["classic"])
    topics: Annotated[list[Typed], Meta(extra_json_schema={"maxItems": _MOST_OWN})] = []
    """The players' own. They come first, as secret topics, and the packs fill up the rest."""

    def __post_init__(self) -> None:
        if len(self.topics) > _MOST_OWN:
            raise Mistake(
                phrase(
                    "a pad takes up to {most:,} of your own topics, not {given:,}. Use fewer packs",
                    most=_MOST_OWN,
                    given=len(self.topics),
                )
            )


class PadQuestion(msgspec.Struct, forbid_unknown_fields=True):
    word: Typed
    topic: Typed = ""


class PadAnswer(TypedDict):
    allowed: bool
    reason: str
    wording: Wording


def _mark(entry: PadEntry, players: int, options: PadOptions) -> Marked:
    if len(entry.right) != players:
        raise Mistake(phrase("it needs the right guessers of each of the {words} words", words=players))
    for seats in (*entry.right, entry.fouls):
        if len(set(seats).intersection(range(players))) != len(seats):
            raise Mistake(phrase("seats are 0 to {last}, and each is listed once", last=players - 1))
    right = dict(enumerate(entry.right))
    if any(maker in guessers for maker, guessers in right.items()):
        raise Mistake(phrase("nobody guesses their own word"))
    made = [score_words(players, {maker: right[maker]}, entry.fouls)[maker] for maker in right]
    return Marked(score_words(players, right, entry.fouls), PadResult(made=made))


def _draw(
    source: PadSource, options: PadOptions, players: int, rounds_left: int, used: Sequence[str], rng: Random
) -> Dealt:
    check_packs(source.packs)
    typed = [*map(clean_topic, source.topics)]
    topics = [*typed, *(topic for pack in source.packs for topic in pack_topics(pack, options.language))]
    seen = when_last_seen(used, options.language)
    pile = {key: topic for topic in topics if (key := topic_key(topic)) not in seen}
    if len(pile) < (needed := numbers_on_show(players)):
        raise Mistake(
            phrase(
                "a round needs {needed} fresh topics, and these packs have {left}. Add a pack",
                needed=needed,
                left=len(pile),
            )
        )
    own_keys, shuffled = set(map(topic_key, typed)), rng.sample(list(pile), len(pile))
    own = [pile[key] for key in shuffled if key in own_keys]
    packs = [pile[key] for key in shuffled if key not in own_keys]
    # Own topics wait for their turn as secrets. Those that this game has no room for make the best decoys.
    waiting, spare = own[players : players * rounds_left], own[players * rounds_left :]
    layout = [*own[:players], *spare, *packs, *waiting][:needed]
    return Dealt(rng.sample(layout[:players], players), rng.sample(layout, needed))


def _judge(question: PadQuestion, options: PadOptions) -> PadAnswer:
    verdict = check_word(question.word, question.topic, options.language)
    return {"allowed": verdict.allowed, "reason": verdict.reason, "wording": verdict.phrase.wording}


SCORE_PAD = ScorePad(
    options_shape=PadOptions,
    opening_options=lambda names: {"first": most_vowels(names)},
    entry_shape=PadEntry,
    mark=_mark,
    best=max,
    secret_totals=lambda options: not options.open_totals,
    dealing=Dealing(PadSource, _draw),
    questions=Questions(PadQuestion, _judge),
    shapes=(PadOptions, PadEntry, PadResult, PadSource, PadQuestion, PadAnswer),
)
