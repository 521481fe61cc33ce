"""Holds what a table's clients were told against its final record."""

from collections import Counter, defaultdict

from gamenight.match import HostedMatch
from tests.faults.history import fingerprint

# Event loops round their timers.
_ROUNDING = 0.02


def faults(history):
    """Everything that is wrong, in words."""
    checks = (_answers, _moves, _order, _views, _entries_without_ack)
    return [f"{history.game} {history.code}: {fault}" for check in checks for fault in check(history)]


def _answers(history):
    too_late = ("stale_prompt", "not_your_turn") if history.timer else ()
    for request in history.requests:
        first, *later = request.answers
        if any(answer != first for answer in later):
            yield f"the same id got different answers: {request}"
        if first["type"] != "ack" and first["code"] not in too_late:
            yield f"a good request was refused: {request}"


def _moves(history):
    entries = dict(enumerate(history.record["log"], history.start + 1))
    for request in history.acknowledged_moves():
        if entries.get(request.seq) != request.frame["move"]:
            yield f"an acknowledged move is not in its place, which has {entries.get(request.seq)}: {request}"
    for seq, count in Counter(request.seq for request in history.requests).items():
        if seq and count > 1:
            yield f"{count} requests were acknowledged as seq {seq}"


def _order(history):
    for seat, heard in history.heard.items():
        highest = 0
        for seq, view in heard:
            # An ack that is given again is rightly old.
            if view and seq < highest:
                yield f"seq went back from {highest} to {seq} for seat {seat}"
            highest = max(highest, seq)
        if highest != history.start + len(history.record["log"]):
            yield f"seat {seat} ended at seq {highest}, which is not the end of the record"


def _views(history):
    shown = defaultdict(set)
    for seat, heard in history.heard.items():
        for seq, view in heard:
            if view:
                shown[seq].add((seat, view))
    for seq, match in _replay(history):
        for seat, view in shown[seq]:
            if view != fingerprint(match.view(seat)):
                yield f"seat {seat} was shown a view at seq {seq} that the record does not give"
    if match.waiting_on():
        yield "the record is unfinished"
    if len(history.record["players"]) != history.people + history.bots:
        yield f"the wrong players are seated: {history.record['players']}"


def _entries_without_ack(history):
    """A timer explains one only if its time can have run out. A slow machine just makes that likelier."""
    suspects, turn_began = history.unacknowledged_entries(), {}
    for seq, match in _replay(history):
        turns = {seat: match.decision(seat).turn for seat in match.waiting_on() if seat != "chance"}
        for seat, turn in turns.items():
            turn_began.setdefault((seat, turn), seq)
        if entry := suspects.get(seq + 1):
            began = turn_began.get((entry["by"], turns.get(entry["by"])))
            if not (
                history.timer and began and _longest(history, began, seq + 1) > history.timer - _ROUNDING
            ):
                yield f"neither its seat nor a timer played seq {seq + 1}: {entry}"


def _longest(history, earlier, later):
    """The most time that can have passed between two changes."""
    not_before = max(
        (request.first_sent for request in history.requests if request.seq and request.seq <= earlier),
        default=history.first_seen[0],
    )
    return history.first_seen[min(later, len(history.first_seen) - 1)] - not_before


def _replay(history):
    record = history.record
    match = HostedMatch(record["game"], record["players"], record["options"])
    yield history.start, match
    for seq, entry in enumerate(record["log"], history.start + 1):
        match.apply(entry)
        yield seq, match
