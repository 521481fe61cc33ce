"""Filling in a wording as a browser does, to compare it with the English beside it."""

import re

import msgspec

_PLURAL = re.compile(r"\{count, plural, one \{(.*)\} other \{(.*)\}\}")
_FIELD = re.compile(r"\{(\w+)(, number)?\}")


def in_english(wording):
    wording = msgspec.to_builtins(wording)
    template, values = wording["id"], wording.get("values", {})
    if forms := _PLURAL.fullmatch(template):
        template = forms[1] if values["count"] == 1 else forms[2]

    def fill(field):
        value = values[field[1]]
        return f"{value:,.10g}" if field[2] else _shown(value)

    return _FIELD.sub(fill, template.replace("''", "'"))


def _shown(value):
    if isinstance(value, list):
        return " and ".join(filter(None, [", ".join(map(_shown, value[:-1])), _shown(value[-1])]))
    return in_english(value) if isinstance(value, dict) else str(value)


def untranslated(wording):
    """The texts in it that every language shows as they are."""
    for value in wording.get("values", {}).values():
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, dict):
                yield from untranslated(part)
            elif isinstance(part, str):
                yield part
