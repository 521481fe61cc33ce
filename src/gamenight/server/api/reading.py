"""Decoding what clients send."""

import re
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec

from gamenight.common.refusal import Refusal
from gamenight.engine.parsing import explain
from gamenight.engine.phrases import phrase
from gamenight.server.config import NESTING, REQUEST_BYTES

_MOST_LISTS = 50_000
_ESCAPE = re.compile(rb"\\.", re.S)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def too_large() -> Refusal:
    return Refusal(
        "too_large",
        phrase("That is too large. The most is {megabytes} MB.", megabytes=REQUEST_BYTES // 2**20),
    )


def read_json(data: bytes, shape: Any) -> Any:
    _check_nesting(data)
    try:
        return _decoder(shape).decode(data)
    except msgspec.ValidationError as error:
        raise Refusal(
            "bad_request", phrase("That request is not valid: {reason}.", reason=explain(error))
        ) from None
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("bad_request", phrase("That request is not readable JSON.")) from None


@cache
def _decoder(shape: Any) -> "msgspec.json.Decoder[Any]":
    return msgspec.json.Decoder(shape)


def _check_nesting(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= NESTING:
        return
    brackets = b"".join(_ESCAPE.sub(b"", data).split(b'"')[::2]).translate(None, _NOT_BRACKETS)
    steps = (1 if bracket in b"[{" else -1 for bracket in brackets[: 2 * _MOST_LISTS])
    if any(depth > NESTING for depth in accumulate(steps)):
        raise Refusal("bad_request", phrase("That request is nested more than {most} deep.", most=NESTING))
    if len(brackets) > 2 * _MOST_LISTS:
        raise Refusal(
            "too_large", phrase("That request has more than {most:,} lists and objects.", most=_MOST_LISTS)
        )
