"""Nothing that the rules or the server say can get round the catalogues."""

import ast
import pickle
from pathlib import Path
from string import Formatter

import pytest

import gamenight
from gamenight import IllegalMove
from gamenight.engine.phrases import phrase, plural, reason_of, with_commas, with_full_stop
from gamenight.games.krazywordz.topics.lists import AmbiguousColumn
from tests.support.wordings import in_english

SOURCE = Path(gamenight.__file__).parent


@pytest.fixture(scope="module")
def calls():
    found = {}
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                found.setdefault(node.func.id, []).append((f"{path.relative_to(SOURCE)}:{node.lineno}", node))
    return found


@pytest.mark.parametrize("name", ["IllegalMove", "Objection", "Tip"])
def test_what_also_takes_plain_text_is_given_none(calls, name):
    """The type checker cannot tell, because other people's games may pass text."""
    plain = ast.Constant | ast.JoinedStr | ast.BinOp
    assert [place for place, call in calls[name] if isinstance(call.args[0], plain)] == []


def test_a_wording_sends_no_more_than_its_sentence_shows(calls):
    """A spare value, or one that the English cuts short, could give a secret away."""
    for place, call in calls["phrase"] + calls["plural"]:
        fields = [field for template in call.args for field in Formatter().parse(template.value) if field[1]]
        assert {(spec, conversion) for *_, spec, conversion in fields} <= {
            ("", None),
            (",", None),
            ("g", None),
        }, place
        given = {keyword.arg for keyword in call.keywords}
        if None not in given:
            assert given | {"count"} == {field[1] for field in fields} | {"count"}, place


@pytest.mark.parametrize(
    ("said", "english"),
    [
        (plural("{count} card", "{count:,} cards", count=1), "1 card"),
        (plural("{count} card", "{count:,} cards", count=1200), "1,200 cards"),
        (phrase("{names} won.", names=["Ada", phrase("a bot"), "{Bo}"]), "Ada, a bot and {Bo} won."),
        (with_commas([phrase("one"), phrase("two"), phrase("three")]), "one, two, three"),
        (with_full_stop(phrase("a clause")), "a clause."),
        (with_full_stop(phrase("A sentence.")), "A sentence."),
        (reason_of(ValueError("A library's {words}")), "A library's {words}"),
    ],
)
def test_a_wording_says_what_its_english_does(said, english):
    assert said.english == in_english(said.wording) == english


def test_mistakes_can_come_back_from_another_process():
    reason = phrase("Not {what}.", what=phrase("that"))
    move = pickle.loads(pickle.dumps(IllegalMove(reason, entry=3)))
    assert (str(move), move.reason, move.entry) == ("Not that.", reason, 3)
    doubt = pickle.loads(pickle.dumps(AmbiguousColumn(reason, [reason])))
    assert (doubt.reason, doubt.columns) == (reason, ["Not that."])
