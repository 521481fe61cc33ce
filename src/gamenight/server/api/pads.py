"""Score pads. The code alone shows the scoreboard, and all else takes the keeper's token, in the body."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from gamenight.common.refusal import Refusal
from gamenight.engine.phrases import phrase
from gamenight.pads import deciding
from gamenight.pads.export import export
from gamenight.pads.pad import Pad
from gamenight.pads.requests import Request
from gamenight.pads.sheet import Sheet, sheet_of
from gamenight.server.api import cookies
from gamenight.server.api.bodies import Csv
from gamenight.server.api.endpoint import Call, Endpoint

_MOST_RECALLED = 12
"""The cookie holds the pads that were opened last."""


class NewPad(msgspec.Struct, forbid_unknown_fields=True):
    game: str
    players: list[str]
    options: dict[str, Any] = {}
    """The game's `PadOptions`."""
    password: str | None = None


class PadKeys(msgspec.Struct):
    code: str
    token: str


class SpareKey(msgspec.Struct, forbid_unknown_fields=True):
    code: str
    token: str


class PadRecall(msgspec.Struct, forbid_unknown_fields=True):
    keep: SpareKey | None = None


class KeptPad(msgspec.Struct):
    token: str
    sheet: Sheet


class KeptPads(msgspec.Struct):
    pads: list[KeptPad]


class PadGrant(msgspec.Struct, forbid_unknown_fields=True):
    owner_key: str


class PadToken(msgspec.Struct, forbid_unknown_fields=True):
    token: str


class PadChange(PadToken):
    seq: Annotated[int, Meta(ge=1)]
    """That of the sheet on which the change was made."""
    change: Request


class PadQuery(PadToken):
    question: dict[str, Any]
    """The game's `PadQuestion`."""


class PadReply(msgspec.Struct):
    answer: dict[str, Any]
    """The game's `PadAnswer`."""


class PadErased(msgspec.Struct):
    code: str


async def _unlock(call: Call, code: str, token: str) -> Pad:
    find = call.server.pads.find
    pad = await call.server.limiter.look_up(call.visitor, code, find, lambda pad: pad.opens_with(token))
    if not pad.opens_with(token):
        raise Refusal("bad_token", phrase("Only the device that keeps this score pad can do that."))
    return pad


async def _kept(call: Call, body: PadToken) -> Pad:
    return await _unlock(call, call.request.match_info["pad"], body.token)


async def create_pad(call: Call, body: NewPad) -> PadKeys:
    """Start a score pad. The players are in the order of play."""
    call.server.limiter.admit_creator(call.visitor, body.password)
    code, token = await call.server.pads.create(body.game, body.players, body.options)
    call.server.limiter.remember(call.visitor, code)
    return PadKeys(code, token)


async def recall_pads(call: Call, body: PadRecall) -> KeptPads:
    """Keep a pad's token in a cookie too. Answers with the pads, given now or before, that still open."""
    given = [(body.keep.code, body.keep.token)] if body.keep else []
    spare = [entry.partition("-")[::2] for entry in cookies.read_tokens(call.request)]
    kept: dict[str, KeptPad] = {}
    for code, token in list(dict.fromkeys([*given, *spare]))[:_MOST_RECALLED]:
        try:
            pad = await _unlock(call, code, token)
        except Refusal as refusal:
            if refusal.code not in ("no_table", "bad_token", "table_damaged"):
                raise
        else:
            kept[pad.code] = KeptPad(token, sheet_of(pad, keeper=True))
    call.answer_headers |= cookies.header(call.request, [f"{code}-{kept[code].token}" for code in kept])
    return KeptPads([*kept.values()])


async def grant_pad(call: Call, body: PadGrant) -> KeptPad:
    """For whoever runs the server: make this device the keeper. The old token stops working."""
    limiter, pads = call.server.limiter, call.server.pads
    limiter.admit_owner(call.visitor, body.owner_key)
    pad = await limiter.look_up(call.visitor, call.request.match_info["pad"], pads.find)
    token = await pads.rekey(pad)
    return KeptPad(token, sheet_of(await pads.find(pad.code), keeper=True))


async def show_scoreboard(call: Call) -> Sheet:
    """The sheet, without its secrets."""
    pad = await call.server.limiter.look_up(
        call.visitor, call.request.match_info["pad"], call.server.pads.find
    )
    return sheet_of(pad, keeper=False)


async def open_pad(call: Call, body: PadToken) -> Sheet:
    """The whole sheet."""
    return sheet_of(await _kept(call, body), keeper=True)


async def change_pad(call: Call, body: PadChange) -> Sheet:
    """Make one change. It is on disk when this answers, and sending it again changes nothing."""
    pad = await call.server.pads.change(await _kept(call, body), body.seq, body.change)
    return sheet_of(pad, keeper=True)


async def ask_pad(call: Call, body: PadQuery) -> PadReply:
    """Have the game settle a question. Nothing is stored."""
    pad, referee = await _kept(call, body), call.server.workers.referee
    return PadReply(dict(await referee.run(lambda: deciding.answer(pad, body.question))))


async def export_pad(call: Call, body: PadToken) -> Csv:
    """Every game on the pad, as a CSV file."""
    return Csv(export(await _kept(call, body)))


async def erase_pad(call: Call, body: PadToken) -> PadErased:
    """Delete the pad for good."""
    pad = await _kept(call, body)
    await call.server.pads.erase(pad)
    return PadErased(pad.code)


ENDPOINTS = (
    Endpoint("POST", "/api/pads", create_pad, PadKeys, 201, NewPad),
    Endpoint("POST", "/api/pads/recall", recall_pads, KeptPads, 200, PadRecall),
    Endpoint("GET", "/api/pads/{pad}", show_scoreboard, Sheet),
    Endpoint("POST", "/api/pads/{pad}/open", open_pad, Sheet, 200, PadToken),
    Endpoint("POST", "/api/pads/{pad}/change", change_pad, Sheet, 200, PadChange),
    Endpoint("POST", "/api/pads/{pad}/ask", ask_pad, PadReply, 200, PadQuery),
    Endpoint("POST", "/api/pads/{pad}/export", export_pad, Csv, 200, PadToken),
    Endpoint("POST", "/api/pads/{pad}/grant", grant_pad, KeptPad, 200, PadGrant),
    Endpoint("POST", "/api/pads/{pad}/erase", erase_pad, PadErased, 200, PadToken),
)
