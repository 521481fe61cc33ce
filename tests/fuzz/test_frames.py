"""Whatever comes down a socket is answered, and leaves a table that plays on and loads again."""

import contextlib
import itertools
from typing import get_args

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from gamenight.tables.protocol.frames import ServerFrame
from gamenight.tables.protocol.requests import ClientFrame
from tests.fuzz.damage import ODD_TEXT, any_json, as_json, assert_clear, mutated, spliced, trying
from tests.support.clients import PATIENCE, Party, play
from tests.support.servers import threaded_server

FRAMES = 160
SHORT = {"krazywordz": {"rounds": 1}, "knuknfutz": {"rounds": 1, "turn_limit": 2}}
OPTIONS = {
    "krazywordz": {"rounds": 2, "first": 1, "open_totals": True},
    "knuknfutz": {"deck": {"-5": 30, "steal": 9}, "rounds": 2, "first": 1, "ties": "lowest", "turn_limit": 9},
}
HOUSE = {
    "krazywordz": {"packs": ["kids", "food"], "referee": "advisory", "family_filter": False, "sparks": True},
    "knuknfutz": {"hints": True},
}
HOST_ONLY = {"add_bot", "configure", "amend", "pass_host", "start", "reopen", "clear_slips", "stock"}
ANSWERS = {"ack", "error", "verdict", "hint", "review", "pong"}
_ids = itertools.count()


def stage_of(state):
    return "finished" if state["finished"] else "playing" if state["view"] else "lobby"


def stored(state):
    return state | {"pulse": None}


def is_at_rest(state):
    """Whether only people are waited on, so that nothing happens until one of them acts."""
    people = {m["seat"] for m in state["table"]["members"] if not (m["bot"] or m["stand_in"])}
    return set(state["waiting_on"]) <= people


def good_fields(rng, client):
    """Fields that could well be accepted from this client now, for each type of frame."""
    state = client.state
    game = state["table"]["game"]
    any_game = rng.choice([game, game, *OPTIONS])
    member = rng.choice([m["id"] for m in state["table"]["members"]])
    items = rng.sample(["Ghost café", "a hat", "A HAT", *ODD_TEXT], rng.randrange(4))
    settings = {"pace": "instant", "timer": None, "locked": False, "chat": True, "house": HOUSE[any_game]}
    move = {"move": {"type": "reveal"}}
    return {
        "hello": {"token": client.token},
        "ping": {},
        "add_bot": {"level": rng.choice(["easy", "normal", "expert"])},
        "remove": {"member": member},
        "configure": rng.choice([{"game": any_game, "options": OPTIONS[any_game]}, {"settings": settings}]),
        "amend": {"game": any_game, "options": OPTIONS[any_game], "settings": {"house": HOUSE[any_game]}},
        "pass_host": {"member": member},
        "begin": {"prompt": state["prompt"]},
        "start": {"stage": state["table"]["stage"]},
        "reopen": {},
        "delete": {},
        "move": {"prompt": state["prompt"], **move},
        "check": move,
        "ready": {"pause": "1"},
        "hold": {"pause": "1"},
        "pick": {"character": rng.choice(["fox", "owl", "ghost"])},
        "stand_in": {"member": member, "on": rng.random() < 0.5},
        "claim": {"member": member},
        "answer": {"member": member, "granted": True},
        "react": {"feeling": "wow"},
        "vote": {"choice": "0.1"},
        "second": {"motion": f"0.{rng.randrange(3)}", "on": True},
        "slip": {"items": items},
        "clear_slips": {"member": member},
        "stock": {"name": "Ours", "items": items},
        "subscribe": {"subscription": None},
        "nudge": {"member": member},
        "visibility": {"hidden": rng.random() < 0.5},
        "say": {"text": rng.choice(["hi", *ODD_TEXT])},
        "hint": {},
        "review": {},
    }


def crowd_fields(rng, client, members):
    """The same for the frames that move people about or stop the game, which `test_crowds.py` tries."""
    state, member = client.state, rng.choice([client.member, *members])
    question = state.get("crowd", {}).get("tally", {}).get("question") or {}
    words = (client.view or {}).get("words", ["WORD"])
    by_hand = [members[::2], members[1::2]]
    return {
        "crowd_guess": {"prompt": question.get("prompt"), "numbers": [1] * len(words)},
        "reseat": {"member": member, "seated": rng.random() < 0.6},
        "rotate": {},
        "sit_out": {"on": rng.random() < 0.5},
        "pause": {"on": rng.random() < 0.3},
        "approve": {"members": members, "slips": ["a hat"]},
        "refuse_slip": {"member": member, "text": "a hat"},
        "blank": {"word": rng.choice(words)},
        "readmit": {},
        "arrange": rng.choice([{"count": rng.randrange(4)}, {"tables": by_hand}, {"final": True}]),
        "watch_link": {},
    }


def near_frame(rng, client):
    by_type = good_fields(rng, client)
    if client.member == client.state["pulse"]["head"]:
        # It would be granted, and leave nothing to try the rest on.
        del by_type["delete"]
    kind = rng.choice([*by_type, "configure", "configure", *["move", "check"] * 5 * client.is_up])
    fields = by_type[kind]
    if "move" in fields and client.is_up:
        move = client.choice()
        fields |= {"move": move | {"say": "zed"} if move["type"] == "word" else move}
    frame = {"type": kind, "id": f"f{next(_ids)}"}
    roll = rng.random()
    if roll < 0.3:
        return frame | fields
    if roll < 0.85 and isinstance(changed := mutated(rng, fields), dict):
        return frame | changed
    return mutated(rng, frame | fields)


def exchange(client, data, text=True):
    """Send one frame, and return its answer."""
    # The refusal of a second frame shows that the server has finished with the first.
    marker, answers = f"m{next(_ids)}", []
    client.socket.send(data, text=text)
    with contextlib.suppress(ConnectionClosed):
        client.send({"id": marker})
    start = len(client.frames)
    while not answers or not any(frame.get("id") == marker for frame in client.frames[start:]):
        frame = client.receive()
        msgspec.convert(frame, ServerFrame)
        if frame["type"] in ANSWERS and frame.get("id") != marker and frame.get("code") != "bad_token":
            answers.append(frame)
    (answer,) = answers
    if answer["type"] == "error":
        assert_clear(answer["message"])
    return answer


class Sitting:
    """Three people, somebody who may be waiting for a seat, and a watcher, at one stage of a game."""

    def __init__(self, party, stage, rng):
        self.party, self.stage, self.rng = party, stage, rng
        names = ["Ada", "Bo", "Cy"]
        self.people = [party.sit(name) for name in names] if stage == "lobby" else party.start(*names)
        if stage != "lobby":
            stop = self.people[0].sync()["seq"] + (rng.randrange(9) if stage == "playing" else 1000)
            play(self.people, lambda state: state["finished"] or (state["seq"] >= stop and is_at_rest(state)))
            self.people.append(party.sit("Di", wait=True))
        self.watcher = party.connect()
        self.catch_up()

    def catch_up(self):
        self.watcher.sync()
        for client in self.people:
            client.sync()

    def is_steady(self):
        """Whether the table is still at its stage, where any change must be the next frame's doing."""
        state = self.watcher.state
        settings = state["table"]["settings"]
        quiet = is_at_rest(state) and settings["timer"] is None
        return stage_of(state) == self.stage and quiet and len(self.people) >= 3

    def try_frame(self):
        rng = self.rng
        client = rng.choice([*self.people, self.people[0], self.watcher])
        before = client.state
        frame = near_frame(rng, client) if rng.random() < 0.9 else any_json(rng)
        text = as_json(rng, frame)
        with trying(text, stored(before)):
            try:
                answer = exchange(client, text)
            except ConnectionClosed:
                # Only somebody who has left the table is hung up on.
                assert (frame["type"], frame["member"]) == ("remove", client.member)
                answer = next(sent for sent in reversed(client.frames) if sent["type"] == "ack")
            is_unreadable = answer.get("code") == "bad_request" and answer["id"] is None
            if answer["type"] != "pong" and not is_unreadable:
                assert answer["id"] == frame.get("id")
            if answer["type"] != "ack":
                assert stored(client.state) == stored(before)
            elif answer["seq"] > before["seq"]:
                assert client is not self.watcher
                if frame["type"] in HOST_ONLY or (
                    frame["type"] == "remove" and frame["member"] != client.member
                ):
                    assert client.member in (before["pulse"]["host"], before["pulse"]["head"])
                if frame["type"] == "move":
                    assert before["prompt"] == frame["prompt"] is not None
                if frame["type"] == "remove":
                    self.people = [person for person in self.people if person.member != frame["member"]]
                self.catch_up()
        return answer["type"]

    def play_on(self):
        """Make some more moves, starting a game if need be, and leave the table at rest."""
        host = next(c for c in self.people if c.member == self.watcher.sync()["pulse"]["head"])
        host.do("configure", settings={"pace": "instant"})
        for client in self.people:
            client.ask("stand_in", member=client.member, on=False)
        if stage_of(host.sync()) != "playing":
            for _ in range(host.state["table"]["missing"]):
                host.do("add_bot")
            if host.state["table"]["cannot_start"]:
                host.do("configure", options={})
            host.do("start")
        stop = host.state["seq"] + 2
        self.catch_up()
        play(self.people, lambda state: state["finished"] or (state["seq"] >= stop and is_at_rest(state)))
        return {(self.party.code, c.token): stored(c.sync()) for c in (self.watcher, self.people[-1])}


@pytest.mark.parametrize("stage", ["lobby", "playing", "finished"])
def test_frames_at_a_table(game, stage, rng, database, caplog):
    answers, states = [], {}
    with threaded_server(database) as url:
        while len(answers) < FRAMES:
            with Party(url, game, SHORT[game], house=HOUSE[game]) as party:
                sitting = Sitting(party, stage, rng)
                while sitting.is_steady() and len(answers) < FRAMES:
                    answers.append(sitting.try_frame())
                states |= sitting.play_on()
    with threaded_server(database) as url:
        for (code, token), state in states.items():
            with Party(url, code=code) as party:
                assert stored(party.connect(token).state) == state
    assert [record for record in caplog.records if record.exc_info] == []
    assert {"ack", "error"} <= set(answers)


def test_every_type_of_frame_is_tried(party, rng):
    ada = party("knuknfutz").sit("Ada")
    tried = good_fields(rng, ada) | crowd_fields(rng, ada, [])
    assert set(tried) == {shape.__struct_config__.tag for shape in get_args(ClientFrame)}


def test_bytes_that_are_no_json_text(party, rng):
    table = party("knuknfutz")
    client = table.sit("Ada")
    before = stored(client.state)
    for _ in range(80):
        data, text = spliced(rng, b'{"type": "vote", "choice": "0.1", "id": 1}'), rng.random() < 0.7
        with trying(data, text):
            try:
                assert exchange(client, data, text)["type"] == "error"
            except ConnectionClosed:
                assert not text or data.decode(errors="ignore").encode() != data
                client = table.connect(client.token)
    assert stored(client.sync()) == before


def test_the_first_frame(party, rng):
    table = party("knuknfutz")
    host = table.sit("Ada")
    for _ in range(50):
        hello = mutated(rng, {"type": "hello", "token": host.token, "id": 1})
        text = as_json(rng, hello)
        with trying(text), table.socket() as socket:
            socket.send(text)
            answer = msgspec.json.decode(socket.recv(PATIENCE))
            if answer["type"] == "state":
                assert answer["member"] == (host.member if hello.get("token") == host.token else None)
                continue
            assert answer["code"] in ("bad_request", "bad_token", "too_large")
            with pytest.raises(ConnectionClosed):
                socket.recv(PATIENCE)
    host.do("add_bot")
