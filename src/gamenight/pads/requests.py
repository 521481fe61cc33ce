"""What the keeper of a pad may ask for."""

import hashlib
from typing import Annotated, Any

import msgspec
from msgspec import Meta


class _Request(msgspec.Struct, tag_field="type", forbid_unknown_fields=True):
    pass


class PadScore(_Request, tag="score"):
    """Write down the next round, or correct an earlier one."""

    round: Annotated[int, Meta(ge=1)]
    entry: dict[str, Any]
    """The game's `PadEntry`."""


class PadArrange(_Request, tag="arrange"):
    """Rename the players, or change some of the options."""

    players: list[str] | None = None
    options: dict[str, Any] = {}


class PadDeal(_Request, tag="deal"):
    """Deal for the next round, in place of any deal that it has."""

    source: dict[str, Any] = {}
    """The game's `PadSource`."""


class PadLayOut(_Request, tag="lay_out"):
    """Show the deal's layout to everybody."""


class PadAgain(_Request, tag="again"):
    """Start another match with the same people, once this one is over."""


Request = PadScore | PadArrange | PadDeal | PadLayOut | PadAgain


def digest(request: Request) -> str:
    return hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()[:16]
