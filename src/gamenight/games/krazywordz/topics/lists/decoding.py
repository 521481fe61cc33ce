"""From a file's bytes to its text."""

import re

from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.krazywordz.topics.lists.kinds import USE_A_LIST, wrong_kind
from gamenight.games.krazywordz.topics.lists.limits import LARGEST_FILE

_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[mK]")


def decode(data: bytes, warnings: list[Phrase]) -> str:
    """The text, with every kind of line end as a line feed."""
    import chardet

    # With its capital, a list that starts "BMX trick" has the signature of a bitmap.
    encoding = chardet.detect(
        data[:1].lower() + data[1:],
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=LARGEST_FILE,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise wrong_kind(
            phrase("This is not a text file but binary data, which cannot be read as a topic list."),
            USE_A_LIST,
        )
    text = data.decode(encoding, "replace")
    # A stray zero byte can make a short file pass for UTF-16, which then is one line of nonsense.
    is_sure = "\n" in text if encoding.endswith(("-le", "-be")) else encoding.startswith("utf")
    if not (is_sure or text.isascii()):
        warnings.append(
            phrase(
                "The encoding was a guess: {encoding}. If letters look wrong, save the file as UTF-8.",
                encoding=encoding,
            )
        )
    text = _COLOUR_CODE.sub("", text)
    return re.sub(r"\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))
