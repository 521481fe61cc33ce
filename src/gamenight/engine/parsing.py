"""Strict reading of plain data, with errors that name the field at fault."""

import re
from typing import Any

import msgspec

_PLAIN_WORDS = {
    "Object contains unknown field": "there is no field",
    "Object missing required field": "it lacks the field",
    "Invalid enum value": "Invalid value",
    "`int`": "a whole number",
    "`float`": "a number with a decimal point",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "an object",
    ">=": "of at least",
    "<=": "of at most",
    "length of at": "length at",
}
_LONGEST_REASON = 200


def parse(data: object, shape: Any) -> Any:
    """Convert `data` to `shape`, or raise a ValueError that says what is wrong and where."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise ValueError(explain(error)) from None
    except UnicodeError:
        raise ValueError("it holds text that is not valid Unicode") from None


def explain(error: msgspec.MsgspecError) -> str:
    """Put msgspec's complaint in plain words, with the field first."""
    reason, _, place = str(error).partition(" - at ")
    for jargon, plain in _PLAIN_WORDS.items():
        reason = reason.replace(jargon, plain)
    # The reason may quote the input, which can be of any length.
    reason = (reason[:1].lower() + reason[1:])[:_LONGEST_REASON].replace("`", '"')
    field = re.sub(r"^\$\.?", "", place.replace("`", "").removeprefix("key in "))
    return printable(f'"{field}": {reason}' if field else reason)


def printable(text: str) -> str:
    """Input that is quoted back must not break the line, or send a terminal escape codes."""
    return "".join(character if character.isprintable() else "?" for character in text)
