"""Decoding what clients send."""

from typing import Any

import msgspec

from gamenight.engine.parsing import explain
from gamenight.tables.refusal import Refusal


def read_json(data: str | bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"That request is not valid: {explain(error)}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal("bad_request", "That request is not readable JSON.") from None
