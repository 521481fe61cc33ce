"""When the server stops for a full garbage collection."""

import pytest

from gamenight.server import process


class Interpreter:
    """Stands in for gc, sys and time. A full sweep takes it a second."""

    def __init__(self):
        self.now, self.blocks, self.full_sweeps = 0, 1000, 0

    def isenabled(self):
        return False

    def collect(self, generation=2):
        if generation == 2:
            self.full_sweeps += 1
            self.now += 1

    def getallocatedblocks(self):
        return self.blocks

    def monotonic(self):
        return self.now


@pytest.mark.parametrize(
    ("growth", "minutes", "due"),
    [(1.4, 80, False), (0.9, 90, True), (2.9, 8, False), (1.5, 9, True), (3, 0, True)],
)
def test_a_slow_sweep_is_repeated_sooner_the_more_memory_has_grown(monkeypatch, growth, minutes, due):
    interpreter = Interpreter()
    for module in ("gc", "sys", "time"):
        monkeypatch.setattr(process, module, interpreter)
    sweeper = process.Sweeper()
    for _ in range(30):
        sweeper.tick()
    assert interpreter.full_sweeps == 1

    interpreter.blocks *= growth
    interpreter.now += minutes * 60
    for _ in range(30):
        sweeper.tick()
    assert interpreter.full_sweeps == 1 + due
