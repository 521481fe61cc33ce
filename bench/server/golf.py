"""Plays `peer/golf.js` on boardgame.io, speaking Engine.IO 4 and Socket.IO as its own client does.

A match is made by the first `sync` that names it. That spares the server its lobby's HTTP requests and the
checking of credentials, and the next match uses the same sockets.
"""

import msgspec

from bench.server.table import SEATS, BenchError, Seat, Table, Tally

OPEN, PING, PONG = b"0", b"2", b"3"
JOIN, EVENT = b"40/golf,", b"42/golf,"
SYNC, UPDATE, MATCH_DATA = (EVENT + b'["%s"' % name for name in (b"sync", b"update", b"matchData"))


class Context(msgspec.Struct, gc=False, rename="camel"):
    current_player: str
    num_moves: int = 0
    gameover: object = None


class State(msgspec.Struct, gc=False):
    """The few fields that the generator needs. The decoder skips the view."""

    ctx: Context
    id: int = msgspec.field(name="_stateID")


class Synced(msgspec.Struct, gc=False):
    state: State


_sync = msgspec.json.Decoder(tuple[str, str, Synced]).decode
_update = msgspec.json.Decoder(tuple[str, str, State, msgspec.Raw]).decode


class GolfTable(Table):
    def __init__(self, tally: Tally, seed: int) -> None:
        super().__init__(tally, seed)
        self._name, self._match = f"table-{seed}", ""
        self._joined = 0
        self._next_id = 0
        self._arrived = 0
        """How many seats have the state that is awaited."""
        self._state: State | None = None
        """The state that every seat has, while no move is in flight."""

    async def open(self, ports: list[int]) -> None:
        for _ in range(SEATS):
            await self.connect(ports[0], "/socket.io/?EIO=4&transport=websocket")

    def receive(self, seat: Seat, text: bytes) -> None:
        if text.startswith(UPDATE):
            self._arrive(_update(text[len(EVENT) :])[2], moved=True)
        elif text.startswith(SYNC):
            if seat.number == 0:
                # Only now, or several seats could each make the match.
                for other in self.seats[1:]:
                    self._sync(other)
            self._arrive(_sync(text[len(EVENT) :])[2].state, moved=False)
        elif text == PING:
            seat.send(PONG)
        elif text.startswith(OPEN):
            seat.send(JOIN)
        elif text.startswith(JOIN):
            self._joined += 1
            if self._joined == SEATS:
                self._next_match()
        elif not text.startswith(MATCH_DATA):
            raise BenchError(f"boardgame.io sent {text[:200]!r}")

    def _arrive(self, state: State, moved: bool) -> None:
        # A refused move is broadcast too, with the state as it was.
        if state.id != (self._next_id if moved else 0):
            raise BenchError("boardgame.io refused a move")
        self._arrived += 1
        if self._arrived < SEATS:
            return
        self._arrived, self._next_id = 0, state.id + 1
        if moved:
            self.delivered()
        if state.ctx.gameover is None:
            self._state = state
        else:
            self.matches += 1
            self._next_match()
        self.proceed()

    def _next_match(self) -> None:
        self._match = f"{self._name}-{self.matches}"
        self._sync(self.seats[0])

    def _sync(self, seat: Seat) -> None:
        seat.send(EVENT + msgspec.json.encode(["sync", self._match, str(seat.number), None, SEATS]))

    def can_move(self) -> bool:
        return self._state is not None

    def send_move(self) -> None:
        assert self._state is not None
        state, self._state = self._state, None
        player = state.ctx.current_player
        if state.ctx.num_moves:
            move = {"type": "place", "args": [self.rng.randrange(9)], "playerID": player}
        else:
            move = {"type": "draw", "args": [self.rng.choice(("deck", "discard"))], "playerID": player}
        update = ["update", {"type": "MAKE_MOVE", "payload": move}, state.id, self._match, player]
        self.seats[int(player)].send(EVENT + msgspec.json.encode(update))
