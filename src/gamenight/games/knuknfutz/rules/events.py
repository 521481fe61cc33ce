"""What the whole table saw happen. Events go into every view, so they never hold a secret."""

from collections import deque
from typing import Literal, NotRequired, TypedDict

from gamenight.games.knuknfutz.rules.cards import Card
from gamenight.games.knuknfutz.rules.entries import Source

RECENT_EVENTS = 10
_KEPT_EVENTS = 40

EventType = Literal[
    "deal",
    "reshuffle",
    "draw",
    "place",
    "call",
    "clear",
    "keep",
    "steal",
    "no_steal",
    "lose_turn",
    "peek",
    "switch",
    "out",
]


class Event(TypedDict):
    type: EventType
    seat: int
    n: NotRequired[int]
    """Counts up through the match, so that a screen can tell which events it has shown."""
    source: NotRequired[Source]
    card: NotRequired[Card]
    """The card that was drawn in the open, placed, stolen or cleared."""
    gave: NotRequired[Card]
    """The card that left the player's grid."""
    slot: NotRequired[int]
    other_slot: NotRequired[int]
    victim: NotRequired[int]
    column: NotRequired[int]
    called: NotRequired[bool]


class Events:
    """A match's latest events. Its round holds this and not the match, so that the two make no cycle."""

    def __init__(self) -> None:
        self.recent: deque[Event] = deque(maxlen=RECENT_EVENTS)
        self._news: deque[Event] = deque(maxlen=_KEPT_EVENTS)
        self.told = 0

    def tell(self, event: Event) -> None:
        event["n"] = self.told = self.told + 1
        self.recent.append(event)
        if event["type"] not in ("draw", "keep", "call", "reshuffle"):
            self._news.append(event)

    def since_last_turn(self, seat: int) -> list[Event]:
        """What the others have done in this round since the seat, which is now on turn, last played."""
        since: list[Event] = []
        for event in reversed(self._news):
            if event["type"] == "deal" or (event["seat"] == seat and since):
                break
            if event["seat"] != seat:
                since.append(event.copy())
        return since[::-1]
