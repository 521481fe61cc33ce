"""A client that plays one seat through any number of lost connections."""

import asyncio
import contextlib
import json
import time

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from gamenight import make_bot
from tests.faults.history import Request

SEND_AGAIN = ("not_saved", "busy", "too_fast")


class Dropped(Exception):
    pass


async def back_off(rng):
    await asyncio.sleep(rng.uniform(0.05, 0.25))


class Person:
    def __init__(self, fleet, history, seat, token, rng, dozes):
        self.fleet, self.history, self.seat, self.token, self.rng = fleet, history, seat, token, rng
        self.dozes = dozes
        self.state = self.server = self._socket = self._cut_off_by = None
        self._asked = []

    async def play(self):
        bot, done_with = make_bot(self.history.game, seed=self.rng.getrandbits(32)), None
        while True:
            await self._until(lambda state, old=done_with: state["finished"] or self._is_up(state, old))
            if self.state["finished"]:
                break
            # Sleeping through the first turn makes sure that the timer is used.
            dozing = self.dozes and (done_with is None or self.rng.random() < 0.1)
            done_with = self.state["prompt"]
            if dozing:
                continue
            await asyncio.sleep(self.rng.uniform(0, 0.1))
            move = await asyncio.to_thread(bot.choose, self.state["view"])
            if await self.ask("move", prompt=done_with, move=move):
                self.fleet.moves += 1
            if self.rng.random() < 0.15:
                await self._ask_again()
        await self._ask_again()

    async def ask(self, kind, **fields):
        """Returns whether it was acknowledged."""
        frame = {"type": kind, "id": f"r{len(self._asked)}", **fields}
        request = Request(self.seat, frame, time.monotonic())
        self._asked.append(request)
        self.history.requests.append(request)
        await self._send_until_answered(request)
        if request.seq:
            await self._until(lambda state: state["seq"] >= request.seq)
        return bool(request.seq)

    async def leave(self):
        if socket := self._socket:
            self._socket = self.server = None
            socket.transport.abort()
            await socket.wait_closed()

    def _is_up(self, state, done_with):
        return self.seat in state["waiting_on"] and state["prompt"] != done_with

    async def _ask_again(self):
        if acknowledged := [request for request in self._asked if request.seq]:
            await self._send_until_answered(self.rng.choice(acknowledged))

    async def _send_until_answered(self, request):
        while True:
            await self._connect()
            server = self.server
            try:
                await self._socket.send(json.dumps(request.frame))
                # Phones drop out too, and that spreads a table over the servers again after a kill.
                if self.rng.random() < 0.03:
                    await self.leave()
                    continue
                self.fleet.note_request(server)
                sent = time.monotonic()
                while (answer := await self._hear()).get("id") != request.frame["id"]:
                    pass
            except ConnectionClosed:
                await self._lose_connection()
                continue
            except Dropped:
                if server.killed and server.killed.at > sent:
                    server.killed.unanswered += 1
                continue
            if answer.get("code") not in SEND_AGAIN:
                request.answers.append(answer)
                return
            await back_off(self.rng)

    async def _until(self, wanted):
        while self.state is None or not wanted(self.state):
            if self._socket is None:
                await self._connect()
                continue
            with contextlib.suppress(Dropped):
                await self._hear()

    async def _connect(self):
        while self._socket is None:
            server = self.rng.choice(self.fleet.servers)
            address = f"{server.url.replace('http', 'ws', 1)}/api/tables/{self.history.code}/live"
            try:
                self._socket = await connect(address, proxy=None, max_queue=None, ping_interval=None)
                await self._socket.send(json.dumps({"type": "hello", "token": self.token}))
                while (await self._hear())["type"] != "state":
                    pass
            except (OSError, InvalidHandshake, ConnectionClosed, Dropped):
                await self.leave()
                await back_off(self.rng)
                continue
            # The process may have been replaced while this connected.
            self.server = next(now for now in self.fleet.servers if now.url == server.url)
            if kill := self._cut_off_by:
                kill.returns.append((self.history, self.state["seq"], time.monotonic()))
                self._cut_off_by = None

    async def _hear(self):
        try:
            frame = json.loads(await self._socket.recv())
        except ConnectionClosed:
            await self._lose_connection()
            raise Dropped from None
        if frame["type"] in ("state", "ack"):
            self.history.hear(self.seat, frame, time.monotonic())
        if frame["type"] == "state":
            assert frame["seat"] == self.seat, frame
            self.state = frame
        elif frame["type"] == "error" and frame["id"] is None:
            assert frame["code"] in SEND_AGAIN, frame
            await self._lose_connection()
            raise Dropped
        return frame

    async def _lose_connection(self):
        if self.server:
            self._cut_off_by = self.server.killed
        await self.leave()
