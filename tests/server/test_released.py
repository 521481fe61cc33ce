"""Databases and records that earlier versions wrote open whole. Never remake these files: add new ones."""

import json
import shutil
from pathlib import Path

import pytest

from gamenight import replay

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("*.sqlite3"))


@pytest.fixture(params=RELEASED, ids=lambda path: path.stem)
def released(request):
    return request.param


@pytest.fixture
def database(released, tmp_path):
    return Path(shutil.copy(released, tmp_path))


def test_every_table_is_as_it_was_left(released, party):
    tables = [json.loads(line) for line in released.with_suffix(".jsonl").read_text().splitlines()]
    assert tables
    for saved in tables:
        table = party(code=saved["code"])
        state = table.connect(saved["token"]).state
        assert state.items() >= saved["state"].items()
        assert (state["view"] and {key: state["view"][key] for key in saved["view"]}) == saved["view"]
        if saved["record"]:
            assert table.record().json() == replay(saved["record"]).record() == saved["record"]
