"""Plays Krazy Wordz on gamenight with a full table and a crowd, who all guess right."""

import asyncio
from time import perf_counter
from typing import Any

import msgspec

from bench.server.knuknfutz import request
from bench.server.table import BenchError, Seat, Table, Tally

PLAYERS = 7

_encode, _decode = msgspec.json.encode, msgspec.json.decode


class KrazyWordzTable(Table):
    """The seats beyond the players' are the crowd's. Their frames are counted, and their states not read."""

    def __init__(self, tally: Tally, seed: int, *, rounds: int, crowd: int) -> None:
        super().__init__(tally, seed)
        self.rounds, self.crowd = rounds, crowd
        self.holding = False
        """While it is set the last player does not guess, and the others keep changing their minds."""
        self.crowd_bytes = 0
        self.guess_times: list[float] = []
        """From each of the crowd's guesses to its ack."""
        self._guessed_at: dict[int, float] = {}
        self._texts: dict[int, bytes] = {}
        self._seqs = [-1] * PLAYERS
        self._needed: int | None = None
        self._requests = 0
        self._moving = False
        self._answer: dict[str, Any] = {}

    async def open(self, ports: list[int]) -> None:
        # The words are tiles in the order dealt, which the referee might refuse.
        settings = {"pace": "instant", "house": {"referee": "off", "family_filter": False}}
        table = {"game": "krazywordz", "options": {"rounds": self.rounds}, "settings": settings}
        path = f"/api/tables/{(await request(ports[0], 'POST', '/api/tables', table))['code']}"
        for number in range(PLAYERS + self.crowd):
            port, door = ports[number % len(ports)], "seats" if number < PLAYERS else "crowd"
            token = (await request(port, "POST", f"{path}/{door}", {"name": f"Guest {number}"}))["token"]
            (await self.connect(port, f"{path}/live")).send(_encode({"type": "hello", "token": token}))
        while len(self._texts) < len(self.seats):
            self.tally.check()
            await asyncio.sleep(0.01)
        self._ask(0, "start")

    def state(self, number: int = 0) -> dict[str, Any]:
        return _decode(self._texts[number], type=dict[str, Any])

    def receive(self, seat: Seat, text: bytes) -> None:
        is_state, is_ack = text.startswith(b'{"type":"state"'), text.startswith(b'{"type":"ack"')
        if text.startswith(b'{"type":"error"'):
            raise BenchError(text.decode())
        if is_state:
            self._texts[seat.number] = text
        if seat.number >= PLAYERS:
            self.crowd_bytes += len(text)
            if is_ack:
                self.guess_times.append(perf_counter() - self._guessed_at.pop(seat.number))
        elif is_ack:
            self._needed = _decode(text)["seq"]
        elif is_state:
            self._seqs[seat.number] = _decode(text)["seq"]
        if seat.number < PLAYERS and self._needed is not None and min(self._seqs) >= self._needed:
            if self._moving:
                self._moving = False
                self.delivered()
            self.proceed()

    def can_move(self) -> bool:
        """Or the match is over. Either way, nothing is on its way to the players."""
        caught_up = self._needed is not None and min(self._seqs) == max(self._seqs) >= self._needed
        return caught_up and self.state()["waiting_on"] != ["chance"]

    def send_move(self) -> None:
        number = self.rng.randrange(PLAYERS - 1) if self.holding else self.state()["waiting_on"][0]
        state = self.state(number)
        move: dict[str, Any] = {"type": state["view"]["phase"]}
        if move["type"] == "word":
            move["word"] = state["view"]["secrets"]["rack"]
        elif move["type"] == "guess":
            others = set(range(1, len(state["view"]["topics"]) + 1)) - {state["view"]["secrets"]["number"]}
            picks = self.rng.sample(sorted(others), PLAYERS - 1)
            move["numbers"] = [*picks[:number], None, *picks[number:]]
        self._moving = True
        self._ask(number, "move", prompt=state["prompt"], move=move)

    def learn_the_answer(self) -> None:
        self._answer = {
            "prompt": self.state()["crowd"]["tally"]["question"]["prompt"],
            "numbers": [self.state(number)["view"]["secrets"]["number"] for number in range(PLAYERS)],
        }

    def guess(self, guest: int) -> None:
        self._guessed_at[PLAYERS + guest] = perf_counter()
        frame = {"type": "crowd_guess", "id": self._answer["prompt"], **self._answer}
        self.seats[PLAYERS + guest].send(_encode(frame))

    @property
    def guesses_in_flight(self) -> int:
        return len(self._guessed_at)

    def crowd_points(self) -> set[int]:
        return {self.state(PLAYERS + guest)["crowd"]["points"] for guest in range(self.crowd)}

    def _ask(self, number: int, kind: str, **fields: object) -> None:
        self._requests += 1
        self._needed = None
        self.seats[number].send(_encode({"type": kind, "id": self._requests, **fields}))
