"""What the clients at one table sent and were told. Times are on the test's monotonic clock."""

import hashlib
from dataclasses import dataclass, field

import msgspec


def fingerprint(view):
    """A long run sees too many views to keep them whole."""
    return hashlib.blake2b(msgspec.json.encode(view, order="sorted"), digest_size=8).digest()


@dataclass
class Request:
    seat: int
    frame: dict
    first_sent: float
    answers: list[dict] = field(default_factory=list)
    """One for each time that it was sent and answered, except for "send it again"."""

    @property
    def seq(self):
        return next((answer["seq"] for answer in self.answers if answer["type"] == "ack"), None)


@dataclass
class History:
    game: str
    people: int
    """They have the first seats, and the bots have the rest."""
    bots: int
    timer: int | None
    code: str | None = None
    requests: list[Request] = field(default_factory=list)
    heard: dict[int, list[tuple[int, bytes | None]]] = field(default_factory=dict)
    """By seat and in order: each state's `seq` and view's fingerprint, and each ack's `seq` and None."""
    first_seen: list[float] = field(default_factory=list)
    """By `seq`, when any client first heard of that change or a later one."""
    record: dict | None = None

    @property
    def start(self):
        """The `seq` of the start: one change made the table, and one filled each seat."""
        return self.people + self.bots + 2

    def hear(self, seat, frame, now):
        view = fingerprint(frame["view"]) if frame["type"] == "state" else None
        self.heard.setdefault(seat, []).append((frame["seq"], view))
        self.first_seen += [now] * (frame["seq"] + 1 - len(self.first_seen))

    def acknowledged_moves(self):
        return [request for request in self.requests if request.frame["type"] == "move" and request.seq]

    def unacknowledged_entries(self):
        """By `seq`, what was played for people's seats without an ack. Only a timer may do that."""
        acknowledged = {request.seq for request in self.acknowledged_moves()}
        return {
            seq: entry
            for seq, entry in enumerate(self.record["log"], self.start + 1)
            if entry["by"] in range(self.people) and seq not in acknowledged
        }
