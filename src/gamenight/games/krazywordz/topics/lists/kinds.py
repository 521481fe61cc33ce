"""Files that are no topic list, told by their content, since names are often wrong or missing."""

import re

from gamenight.engine.phrases import Mistake, Phrase, phrase, side_by_side

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

AS_TEXT = phrase("Copy the topics and paste them, or save them as plain text (.txt).")
USE_A_LIST = phrase("Use a .txt, .csv, .tsv, .xlsx, .xls or .ods file.")
_TYPE_THEM = phrase("Type or paste the topics, one on each line.")

_SIGNATURES = (
    (rb"%PDF-", phrase("This is a PDF, which cannot be read as a topic list."), AS_TEXT),
    (
        rb"\{\\rtf",
        phrase("This is a rich text (RTF) document, which cannot be read as a topic list."),
        AS_TEXT,
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|BM....\0\0\0\0",
        phrase("This is a picture, which cannot be read as a topic list."),
        _TYPE_THEM,
    ),
    (
        rb"\0...ftyp",
        phrase("This is a picture or a video, which cannot be read as a topic list."),
        _TYPE_THEM,
    ),
    (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
        phrase("This is a compressed archive, which cannot be read as a topic list."),
        phrase("Unpack it and use the list inside."),
    ),
)
_MARKUP = (
    (
        r"<(?:\?xml|!doctype|html|table|meta)\b",
        phrase("This is a web page or XML, which cannot be read as a topic list."),
        AS_TEXT,
    ),
    (
        r'\{\s*"[^"\n]*"\s*:|\[\s*(?:\{\s*"|"[^"\n]*"\s*,)',
        phrase("This is JSON, which cannot be read as a topic list."),
        _TYPE_THEM,
    ),
)


def wrong_kind(kind: Phrase, fix: Phrase) -> Mistake:
    return Mistake(side_by_side(kind, fix))


def check_bytes(data: bytes) -> None:
    for signature, kind, fix in _SIGNATURES:
        if re.match(signature, data, re.DOTALL):
            raise wrong_kind(kind, fix)


def check_text(text: str) -> None:
    start = text.lstrip()[:1000]
    for signature, kind, fix in _MARKUP:
        if re.match(signature, start, re.IGNORECASE):
            raise wrong_kind(kind, fix)


def check_archive(parts: dict[str, bytes]) -> None:
    if (
        "xl/workbook.xml" in parts
        or "xl/workbook.bin" in parts
        or b"spreadsheet" in parts.get("mimetype", b"")
    ):
        return
    if "word/document.xml" in parts:
        raise wrong_kind(
            phrase("This is a Word document (.docx), which cannot be read as a topic list."), AS_TEXT
        )
    if "content.xml" in parts:
        raise wrong_kind(
            phrase(
                "This is an OpenDocument file other than a spreadsheet (.ods), "
                "which cannot be read as a topic list."
            ),
            AS_TEXT,
        )
    if any(name.endswith(".iwa") for name in parts):
        raise wrong_kind(
            phrase("This is a Numbers or Pages file, which cannot be read as a topic list."),
            phrase("Export it as Excel, CSV or plain text."),
        )
    raise wrong_kind(
        phrase("This is a zip archive or another program's file, which cannot be read as a topic list."),
        USE_A_LIST,
    )
