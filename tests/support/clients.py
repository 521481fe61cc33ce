"""Clients that speak the wire protocol, as an outside program would."""

import contextlib
import itertools
import json
import time

import httpx
from websockets.sync.client import connect

from gamenight import make_bot

PATIENCE = 30
_ids = itertools.count()


class Client:
    def __init__(self, socket, token, **hello):
        self.socket, self.token = socket, token
        self.state, self.frames = None, []
        self.send({"type": "hello", "token": token, **hello})

    def send(self, frame):
        self.socket.send(json.dumps(frame))

    def receive(self, timeout=PATIENCE):
        frame = json.loads(self.socket.recv(timeout))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state = frame
        elif frame["type"] == "pulse":
            self.state = {**self.state, "pulse": frame}
        return frame

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while self.state is None or not wanted(self.state):
            self.receive(deadline - time.monotonic())
        return self.state

    def latest(self, kind, wanted=lambda frame: True):
        """The newest frame of this type, once there is one that is as wanted."""
        deadline = time.monotonic() + PATIENCE
        while not ((found := self.all_of(kind)) and wanted(found[-1])):
            self.receive(deadline - time.monotonic())
        return found[-1]

    def all_of(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def guess(self, *numbers):
        prompt = self.until(lambda state: state["crowd"]["tally"]["question"])["crowd"]["tally"]["question"]
        return self.do("crowd_guess", prompt=prompt["prompt"], numbers=numbers)

    def sync(self):
        """Read all that the server has sent so far."""
        self.send({"type": "ping"})
        while self.receive()["type"] != "pong":
            pass
        return self.state

    def ask(self, kind, **fields):
        request = {"type": kind, "id": f"r{next(_ids)}", **fields}
        self.send(request)
        while (answer := self.receive()).get("id") != request["id"] or answer["type"] == "progress":
            pass
        if answer["type"] == "ack":
            self.until(lambda state: state["seq"] >= answer["seq"])
        return answer

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def refused(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "error", answer
        return answer["code"]

    def choice(self):
        return make_bot(self.state["table"]["game"], seed=self.state["seq"]).choose(self.view)

    def move(self, move=None, **fields):
        return self.do("move", prompt=self.state["prompt"], move=move or self.choice(), **fields)

    def skip_pause(self):
        if pause := self.state["pulse"]["pause"]:
            self.do("ready", pause=pause["key"])

    @property
    def view(self):
        return self.state["view"]

    @property
    def member(self):
        return self.state["member"]

    @property
    def is_up(self):
        return self.state["seat"] in self.state["waiting_on"]


class Party(contextlib.ExitStack):
    """One table, and the clients at it."""

    def __init__(self, url, game=None, options=None, code=None, **settings):
        super().__init__()
        self.url = url
        self.http = self.enter_context(
            httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE)
        )
        if code is None:
            body = {"game": game, "options": options or {}, "settings": {"pace": "instant", **settings}}
            code = self.http.post("/api/tables", json=body).raise_for_status().json()["code"]
        self.code = code

    def post_seat(self, name, **fields):
        return self.http.post(f"/api/tables/{self.code}/seats", json={"name": name, **fields})

    def sit(self, name, **fields):
        return self.connect(self.post_seat(name, **fields).raise_for_status().json()["token"])

    def post_crowd(self, name, **fields):
        return self.http.post(f"/api/tables/{self.code}/crowd", json={"name": name, **fields})

    def join(self, name, **fields):
        return self.connect(self.post_crowd(name, **fields).raise_for_status().json()["token"])

    def socket(self, **options):
        address = f"{self.url.replace('http', 'ws', 1)}/api/tables/{self.code}/live"
        return self.enter_context(connect(address, **{"proxy": None, "max_queue": None, **options}))

    def connect(self, token=None, **hello):
        client = Client(self.socket(), token, **hello)
        client.receive()
        return client

    def start(self, *names, bots=0):
        """Seat people and bots, start, and wait for the deal."""
        clients = [self.sit(name) for name in names]
        for _ in range(bots):
            clients[0].do("add_bot", level="normal")
        clients[0].do("start")
        for client in clients:
            client.until(lambda state: state["view"] and state["view"]["round"] > 0)
        return clients

    def record(self):
        return self.http.get(f"/api/tables/{self.code}/record")


def play(clients, until=lambda state: state["finished"]):
    """Play these clients' seats like bots until the first one's state is as wanted."""
    first, deadline = clients[0], time.monotonic() + 4 * PATIENCE
    while not until(first.sync()):
        assert time.monotonic() < deadline, first.state
        seats = {client.state["seat"]: client for client in clients}
        mover = next((seats[seat] for seat in first.state["waiting_on"] if seat in seats), None)
        if pause := first.state["pulse"]["pause"]:
            for client in clients:
                client.do("ready", pause=pause["key"])
        elif mover is None:
            with contextlib.suppress(TimeoutError):
                first.receive(0.2)
        elif mover.sync() and mover.is_up:
            mover.move()
    for client in clients:
        client.sync()
    return first.state
