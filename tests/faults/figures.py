"""What a run came to, in numbers."""

import itertools
import statistics


def counts(outcome):
    tables, kills = outcome.tables, outcome.kills
    return {
        "kills": len(kills),
        "kills that left a request unanswered": sum(kill.unanswered > 0 for kill in kills),
        "requests left unanswered": sum(kill.unanswered for kill in kills),
        "clients cut off": sum(len(kill.returns) for kill in kills),
        "KnukNFutz games finished": sum(table.game == "knuknfutz" for table in tables),
        "Krazy Wordz games finished": sum(table.game == "krazywordz" for table in tables),
        "moves acknowledged": sum(len(table.acknowledged_moves()) for table in tables),
        "acks given again": sum(len(request.answers) - 1 for table in tables for request in table.requests),
        "moves by bots": sum(
            entry["by"] not in ("chance", *range(table.people))
            for table in tables
            for entry in table.record["log"]
        ),
        "moves by timers": sum(len(table.unacknowledged_entries()) for table in tables),
        "views checked": sum(
            bool(view) and seq >= table.start
            for table in tables
            for heard in table.heard.values()
            for seq, view in heard
        ),
    }


def delays(outcome):
    """In seconds. Tables with a timer are apart, since they may be waiting for a sleeper."""
    back, moved = [], {False: [], True: []}
    for kill in outcome.kills:
        back += [when - kill.at for _, _, when in kill.returns]
        # Only a change beyond the state that a client came back to is surely from after the kill.
        for table, seq, _ in {table.code: (table, *rest) for table, *rest in reversed(kill.returns)}.values():
            if seq + 1 < len(table.first_seen):
                moved[bool(table.timer)].append(table.first_seen[seq + 1] - kill.at)
    return {
        "from a kill to a cut-off client's next state": back,
        "from a kill to its table's next change": moved[False],
        "the same, at tables with a timer": moved[True],
        "a game's longest wait for a change, with no timer": [
            max(later - earlier for earlier, later in itertools.pairwise(table.first_seen))
            for table in outcome.tables
            if not table.timer
        ],
    }


def spread(seconds):
    if not seconds:
        return "none"
    most = sorted(seconds)[len(seconds) * 99 // 100]
    median = statistics.median(seconds)
    return f"median {median:.2f} s, 99% {most:.2f} s, longest {max(seconds):.2f} s, of {len(seconds)}"
