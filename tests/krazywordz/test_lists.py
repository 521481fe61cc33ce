"""Players' own topic lists: reading, writing and `gamenight topics check`."""

import csv
import datetime
import io
import json
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from gamenight.cli.main import app
from gamenight.games.krazywordz.rules.match import topic_key
from gamenight.games.krazywordz.topics.lists import (
    LARGEST_FILE,
    LONGEST_TOPIC,
    MOST_TOPICS,
    AmbiguousColumn,
    clean_topic,
    read_list,
    write_csv,
)

PAIR = ["Ghost café", "Slow, sad dance"]
SHEET = "xl/worksheets/sheet1.xml"
# Saved by LibreOffice.
WORKBOOKS = Path(__file__).with_name("workbooks")
PIECES = [
    *"=+-@'\"•#*,;|:.()[]\t\n\r 07aXé\0\x1b\u0301\u0338\u200b\u200d\u202e\ufe0f\ufeff↔👩＝ب",
    *["Topic", "topics", "sep=;", "1. ", "a) ", "- ", "2 ", "---", "TRUE", "May 5", "soup", "80s", "// "],
    *["**soup**", "](#", "#html:"],
]


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_rows(xml, prologue=""):
    sheet = f"{prologue}<worksheet><sheetData>{xml}</sheetData></worksheet>"
    return zipped(unzipped(workbook(Ideas=[["x"]])) | {SHEET: sheet})


@pytest.mark.parametrize(
    ("filename", "text", "warned"),
    [
        ("a.txt", "Ghost café\r\n\r\n  Slow,  sad dance \r\n", []),
        ("a.txt", "Ghost cafe\u0301\rSlow,\xa0sad dance", []),
        ("a.txt", "Topics:\n- [x] Ghost café\n\t•\tSlow, sad dance", []),
        ("a.txt", "Friday\n======\n1.\tGhost café\n2.\tSlow, sad dance", ["Friday"]),
        ("a.txt", "Places:\na) Ghost café\nMoves:\n(3) Slow, sad dance", ["Places:", "Moves:"]),
        ("a.txt", "Topics, spooky edition\n\nGhost café\nSlow, sad dance", ["spooky"]),
        ("a.md", "# Friday\n-Ghost café\n-Slow, sad dance\n-ghost café", ["Friday", "repeat"]),
        ("a.txt", "Ghost café\nGHOST  CAFÉ\nSlow, sad dance", ["“GHOST CAFÉ” (line 2)"]),
        ("", "```text\n\x1b[32mGhost café\x1b[0m\nSlow, sad dance\n```", []),
        ("a.csv", "Ghost café\nSlow, sad dance", []),
        ("a.csv", 'Topic\nGhost café\n"Slow, sad dance"', []),
        ("a.csv", 'Ghost café,,\n,,\n"Slow, sad dance",,', []),
        (
            "a.csv",
            'Friday,\n\nPack,TOPICS\nx,"Ghost\ncafé"\ny,"Slow, sad dance"',
            ["line 4", "Pack", "Friday"],
        ),
        ("a.csv", "Topic;Stars\nGhost café;1,5\nSlow, sad dance;2,5", ["Stars"]),
        ("a.csv", "sep=|\n1|Ghost café\n2|Slow, sad dance", ["A (1)"]),
        ("a.csv", "Topics;\nNr;Einfall\n1;Ghost café\n2;Slow, sad dance", ["Nr", "Topics", "Einfall"]),
        ("a.tsv", "Topic\tNotes\nGhost café\nSlow, sad dance\tfun", ["Notes"]),
        ("", '1\t"Ghost\ncafé"\n2\tSlow, sad dance', ["line 1", "A (1)"]),
        ("", '"Ghost\ncafé"\nSlow, sad dance', ["line 1"]),
        ("", "| Topic | By |\n|---|---|\n| Ghost café | x |\n| Slow, sad dance | y |", ["By"]),
        ("a.csv", 'No , Topic\n1 , "Ghost café" \n"2" , "Slow, sad dance"', ["No"]),
        ("a.txt", "Ghost café,\nSlow, sad dance", []),
        ("a.txt", "# Friday\nGhost café ;\r\n\r\nSlow, sad dance; \r\n", ["Friday"]),
        ("a.csv", "Ghost café,\nSlow, sad dance,\n", []),
        ("", '"Ghost café",\n"Slow, sad dance",\n', []),
        ("", 'Friday:\nGhost café, "Slow, sad dance", ghost café,', ["one line", "Friday", "repeat"]),
        ("a.txt", "Ghost café;Slow, sad dance", ["each semicolon"]),
        (
            "a.txt",
            f"{'x' * 81}\nGhost café\n{'y' * 500}\nSlow, sad dance",
            ["(line 1), which is too", "line 3"],
        ),
        ("a.md", "---\ntags: fun\n---\n<!-- to\ndo -->\n1. _Ghost_ `café`\n2. Slow\\, *sad* dance", []),
        ("a.md", "* [Ghost café][1] ![a cup](cup.png)\n* [Slow, sad dance](<a b>)\n\n[1]: cafe.html", []),
        ("", "**Places**\n- **Ghost café**\n\n**Moves:**\n- Slow, **sad** dance", ["Places", "Moves"]),
        (
            "a.txt",
            "- Fun\n  - Places\n    - Ghost café\n  - Moves\n\t- Slow, sad dance",
            ["Fun", "Pla", "Mov"],
        ),
        ("a.md", "| **Topic** | By |\n|:--|--|\n| *Ghost café* | x |\n| Slow, sad dance | y |", ["By"]),
        ("a.txt", "#separator:Semicolon\n#deck column:1\nFun;Ghost café\nFun;Slow, sad dance", []),
        (
            "a.txt",
            "#html:true\n<b>Ghost</b>&nbsp;caf&eacute;[sound:a.mp3]\nSlow,<br>{{c1::sad::how}} dance",
            [],
        ),
    ],
)
def test_layouts(filename, text, warned):
    topics, warnings = read_list(text.encode(), filename)
    assert topics == PAIR
    assert len(warnings) == len(warned)
    assert all(part in warning.english for part, warning in zip(warned, warnings, strict=True))


@pytest.mark.parametrize("filename", ["", "a.txt", "a.csv"])
def test_real_starts_and_punctuation_are_kept(filename):
    topics = [
        *[
            "3 wishes gone wrong",
            "007's dog",
            "-40 degree soup",
            "1.5 litre hat",
            "E. coli's cousin",
            "#1 fan",
        ],
        *[
            "'Tis the season",
            "'99 hit",
            '"Hello" in Martian',
            '"Unclosed',
            "1,000 bees",
            "*Sigh*",
            "Hot topic",
        ],
    ]
    assert read_list("\n".join(topics).encode(), filename) == (topics, [])


@pytest.mark.parametrize("filename", ["", "a.txt", "a.csv"])
@pytest.mark.parametrize("separator", [",", ", ", "; "])
@pytest.mark.parametrize("topics", [["otter", "1,000 bees", "kazoo"], [f"hat {n} x" for n in range(400)]])
def test_a_list_on_one_line(filename, separator, topics):
    assert read_list(separator.join(topics).encode(), filename).topics == topics


@pytest.mark.parametrize("filename", ["", "a.txt", "a.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "a small, damp dragon",
        "lock, stock, and barrel",
        "1,000 bees",
        "red, white, blue, green\nHat\nDear Sir,",
        "BMX trick\nf**k-all, s**t-all\nsnake_case_name",
        "#html fan\n#1 fan",
    ],
)
def test_lines_that_only_look_like_another_layout(filename, text):
    assert read_list(text.encode(), filename).topics == text.split("\n")


def test_numbers_that_line_up_are_not_nested():
    assert len(read_list(b"10. Hat\n 1. Cat\n 2. Mat").topics) == 3


def test_an_anki_export_offers_its_named_fields():
    data = b"#separator:Pipe\n#columns:Id|Vorne|Hinten\n#guid column:1\nq7x|Hut|hat\nk2p|Kater|cat"
    with pytest.raises(AmbiguousColumn) as refusal:
        read_list(data, "deck.txt")
    assert refusal.value.columns == ["Vorne", "Hinten"]
    assert read_list(data, "deck.txt", "C").topics == ["hat", "cat"]


@pytest.mark.parametrize("labels", ["1 -|2 -|3 -", "1|2|3", "A.|B.|C.", "i.|ii.|iii.", "☐|☑|\uf0b7"])
def test_a_list_that_counts_up_loses_its_numbering(labels):
    topics = [*PAIR, "3 wishes"]
    text = "\n".join(map(" ".join, zip(labels.split("|"), topics, strict=True)))
    assert read_list(text.encode()).topics == topics


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("topics", [PAIR, ["Страшное кино", "一个怪物"]])
def test_unicode_encodings(encoding, topics):
    assert read_list("\r\n".join(topics).encode(encoding)) == (topics, [])


@pytest.mark.parametrize(
    ("encoding", "topics"),
    [
        ("cp1252", ["Ghost café", "Dragon’s “€5” crème brûlée", "¿Qué año?", "Sööößes"]),
        ("cp1251", ["Название страшного фильма", "Имя для маленькой собаки", "Новый сорт сыра"]),
        ("cp1250", ["Tytuł strasznego filmu", "Imię dla małego psa", "Żółty ser, który śmierdzi"]),
    ],
)
def test_windows_encodings_are_a_guess(encoding, topics):
    found = read_list("\n".join(topics).encode(encoding))
    assert found.topics == topics
    assert "guess" in found.warnings[0].english


def test_mixed_encodings_are_pointed_out():
    guess, damage = read_list("Café\n".encode() + "Crème".encode("cp1252")).warnings
    assert "guess" in guess.english
    assert "damaged in “CafÃ©” (line 1)" in damage.english


def test_a_zero_byte_does_not_garble_a_list_unnoticed():
    found = read_list("Ghost café\nSlow, sad dance\0\nsoup for robots\na tiny volcano\n".encode())
    assert found.topics[:2] == PAIR or "guess" in found.warnings[0].english


def test_a_lone_header_keeps_typed_commas():
    assert read_list(b"Topic\nRed,hot\nBig,bad", "a.csv").topics == ["Red,hot", "Big,bad"]


def test_a_comma_that_may_cut_a_topic_is_pointed_out():
    assert "line 3" in read_list(b"Topic,Notes\nHat,fun\nSlow, sad dance", "a.csv").warnings[0].english


@pytest.mark.parametrize(
    ("data", "choices"),
    [
        (b"Idea,Notes\nHat,fun\nCat,odd", {"Idea": ["Hat", "Cat"], "Notes": ["fun", "odd"]}),
        (b"Hat,Bat\nCat,Rat", {"A (Hat)": ["Hat", "Cat"], "B (Bat)": ["Bat", "Rat"]}),
        (b"Topic,Topic,By\nHat,Bat,x", {"Topic #1": ["Hat"], "Topic #2": ["Bat"]}),
        (
            workbook(A=[["Topic"], ["Hat"]], B=[["Topic"], ["Bat"]]),
            {"A: Topic": ["Hat"], "B: Topic": ["Bat"]},
        ),
    ],
    ids=["headers", "no headers", "same header", "sheets"],
)
def test_several_columns_are_offered(data, choices):
    with pytest.raises(AmbiguousColumn) as refusal:
        read_list(data, "a.csv")
    assert {label: read_list(data, "a.csv", label).topics for label in refusal.value.columns} == choices


def test_a_column_by_letter_or_first_cell():
    data = b"Einfall,Wer\nHut,wir"
    assert read_list(data, "a.csv", "einfall").topics == ["Hut"]
    assert read_list(data, "a.csv", "b").topics == ["Wer", "wir"]
    with pytest.raises(AmbiguousColumn, match="No column is called “Z”"):
        read_list(data, "a.csv", "Z")


def test_a_workbook():
    values = ["Ghost café", 1984, 2.5, "=A1&A2", datetime.date(2020, 3, 4), "#N/A"]
    data = workbook(
        About=[["Read me"]],
        Empty=[],
        Ideas=[["Friday"], [], ["No", "Topic"], *enumerate(values)],
        Old=[["Topic"], ["Stale"]],
        hidden=["Old"],
    )
    topics, warnings = read_list(data, "misnamed.csv")
    assert topics == ["Ghost café", "1984", "2.5"]
    parts = ["Old", "an error", "a formula", "No", "About", "Friday", "B8 of “Ideas”, which holds a date"]
    assert all(part in warning.english for part, warning in zip(parts, warnings, strict=True))


@pytest.mark.parametrize("name", ["party.xlsx", "party.xls", "party.ods"])
def test_each_kind_of_workbook(name):
    topics, warnings = read_list((WORKBOOKS / name).read_bytes())
    assert topics == [*PAIR, "1984", "Шляпа", "Ghost café band"]
    parts = [
        "hidden sheet “Old”",
        "column “By”",
        "“Friday” (cell B2 of “Ideas”)",
        "C9 of “Ideas”, which holds a date",
    ]
    assert all(part in warning.english for part, warning in zip(parts, warnings, strict=True))


def test_saved_formula_results_rich_text_and_far_cells():
    data = with_rows(
        '<row><c r="XFD1" t="str"><f>A1</f><v>Ghost_x000D_café</v></c></row><row r="1048576">'
        '<c r="XFD1048576" t="inlineStr"><is><r><t xml:space="preserve">Slow, </t></r>'
        "<r><t>sad dance</t></r></is></c></row>"
    )
    assert read_list(data) == (PAIR, [])


REFUSALS = {
    "no topics": b"Topic\n\n- \n",
    r"no topics.*\(line 2\), which is too long": b"\n" + b"x" * (LONGEST_TOPIC + 1),
    "too many topics: 1,001": b"".join(b"Hat %d\n" % n for n in range(MOST_TOPICS + 1)),
    "too large": b"\n" * (LARGEST_FILE + 1),
    "Line 2 has more cells": b"Topic,Notes\nSlow, sad dance,fun",
    "PDF": b"%PDF-1.7\n",
    "RTF": rb"{\rtf1 Hat}",
    r"\.xls ": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "picture": b"\x89PNG\r\n",
    "web page": b"<!DOCTYPE html><p>Hat",
    "binary": random.Random(1).randbytes(2000),
    "docx": zipped({"word/document.xml": ""}),
    "OpenDocument": zipped({"content.xml": ""}),
    "cut short": workbook(A=[["Hat"]])[:-40],
    "damaged": with_rows("<row><c t='str'><v>&a;</v></c></row>", '<!DOCTYPE w [<!ENTITY a "Hat">]>'),
    "far more": with_rows(" " * 9_000_000),
    "holds far more": with_rows("<row/>" * 300_000),
    "file holds far more": b"a\n" * 400_000,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals(message):
    with pytest.raises(ValueError, match=message):
        read_list(REFUSALS[message], "a.csv")


def test_a_list_at_the_limits():
    topics = [f"Hat {n} ".ljust(LONGEST_TOPIC, "é") for n in range(MOST_TOPICS)]
    found = read_list("\n".join(topics * 2).encode())
    assert found.topics == topics
    assert [*map(str, found.warnings[9:])] == ["There are 991 more warnings."]


def test_clean_topic():
    assert clean_topic(" - Cafe\u200b\u0301\t\u202e\x1b open\n") == "- Café open"
    for kept in ("👩\u200d🚀 ❤\ufe0f", "می\u200cروم", "x" * LONGEST_TOPIC):
        assert clean_topic(kept) == kept
    with pytest.raises(ValueError, match="blank"):
        clean_topic("\u200d \u3164")
    with pytest.raises(ValueError, match="too long"):
        clean_topic("x" * (LONGEST_TOPIC + 1))


def test_a_download_guards_what_a_spreadsheet_would_convert():
    risky = ["=1+1", "+1", "-x", "@x", "007", "1/2", "May 5", "$5", "true", "＝A1"]
    plain = ["Ghost café", "'Tis the season", "80s band", "a;=b"]
    data = write_csv(risky + plain)
    assert data.startswith(b"\xef\xbb\xbf")
    for separator in ",;":
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))
        assert rows == [["Topic"], *([f"'{topic}"] for topic in risky), *([topic] for topic in plain)]


def test_a_download_reads_back_exactly():
    rng = random.Random(2)
    for _ in range(1000):
        typed = ["".join(rng.choices(PIECES, k=rng.randint(1, 5))) for _ in range(rng.randint(1, 8))]
        topics = {}
        for text in typed:
            if text.isprintable() and text.strip(" \ufe0f"):
                topics[topic_key(clean_topic(text))] = clean_topic(text)
        if kept := list(topics.values()):
            assert read_list(write_csv(kept), rng.choice(["", "a.csv"])) == (kept, [])


def test_any_input_gives_clean_topics_or_a_refusal():
    rng = random.Random(3)
    read = 0
    for _ in range(300):
        text = "".join(rng.choices([*PIECES, *"\n\n\n,,\t"], k=rng.randint(0, 40)))
        data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"]), "ignore")
        try:
            found = read_list(data, rng.choice(["", "a.csv", "a.tsv", "a.md"]), rng.choice([None, None, "A"]))
        except ValueError as error:
            found = ([], [str(error)])
        topics, messages = found[0], list(map(str, found[1]))
        assert topics or messages[0].endswith(".")
        assert not any(character in message for message in messages for character in "\x1b\u202e\n")
        assert [clean_topic(topic) for topic in topics] == topics
        assert len(set(map(topic_key, topics))) == len(topics)
        read += bool(topics)
    assert read > 100


def test_the_command(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Idea,No\x1btes\nHat\x1b\x9b,fun\n", encoding="utf-8")

    def check(*arguments):
        return CliRunner().invoke(app, ["topics", "check", *map(str, arguments)])

    refused = check(file, "--json")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "“Idea”, “Notes”" in refused.stderr
    assert "--column" in refused.stderr
    assert check(file, "--column", "Idea").stdout.startswith("1 topic:\n  Hat\nWarning: Skipped")
    printed = json.loads(check(file, "--column", "Idea", "--json").stdout)
    warnings = read_list(file.read_bytes(), "a.csv", "Idea").warnings
    assert printed == {"topics": ["Hat"], "warnings": [warning.english for warning in warnings]}
    assert "Cannot read" in check(tmp_path / "missing.txt").stderr


@pytest.mark.parametrize("header", ["Thema", "TEMAS", "Sujet", "Thèmes"])
def test_a_header_in_another_language_picks_the_column(header):
    text = f"Nr;{header};Von\n1;Omas Hut;Ada\n2;el perro;Bo\n"
    assert read_list(text.encode("cp1252"), "a.csv").topics == ["Omas Hut", "el perro"]
