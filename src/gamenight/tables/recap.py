"""The end of a round, for somebody who was away. It runs in a worker, and holds only what was public."""

from typing import Any

import msgspec

from gamenight.engine.game import CHANCE, Actor
from gamenight.games import find_game
from gamenight.match import HostedMatch

_WORTH_READING = 3
"""A beat of fewer seconds only leads up to the next."""


class Scene(msgspec.Struct):
    """One of the round's pauses, named as in a live table's `pause`."""

    name: str
    step: int
    lead: int | None
    waiting_on: list[Actor]
    view: dict[str, Any]


class Recap(msgspec.Struct):
    round: int
    """From 1."""
    scenes: list[Scene]


def recap(record: dict[str, Any], number: int, blanked: frozenset[str]) -> Recap:
    hosting = find_game(record["game"]).hosting
    match = HostedMatch(record["game"], record["players"], record["options"])
    by_entry: list[list[Scene]] = []
    for entry in record["log"]:
        scored, motion = match.rounds_scored, entry["type"] in hosting.by_motion
        if scored == number and entry["by"] == CHANCE:
            break
        match.apply(entry)
        if scored < number - 1:
            continue
        if motion:
            # A vote changes what the latest entry came to.
            del by_entry[-1:]
        if by_entry or not motion:
            view = match.view(None)
            by_entry.append(
                [
                    Scene(beat.name, step, beat.lead, match.waiting_on(), hosting.blank(view, blanked))
                    for step, beat in enumerate(hosting.beats(view))
                    if beat.seconds >= _WORTH_READING
                ]
            )
    return Recap(number, [scene for scenes in by_entry for scene in scenes])
