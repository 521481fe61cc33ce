"""What can be chosen for the kit and the dictionary."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from gamenight.engine.phrases import Mistake, phrase
from gamenight.engine.printing import Flag
from gamenight.games.krazywordz.rules.entries import PLAYERS
from gamenight.games.krazywordz.topics import lists
from gamenight.games.krazywordz.topics.lists.limits import LONGEST_CELL
from gamenight.games.krazywordz.topics.packs import PACKS

_MOST_ROUNDS = 20
_NO_PACK = "none"

Text = Annotated[str, Meta(max_length=LONGEST_CELL)]
Name = Annotated[str, Meta(max_length=200)]
ShortText = Annotated[str, Meta(max_length=40)]


class KitOptions(msgspec.Struct, forbid_unknown_fields=True):
    packs: Annotated[list[str], Meta(max_length=50)] = msgspec.field(default_factory=lambda: ["classic"])
    topics: Annotated[list[Text], Meta(extra_json_schema={"maxItems": lists.MOST_TOPICS})] = []
    """The host's own. They come first, and the packs fill the cards that are left."""
    all_topics: bool = False
    """Print a card for every topic, even if that is more than the box has."""

    def __post_init__(self) -> None:
        if len(self.topics) > lists.MOST_TOPICS:
            raise Mistake(
                phrase(
                    "a kit takes up to {most:,} of your own topics, not {given:,}. "
                    "Print your packs one at a time",
                    most=lists.MOST_TOPICS,
                    given=len(self.topics),
                )
            )


class Definition(msgspec.Struct, forbid_unknown_fields=True):
    word: ShortText
    topic: Text
    maker: Annotated[int, Meta(ge=0)]
    say: ShortText | None = None
    favourite: bool = False
    foul: bool = False


class DictionaryOptions(msgspec.Struct, forbid_unknown_fields=True):
    players: Annotated[list[Name], Meta(min_length=1, max_length=PLAYERS[-1])]
    words: Annotated[list[Definition], Meta(min_length=1, max_length=_MOST_ROUNDS * PLAYERS[-1])]

    def __post_init__(self) -> None:
        if any(word.maker >= len(self.players) for word in self.words):
            raise ValueError("a word's maker must be the seat of one of the players")


FLAGS = (
    Flag(
        "pack", list[str], f"{', '.join(PACKS)} or {_NO_PACK}. Repeat it to mix. By default, classic.", "NAME"
    ),
    Flag("topics", Path, "Your own list, as text, CSV or a workbook. The packs fill the rest.", "FILE"),
    Flag("column", str, "The header or letter of that list's column.", "NAME"),
    Flag("all_topics", bool, "Print every topic, even if that is more than the box has."),
)


def read_flags(
    pack: list[str] | None = None,
    topics: Path | None = None,
    column: str | None = None,
    all_topics: bool = False,
) -> tuple[dict[str, Any], list[str]]:
    if column is not None and topics is None:
        raise ValueError("--column needs a list, given with --topics FILE")
    own = lists.read_file(topics, column) if topics else lists.TopicList([], [])
    options: dict[str, Any] = {"topics": own.topics, "all_topics": all_topics}
    if pack:
        options["packs"] = [name for name in pack if name != _NO_PACK]
    return options, [*map(str, own.warnings)]
