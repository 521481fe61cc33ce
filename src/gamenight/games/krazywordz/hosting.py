"""How Krazy Wordz is run at a live table: who starts, the referee, and the pace of the reveal."""

import unicodedata
from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, Literal

import msgspec

from gamenight.engine.game import Entry
from gamenight.engine.hosting import Beat, Hosting, House, Motion, Objection, Tip
from gamenight.engine.phrases import phrase
from gamenight.games.krazywordz.blanking import blank, words_on_show
from gamenight.games.krazywordz.bots.sparks import spark
from gamenight.games.krazywordz.crowd import CROWD
from gamenight.games.krazywordz.own_topics import OWN_TOPICS
from gamenight.games.krazywordz.referee.civility import is_rude_saying
from gamenight.games.krazywordz.referee.decency import is_obscene
from gamenight.games.krazywordz.referee.verdict import check_word
from gamenight.games.krazywordz.rules.chance import shortage
from gamenight.games.krazywordz.rules.view import KrazyWordzView
from gamenight.games.krazywordz.topics.packs import check_packs

_RUDE_WORD = phrase("Your word sounds a bit rude for this table. Try something else.")
_RUDE_SAYING = phrase("“Say it like” sounds a bit rude for this table. Try something else.")


class HouseRules(msgspec.Struct, forbid_unknown_fields=True):
    """A table's own choices. They steer the deal and the referee, and are not in the record."""

    packs: Annotated[list[str], msgspec.Meta(max_length=50)] = msgspec.field(
        default_factory=lambda: ["classic"]
    )
    referee: Literal["strict", "advisory", "off"] = "strict"
    family_filter: bool = True
    sparks: bool = True

    def __post_init__(self) -> None:
        check_packs(self.packs)


def most_vowels(names: Sequence[str]) -> int:
    """The seat that starts. The earlier seat takes a tie."""

    def vowels(name: str) -> int:
        # Ø is the one accented vowel in common use that Unicode does not decompose.
        return sum(letter in "AEIOUØ" for letter in unicodedata.normalize("NFKD", name).upper())

    return max(range(len(names)), key=lambda seat: vowels(names[seat]))


def _opening_options(names: Sequence[str]) -> dict[str, Any]:
    return {"first": most_vowels(names)}


def _objection(view: KrazyWordzView, entry: Entry, house: House) -> Objection | None:
    rules: HouseRules = house.rules
    if entry["type"] != "word" or view["secrets"] is None:
        return None
    if rules.family_filter and is_obscene(entry["word"], view["language"]):
        return Objection(_RUDE_WORD, binding=True)
    if rules.family_filter and (say := entry.get("say")) and is_rude_saying(say, view["language"]):
        return Objection(_RUDE_SAYING, binding=True)
    if rules.referee == "off":
        return None
    verdict = check_word(entry["word"], view["secrets"]["topic"], view["language"])
    return None if verdict.allowed else Objection(verdict.phrase, binding=rules.referee == "strict")


def _spark(view: KrazyWordzView, house: House, rng: Random) -> Tip | None:
    if not house.rules.sparks or view["phase"] != "word" or view["secrets"] is None:
        return None
    return Tip(spark(view["secrets"]["topic"], view["secrets"]["rack"], rng, view["language"]))


def _fouls(view: KrazyWordzView) -> dict[str, Motion]:
    motions = {}
    for word in view["revealed"]:
        kind, ending = ("unfoul", ".back") if word["foul"] else ("foul", "")
        maker = word["maker"]
        motions[f"{view['round'] - 1}.{maker}{ending}"] = Motion({"type": kind, "maker": maker}, maker)
    return motions


def _beats(view: KrazyWordzView) -> list[Beat]:
    if not view["revealed"]:
        return []
    maker = view["revealed"][-1]["maker"]
    beats = [Beat("guess", 1.6, maker)] * (len(view["words"]) - 1) + [Beat("truth", 4.5, maker, "word")]
    return beats if view["phase"] == "reveal" else [*beats, Beat("points", 12)]


def _thinking_time(view: KrazyWordzView) -> float:
    return 3.0 if view["phase"] == "reveal" else 4.0


def _nominees(view: KrazyWordzView) -> list[str]:
    rounds = enumerate(view["gallery"])
    return [f"{index}.{word['maker']}" for index, words in rounds for word in words if not word["foul"]]


HOSTING = Hosting(
    house_shape=HouseRules,
    opening_options=_opening_options,
    shortage=shortage,
    used_up=lambda entry: entry["topics"],
    beats=_beats,
    thinking_time=_thinking_time,
    objection=_objection,
    hint=_spark,
    motions=_fouls,
    by_motion=frozenset({"foul", "unfoul"}),
    formality=lambda view: view["phase"] == "reveal",
    nominees=_nominees,
    own_items=OWN_TOPICS,
    crowd=CROWD,
    family_filter=lambda rules: rules.family_filter,
    words_on_show=words_on_show,
    blank=blank,
)
