"""A damaged record replays, or is refused in a sentence."""

import functools
import json
from random import Random

import pytest
from typer.testing import CliRunner

from gamenight import IllegalMove, Match, make_bot, replay
from gamenight.cli.main import app
from tests.engine.hidden import KITS
from tests.fuzz.damage import as_json, assert_clear, mutated, odd_value, spliced, trying

DECK = {"-5": 6, "0": 8, "99": 8, "steal": 4, "lose_turn": 2, "peek": 2, "switch": 2}
OPTIONS = {
    "krazywordz": {"rounds": 2, "first": 1, "open_totals": True},
    "knuknfutz": {"deck": DECK, "rounds": 2, "first": 1, "ties": "going_out", "turn_limit": 4},
}
HUGE = 10**5000
DEEP = functools.reduce(lambda inner, _: [inner], range(5000), [])
# A caller of `replay` is not held to what JSON can say.
NOT_JSON = [HUGE, -HUGE, DEEP, b"deal", (1, 2), {1, 2}, {1: 2}, {HUGE: 2}, object(), 1j]


def odd_object(rng, like):
    return rng.choice(NOT_JSON) if rng.random() < 0.2 else odd_value(rng, like)


def played(game, rng):
    match = Match(game, ["Ada", "Bo", "Cy"], OPTIONS[game])
    while waiting_on := match.waiting_on():
        actor = rng.choice(waiting_on)
        match.apply(match.chance(rng) if actor == "chance" else KITS[game].move(match, actor, rng))
    return match.record()


def damaged(rng, record, odd):
    # Ending the log at the damaged entry lets harmless damage through to the views and the bots.
    *log, last = record["log"][: rng.choice([1, rng.randint(1, len(record["log"]))])]
    return rng.choice(
        [
            lambda: mutated(rng, record, odd),
            lambda: record | {"options": mutated(rng, record["options"], odd), "log": []},
            lambda: record | {"log": [*log, mutated(rng, last, odd)]},
            lambda: record | {"log": [*log, rng.choice(record["log"])]},
        ]
    )()


def test_replay(game, rng):
    record, refused, bot = played(game, rng), 0, make_bot(game, seed=1)
    for _ in range(1200):
        given = damaged(rng, record, odd_object)
        with trying(given):
            try:
                match = replay(given)
            except ValueError as error:
                assert_clear(str(error))
                refused += 1
                continue
            assert replay(json.loads(json.dumps(match.record()))).summary() == match.summary()
            json.dumps([match.view(seat) for seat in (None, 0, 1)])
            if rng.random() < 0.3:
                for actor in match.waiting_on()[:1]:
                    match.apply(match.chance(rng) if actor == "chance" else bot.choose(match.view(actor)))
    assert 600 < refused < 1180


def test_a_refused_entry_changes_nothing(game, rng):
    record = played(game, rng)
    match = replay(record | {"log": []})
    for at, entry in enumerate(record["log"]):
        for _ in range(20):
            given = mutated(rng, entry, odd_object)
            with trying(given):
                try:
                    match.apply(given)
                except IllegalMove as error:
                    assert_clear(str(error))
                else:
                    match = replay(record | {"log": record["log"][:at]})
        match.apply(entry)
    assert match.record() == record
    assert match.view(0) == replay(record).view(0)


def test_the_command(game, rng, tmp_path):
    record, file = played(game, rng), tmp_path / "record.json"
    for _ in range(60):
        text = as_json(rng, rng.choice([record, damaged(rng, record, odd_value)]))
        data = text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32-be"]))
        file.write_bytes(spliced(rng, data) if rng.random() < 0.4 else data)
        with trying(file.read_bytes()):
            arguments = ["replay", str(file), *rng.choice([[], ["--json"]])]
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
            assert "\x1b" not in result.stdout
            if result.exit_code:
                assert result.stdout == ""
                complaint = result.stderr.replace(str(file), "").removesuffix("\n")
                assert complaint.isprintable()
                assert 20 < len(complaint) < 400


def with_card(card):
    match = Match("knuknfutz", ["Ada", "Bo"])
    deal = match.chance(Random(1))
    return {"log": [deal | {"deck": [*deal["deck"], card]}]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "x" * 10_000}, "format is 'xxx"),
        ({"format": DEEP}, '"format": expected text'),
        ({"format": HUGE}, '"format": expected text'),
        ({"options": {"deck": {"1": 10**9}}}, "more than 500 cards"),
        ({"options": {"deck": {"1": HUGE}}}, "more than 500 cards"),
        ({"options": {"deck": {"1": -HUGE}}}, "fewer than none of the card 1"),
        ({"options": {"\x1b[2J\n": 1}}, r'no field "\?\[2J\?"'),
        (with_card(HUGE), r'"deck\[\d+\]": expected a whole number of at most 99'),
        (with_card(-(10**1000)), r'"deck\[\d+\]": expected a whole number of at least -99'),
    ],
    ids=lambda value: "".join(value) if isinstance(value, dict) else "",
)
def test_a_refusal_does_not_echo_what_cannot_be_shown(change, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        replay(Match("knuknfutz", ["Ada", "Bo"]).record() | change)
    assert_clear(str(refusal.value))
