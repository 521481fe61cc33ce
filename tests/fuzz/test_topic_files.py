"""Any file gives clean topics or a refusal, and no small file takes much memory."""

import contextlib
import io
import re
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from gamenight.engine.phrases import Mistake
from gamenight.games.krazywordz.topics.lists import (
    LARGEST_FILE,
    MOST_TOPICS,
    AmbiguousColumn,
    clean_topic,
    read_list,
    write_csv,
)
from tests.fuzz.damage import ODD_TEXT, spliced, trying
from tests.support.wordings import in_english

NAMES = ["", "a.txt", "a.csv", "A.TSV", "a.xlsx", "a.md", ".", "a\0.csv", "\ud800.csv", "/" * 300]
COLUMNS = [None] * 12 + ["", " ", "A", "b", "Topic", "Ideas", "Hat", "\0", "\ud800", "x" * 5000]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251"]
TEXTS = [
    "Party topics:\n\n1. Ghost café\n2) Slow, sad dance\n# More\n- [x] Hat\n---\n• Шляпа\n",
    'sep=;\r\nNo;Topic;Notes\r\n1;"Two\nlines";x\r\n2;"Say ""hi""";\r\n3;\'=1+1;y\r\n',
    'Our list\nName,Topics,Date\nAda,Hat,1/2\nBo,"Red, white",\nCy,1,000 cats\n',
    "Ideas\tBy\nHat\tAda\n\tBo\nSoup\t\nA. Cat\tCy\n",
    "1 Hat\n2 Cat\n3 Mat\n",
    'Hat, 1,000 cats, "Red, white"; soup,\n',
    "---\nby: Ada\n---\n**Fun**\n* [Hat](#hat)\n  * _Cat_ &amp; `mat`\n  * [Soup][1]\n\n[1]: a\n",
    "#separator:tab\n#html:true\n#columns:Front\tTags\n#tags column:2\n<b>Hat</b>&#233;\tx\n{{c1::Cat}}\ty\n",
]
TEXT_PIECES = [
    *",;\t|\"\n\r'#-",
    '""',
    ",,,",
    "\n\n",
    "Topic",
    "Topic,",
    "sep=",
    "sep=^\n",
    "1. ",
    *ODD_TEXT[:-2],
]

SHEET = "xl/worksheets/sheet1.xml"
STRINGS = "xl/sharedStrings.xml"
WORKBOOKS = Path(__file__).parents[1] / "krazywordz/workbooks"
WORKBOOK = {
    "_rels/.rels": '<Relationships><Relationship Id="1" Target="xl/workbook.xml" Type="http://schemas.'
    'openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
    "xl/workbook.xml": '<workbook><sheets><sheet name="Ideas" r:id="1"/>'
    '<sheet name="Old" state="hidden" r:id="1"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="1" Type="t/worksheet" '
    'Target="worksheets/sheet1.xml"/><Relationship Id="2" Type="t/sharedStrings" Target="sharedStrings.xml"/>'
    '<Relationship Id="3" Type="t/styles" Target="/xl/styles.xml"/></Relationships>',
    "xl/styles.xml": '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>'
    '<cellXfs><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    STRINGS: "<sst><si><t>Topic</t></si><si><r><t>Ghost</t></r><r><t>_x0020_café</t></r></si></sst>",
    SHEET: '<?xml version="1.0" encoding="UTF-8"?><worksheet><sheetData>'
    '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="str"><v>No</v></c></row>'
    '<row r="2" hidden="1"><c r="A2" t="s"><v>1</v></c><c r="B2" s="0"><v>7</v></c></row>'
    '<row><c t="inlineStr"><is><t>Hat</t></is></c><c s="1"><v>45000</v></c></row>'
    '<row><c s="2"><v>0.5</v></c></row><row><c t="e"><v>#REF!</v></c></row>'
    '<row><c><f>A1</f></c><c t="b"><v>1</v></c></row></sheetData></worksheet>',
}
XML_VALUES = [
    *[
        "",
        "0",
        "-1",
        "2",
        "9" * 5000,
        "1e999",
        "nan",
        "1_0",
        "٣",
        "A0",
        "XFD1048576",
        "ZZZZZZZZ9",
        "%",
        "0" * 300,
    ],
    *["s", "b", "d", "e", "str", "inlineStr", "hidden", "../..", "/", "workbook.xml", "t/styles", "Topic"],
    *["_x0000_", "_xD800_", "_x001B_", "&#0;", "&#x202e;", "&nope;", "<![CDATA[<]]>", "x" * 500],
    *["utf-16", "utf-7", "shift_jis", "hex", "idna", "punycode", "undefined"],
]
XML_PIECES = [b"<c/>", b"<row/>", b"</row><row>", b"<!--", b'<!DOCTYPE a [<!ENTITY b "c">]>', b"<a>" * 2000]


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return out.getvalue()


def assert_worded(error):
    assert_showable(str(error))
    assert in_english(error.reason.wording) == str(error)


def assert_showable(message):
    assert 0 < len(message) < 1000
    assert not re.search(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]", message), ascii(message)
    assert message.endswith("."), message


def is_read(rng, data):
    name, column = rng.choice(NAMES), rng.choice(COLUMNS)
    with trying(data, name, column):
        try:
            try:
                topics, warnings = read_list(data, name, column)
            except AmbiguousColumn as doubt:
                assert_showable(str(doubt))
                topics, warnings = read_list(data, name, rng.choice(doubt.columns))
        except AmbiguousColumn:
            raise  # A column that was offered has not been taken.
        except Mistake as error:
            assert_worded(error)
            return False
        assert 0 < len(topics) <= MOST_TOPICS
        assert len(warnings) <= 10
        for warning in warnings:
            assert_showable(warning.english)
            assert in_english(warning.wording) == warning.english
        assert list(map(clean_topic, topics)) == topics
        assert read_list(write_csv(topics), "a.csv").topics == topics
    return True


def test_random_bytes(rng):
    starts = [b"", b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"PK\x03\x04", b"PK\x05\x06", b"Topic,"]
    files = [rng.choice(starts) + rng.randbytes(rng.choice([0, 1, 4, 18, 60, 900])) for _ in range(150)]
    assert sum(is_read(rng, data) for data in files) > 5


def test_damaged_text(rng):
    read = 0
    for _ in range(500):
        encoding = rng.choice(ENCODINGS)
        data = rng.choice(TEXTS).encode(encoding, "ignore")
        pieces = [piece.encode(encoding, "ignore") for piece in rng.sample(TEXT_PIECES, 6)]
        for _ in range(rng.randint(1, 5)):
            data = spliced(rng, data, pieces)
        read += is_read(rng, data)
    assert read > 200


def test_a_damaged_zip(rng):
    whole = [
        zipped(WORKBOOK, method) for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2)
    ]
    read = 0
    for _ in range(150):
        data = bytearray(rng.choice(whole))
        # The headers decide what zipfile does. Damage anywhere else only fails a checksum.
        headers = [found.start() for found in re.finditer(rb"PK[\1\3\5]", data)]
        for _ in range(rng.randint(1, 3)):
            at = rng.choice(headers) + rng.randrange(4, 46)
            junk = rng.choice([b"\0", b"\1", b"\xff", b"\xff" * 4, rng.randbytes(1)])
            data[at : at + len(junk)] = junk
        read += is_read(rng, bytes(data))
    assert read > 3


def test_damaged_xml(rng):
    read = 0
    for _ in range(50):
        parts = dict(WORKBOOK)
        for name in rng.choices([*parts, SHEET, SHEET, SHEET], k=rng.randint(1, 3)):
            value = rng.choice(list(re.finditer(r'(?<==")[^"]*(?=")|(?<=>)[^<>]*(?=</)', parts[name])))
            parts[name] = parts[name][: value.start()] + rng.choice(XML_VALUES) + parts[name][value.end() :]
        if rng.random() < 0.25:
            parts[name] = spliced(rng, parts[name].encode(), XML_PIECES)
        read += is_read(rng, zipped(parts))
    assert read > 8


def test_a_damaged_old_workbook(rng):
    read = 0
    for _ in range(30):
        data = bytearray((WORKBOOKS / "party.xls").read_bytes())
        for at in rng.sample(range(8, len(data) - 4), 4):
            data[at : at + 2] = rng.choice([b"\0\0", b"\xff\xff", rng.randbytes(2)])
        read += is_read(rng, bytes(data))
    assert read > 3


def filled(unit, start=""):
    return (start + unit * (LARGEST_FILE // len(unit))).encode()[:LARGEST_FILE]


def with_rows(xml, **parts):
    return zipped(WORKBOOK | {SHEET: f"<worksheet><sheetData>{xml}</sheetData></worksheet>"} | parts)


def shared(*texts):
    return "<sst>" + "".join(f"<si><t>{text}</t></si>" for text in texts) + "</sst>"


def with_corners(last):
    return with_rows("".join(f'<row><c r="{cell}" t="s"><v>0</v></c></row>' for cell in ("A1", last)))


def repeated_in_ods(rows, columns, text="Hat"):
    with zipfile.ZipFile(WORKBOOKS / "party.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value-type="string" '
        f'table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row>'
    )
    content = re.sub(b"<table:table-row.*?(?=</table:table>)", row.encode(), parts["content.xml"], count=1)
    return zipped(parts | {"content.xml": content})


HEAVY = {
    "one line": lambda: filled("a"),
    "empty cells": lambda: filled(",", "a"),
    "a cell of many words": lambda: with_rows("", **{STRINGS: shared("ā " * 2_600_000)}),
    "Markdown": lambda: filled("[*", "**a** "),
    "an open quote": lambda: filled('""', '"'),
    "a zip bomb": lambda: with_rows(" " * 40_000_000),
    "a million rows": lambda: with_rows("<row/>" * 1_000_000),
    "the last cell": lambda: with_rows('<row r="999999999"><c r="ZZZZZZ999999999"><v>1</v></c></row>'),
}


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_rows('<row><c t="s"><v>0</v></c></row>' * 3000, **{STRINGS: shared("# " + "é" * 398)}),
        lambda: with_rows('<row><c t="s"><v>0</v></c></row>' * 9000, **{STRINGS: shared("a" * 4_000_000)}),
        lambda: with_corners("C1000000"),
        lambda: with_corners("CA1048576"),
        lambda: with_corners("XFD1048576"),
        lambda: (WORKBOOKS / "far-corners.xls").read_bytes(),
        lambda: repeated_in_ods(900_000, 100),
        lambda: repeated_in_ods(1000, 100),
    ],
    ids=[
        "a string in many cells",
        "gigabytes of text",
        "a wide area",
        "a vast area",
        "the whole sheet",
        "xls",
        "a vast ods",
        "ods cells",
    ],
)
def test_a_small_workbook_cannot_stand_for_a_lot_of_work(make):
    with pytest.raises(ValueError, match="far more than a list"):
        read_list(make())


def test_a_cell_is_read_past_padding_and_empty_columns():
    assert clean_topic("Ghost" + " " * 100_000 + "\u200b" * 1000 + "café") == "Ghost café"
    assert read_list(b"sep=,\nHat" + b"," * 5000 + b"\nCat,,\nMat" + b"," * 5000).topics == [
        "Hat",
        "Cat",
        "Mat",
    ]


@pytest.mark.parametrize("kind", HEAVY)
def test_memory_is_bounded(kind):
    data = HEAVY[kind]()
    assert len(data) <= LARGEST_FILE
    tracemalloc.start()
    try:
        with contextlib.suppress(ValueError):
            read_list(data, "a.csv")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 35_000_000
