"""Making records, and following a replay as an outside program would."""

import copy
from random import Random

from gamenight import Match
from tests.engine.hidden import KITS

SHORT = {"krazywordz": {"rounds": 1}, "knuknfutz": {"rounds": 1, "turn_limit": 2}}


def played(game, options, names=("Ada", "Bo", "Cy"), seed=1):
    match, rng = Match(game, list(names), options), Random(seed)
    while waiting_on := match.waiting_on():
        actor = rng.choice(waiting_on)
        match.apply(match.chance(rng) if actor == "chance" else KITS[game].move(match, actor, rng))
    return match.record()


def views_of(page):
    """Each step's view, by the three operations of RFC 6902 that a replay uses."""
    root = {"": None}
    for step in page["steps"]:
        for operation in copy.deepcopy(step["patch"]):
            parent, (*way, last) = root, operation["path"].split("/")
            for key in way:
                parent = parent[int(key) if isinstance(parent, list) else key]
            if operation["op"] == "add":
                assert last == "-"
                parent.append(operation["value"])
            elif operation["op"] == "remove":
                del parent[int(last)]
            else:
                parent[int(last) if isinstance(parent, list) else last] = operation["value"]
        yield copy.deepcopy(root[""])
