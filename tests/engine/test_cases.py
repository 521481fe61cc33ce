"""Records with known results. A line holds a record and its summary, or the index of its illegal entry."""

import json
from pathlib import Path

import pytest

from gamenight import IllegalMove, replay

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for case in map(json.loads, path.read_text().splitlines())
]


@pytest.mark.parametrize("case", CASES)
def test_a_known_record_gives_its_known_result(case):
    if "illegal_entry" in case["expect"]:
        with pytest.raises(IllegalMove) as refusal:
            replay(case["record"])
        assert refusal.value.entry == case["expect"]["illegal_entry"]
    else:
        match = replay(case["record"])
        assert match.summary() == case["expect"]
        assert match.record() == case["record"]
