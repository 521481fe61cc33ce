"""A table's own choices for Krazy Wordz. They steer the deal and the referee, and are not in the record."""

from typing import Annotated, Literal

import msgspec

from gamenight.games.krazywordz.topics import PACKS


class HouseRules(msgspec.Struct, forbid_unknown_fields=True):
    packs: Annotated[list[str], msgspec.Meta(max_length=50)] = msgspec.field(
        default_factory=lambda: ["classic"]
    )
    referee: Literal["strict", "advisory", "off"] = "strict"
    family_filter: bool = True
    sparks: bool = True

    def __post_init__(self) -> None:
        for pack in self.packs:
            if pack not in PACKS:
                raise ValueError(f"there is no pack {pack!r:.40}; the packs are {', '.join(PACKS)}")
