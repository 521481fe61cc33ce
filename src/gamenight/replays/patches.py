"""The difference between two views, as a JSON Patch (RFC 6902). A whole match then fits one answer."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

_LONGEST_TEXT = 200
_MOST_SHIFT = 3


class Operation(msgspec.Struct, omit_defaults=True):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = msgspec.UNSET


def patch(old: Any, new: Any, path: str = "") -> Iterator[Operation]:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            if value != old[key]:
                yield from patch(old[key], value, f"{path}/{key.replace('~', '~0').replace('/', '~1')}")
    elif isinstance(old, list) and isinstance(new, list) and old and new:
        yield from _patch_list(old, new, path)
    elif old != new:
        yield Operation("replace", path, showable(new))


def _patch_list(old: list[Any], new: list[Any], path: str) -> Iterator[Operation]:
    # A list of recent events slides along, which would otherwise change every item.
    for shift in range(min(_MOST_SHIFT + 1, len(old) // 2 + 1)):
        if old[shift:] == new[: len(old) - shift]:
            yield from [Operation("remove", f"{path}/0")] * shift
            yield from (Operation("add", f"{path}/-", showable(item)) for item in new[len(old) - shift :])
            return
    if len(old) != len(new):
        yield Operation("replace", path, showable(new))
        return
    for index, (was, item) in enumerate(zip(old, new, strict=True)):
        if was != item:
            yield from patch(was, item, f"{path}/{index}")


def showable(value: Any) -> Any:
    """A file's text may be of any length, and need not be valid Unicode."""
    if isinstance(value, str):
        text = value if len(value) <= _LONGEST_TEXT else f"{value[:_LONGEST_TEXT]}…"
        return text.encode(errors="replace").decode()
    if isinstance(value, list):
        return [showable(item) for item in value]
    if isinstance(value, dict):
        return {key: showable(item) for key, item in value.items()}
    return value
