"""Plays KnukNFutz on gamenight, with moves picked at random from `legal`."""

import asyncio
from typing import Any

import msgspec

from bench.server.table import HOST, SEATS, BenchError, Seat, Table, Tally


class Frame(msgspec.Struct, gc=False):
    """The few fields that the generator needs. The decoder skips the view."""

    type: str
    seq: int = -1
    prompt: str | None = None
    finished: bool = False
    legal: msgspec.Raw = msgspec.Raw(b"[]")


_frame = msgspec.json.Decoder(Frame).decode
_moves = msgspec.json.Decoder(list[msgspec.Raw]).decode
_encode = msgspec.json.encode


async def request(port: int, method: str, path: str, body: object = None) -> dict[str, Any]:
    content = b"" if body is None else _encode(body)
    reader, writer = await asyncio.open_connection(HOST, port)
    try:
        writer.write(
            f"{method} {path} HTTP/1.0\r\nHost: {HOST}:{port}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if not head.partition(b" ")[2].startswith(b"2"):
        raise BenchError(f"{method} {path} was refused: {answer.decode()}")
    return msgspec.json.decode(answer, type=dict[str, Any])


class KnukNFutzTable(Table):
    def __init__(self, tally: Tally, seed: int, rounds: int = SEATS) -> None:
        super().__init__(tally, seed)
        self.rounds = rounds
        self.code = ""
        self.greeted = asyncio.Event()
        """Set when the first state arrives."""
        self._states = [Frame("state")] * SEATS
        self._latest = b""
        self._requests = 0
        self._request: str | None = None
        self._needed: int | None = 0
        """The `seq` that every seat must reach, or None until the ack names it."""
        self._started = False
        self._mover: int | None = None

    async def open(self, ports: list[int]) -> None:
        await self.make(ports[0])
        for number in range(SEATS):
            await self.sit(ports[number % len(ports)])

    async def make(self, port: int) -> None:
        table = {"game": "knuknfutz", "options": {"rounds": self.rounds}, "settings": {"pace": "instant"}}
        self.code = (await request(port, "POST", "/api/tables", table))["code"]

    async def sit(self, port: int) -> None:
        path = f"/api/tables/{self.code}"
        token = (await request(port, "POST", f"{path}/seats", {"name": f"Player {len(self.seats) + 1}"}))[
            "token"
        ]
        seat = await self.connect(port, f"{path}/live")
        seat.send(_encode({"type": "hello", "token": token}))

    def round(self) -> int:
        return int(msgspec.json.decode(self._latest)["view"]["round"])

    def receive(self, seat: Seat, text: bytes) -> None:
        frame = _frame(text)
        if frame.type == "state":
            self._states[seat.number] = frame
            self._latest = text
            self.greeted.set()
        elif frame.type == "ack":
            self._needed = frame.seq
        elif frame.type == "error":
            raise BenchError(text.decode())
        else:
            return
        if self._needed is not None and all(state.seq >= self._needed for state in self._states):
            self._caught_up()

    def _caught_up(self) -> None:
        if self._request == "move":
            self.delivered()
        self._request = None
        if not self._started or self._states[0].finished:
            self.matches += self._started
            self._started = True
            self._ask(0, "start")
        else:
            # Nobody has a prompt while a deal is due.
            self._mover = next((seat for seat, state in enumerate(self._states) if state.prompt), None)
        self.proceed()

    def can_move(self) -> bool:
        return self._mover is not None

    def send_move(self) -> None:
        assert self._mover is not None
        state = self._states[self._mover]
        self._ask(self._mover, "move", prompt=state.prompt, move=self.rng.choice(_moves(state.legal)))

    def _ask(self, seat: int, kind: str, **fields: object) -> None:
        self._requests += 1
        self._request, self._needed, self._mover = kind, None, None
        self.seats[seat].send(_encode({"type": kind, "id": self._requests, **fields}))
