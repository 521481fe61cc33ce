"""Bullets, check boxes and numbering."""

import re

from gamenight.engine.phrases import Phrase, phrase

_NUMBER = r"(?:\d{1,3}|1000)"
_SURE = re.compile(
    r"(?:[•◦▪▫■□●○‣⁃∙·►▶▸➢➤→❖◆◇☐☑☒✓✔✅⬜]\ufe0f?\s*"
    r"|(?:[-*+>–—]|\[[ xX✓]?\]"
    rf"|{_NUMBER}(?:\.\d{{1,2}})*\.|\(?(?:{_NUMBER}|[a-zA-Z]|[ivx]{{2,5}})\.?\)|\[{_NUMBER}\])(?:\s+|$)"
    rf"|(?:{_NUMBER}\.(?=[^\W\d]{{2}}|[^\W\d] )|\(?{_NUMBER}\)(?=\w)))"
    r"{1,4}"
)
# These also start real topics ("3 wishes", "E. coli"), so they count only when a list counts up in them.
_DOUBTFUL = re.compile(rf"#?({_NUMBER})(?: ?[-–—:])? |([a-z]|[ivx]{{2,5}})\. ", re.IGNORECASE)
_TIGHT_DASH = re.compile(r"[-–*](?=[^\W\d])(?!.*\*)")
_ROMAN = [
    ten + one
    for ten in ("", "x", "xx")
    for one in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]


def without_marker(text: str) -> str:
    marker = _SURE.match(text)
    return text[marker.end() :] if marker else text


def may_have_marker(text: str) -> bool:
    return any(pattern.match(text) for pattern in (_SURE, _DOUBTFUL, _TIGHT_DASH))


def without_markers(texts: list[str], warnings: list[Phrase]) -> list[str]:
    """A list's items without their markers, including those that only the whole list gives away."""
    bare = [without_marker(text) for text in texts]
    counted = [_DOUBTFUL.match(text) for text in texts]
    dashed = [_TIGHT_DASH.match(text) for text in texts]
    labels = [(match[1] or match[2]).lower().lstrip("0") for match in counted if match]
    if _counts_up(labels) and 2 * len(labels) > len(texts):
        found = counted
        warnings.append(
            phrase("The items count up from the first, so that numbering was left out of the topics.")
        )
    elif sum(map(bool, dashed)) > max(1, len(texts) // 2):
        found = dashed
    else:
        return bare
    return [match.string[match.end() :] if match else text for match, text in zip(found, bare, strict=True)]


def _counts_up(labels: list[str]) -> bool:
    places = range(1, len(labels) + 1)
    letters = [chr(ord("a") + (place - 1) % 26) for place in places]
    return len(labels) >= 3 and labels in (list(map(str, places)), letters, _ROMAN[1 : len(labels) + 1])
