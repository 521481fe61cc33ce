"""Whatever a host, players and a crowd send is answered, and leaves a table or a room that loads again."""

import contextlib
import itertools

import pytest
from websockets.exceptions import ConnectionClosed

from tests.fuzz.damage import as_json, mutated, trying
from tests.fuzz.test_frames import HOUSE, SHORT, crowd_fields, exchange
from tests.support.clients import Party
from tests.support.servers import threaded_server

STEPS = 120
_ids = itertools.count()


def any_frame(rng, client, everybody):
    by_type = crowd_fields(rng, client, [each.member for each in everybody])
    setting = rng.choice(["approve", "slips", "room", "hide_code"])
    by_type |= {
        "amend": {"settings": {setting: rng.random() < 0.6}},
        "start": {},
        "reopen": {},
        "slip": {"items": ["a hat"]},
        "vote": {"choice": "0.1"},
        "react": {"feeling": "wow"},
        "remove": {"member": rng.choice(everybody[1:] or everybody).member, "keep_out": rng.random() < 0.5},
    }
    kind = rng.choice([*by_type, "start", "start", "crowd_guess"])
    changed = mutated(rng, by_type[kind]) if rng.random() < 0.25 else None
    return (changed if isinstance(changed, dict) else by_type[kind]) | {"type": kind, "id": f"c{next(_ids)}"}


def take_step(rng, table, people):
    """Gives the type of the answer, if a frame was sent."""
    client = rng.choice([people[0], rng.choice(people)])
    if rng.random() < 0.1:
        answer = rng.choice([table.post_seat, table.post_crowd])(f"Guest {next(_ids)}", wait=True)
        assert answer.status_code in (201, 409)
        people += [table.connect(answer.json()["token"])] if answer.is_success else []
    elif client.sync()["view"] and client.is_up and rng.random() < 0.6:
        client.ask("move", prompt=client.state["prompt"], move=client.choice())
    else:
        text = as_json(rng, any_frame(rng, client, people))
        with trying(text):
            return exchange(client, text)["type"]
    return None


def has_place(client):
    with contextlib.suppress(ConnectionClosed):
        return client.sync()


def standing(table, token):
    state = table.connect(token).state
    return {key: state.get(key) for key in ("seq", "seat", "view", "prompt", "table", "crowd", "go_to")}


@pytest.mark.parametrize("room", [False, True])
def test_frames_of_a_crowd_and_its_host(game, room, rng, database, caplog):
    answers = set()
    with (
        threaded_server(database, tally=0.02) as url,
        Party(url, game, SHORT[game], house=HOUSE[game], room=room) as table,
    ):
        people = [*map(table.sit, ["Ada", "Bo", "Cy", "Di"]), *map(table.join, ["Ed", "Flo", "Gus"])]
        for _ in range(STEPS):
            # Whoever is removed is hung up on.
            with contextlib.suppress(ConnectionClosed):
                answers.add(take_step(rng, table, people))
            people = list(filter(has_place, people)) or [table.sit(f"Guest {next(_ids)}", wait=True)]
        # So that no bot moves between the two looks.
        head = next(each for each in people if each.member == each.state["pulse"]["head"])
        head.ask("pause")
        before = {each.token: standing(table, each.token) for each in people}
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        assert {token: standing(table, token) for token in before} == before
    assert [record for record in caplog.records if record.exc_info] == []
    assert {"ack", "error"} <= answers
