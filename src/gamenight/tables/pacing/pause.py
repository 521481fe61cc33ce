"""The beats that a table lingers on after an entry, such as the cards of a reveal."""

from collections.abc import Iterable, Sequence

from gamenight.engine.hosting import Beat


class Pause:
    def __init__(self, seq: int, beats: Sequence[Beat]) -> None:
        self.seq = seq
        self._beats = beats
        self.step = 0
        self.ready: set[int] = set()
        self.held = False

    @property
    def beat(self) -> Beat | None:
        return self._beats[self.step] if self.step < len(self._beats) else None

    @property
    def key(self) -> str:
        """Names this beat, so that a late or doubled tap cannot skip the next one."""
        return f"{self.seq}.{self.step}{'.held' if self.held else ''}"

    def ends_with(self, name: str) -> bool:
        return bool(self._beats) and self._beats[-1].name == name

    def mark_ready(self, seat: int, key: str) -> None:
        if (beat := self.beat) and key == self.key:
            if seat == beat.lead or self.held:
                self.move_on()
            elif beat.lead is None:
                self.ready.add(seat)

    def hold(self, key: str) -> None:
        if (beat := self.beat) and key == self.key and beat.lead is not None:
            self.held = True

    def move_on(self) -> None:
        self.step += 1
        self.ready, self.held = set(), False

    def restart(self) -> None:
        self.step = 0

    def skip_to_last(self) -> None:
        self.step = max(0, len(self._beats) - 1)

    def skip_all(self) -> None:
        self.step = len(self._beats)

    def position(self) -> tuple[int, int, tuple[int, ...]] | None:
        return (self.seq, self.step, tuple(sorted(self.ready))) if self._beats else None

    def merge(self, seq: int, step: int, ready: Iterable[int], *, held: bool) -> None:
        """Take in another server's position. A pause only ever goes forward, so the order does not matter."""
        if seq == self.seq and step > self.step:
            self.step, self.ready, self.held = step, set(ready), held
        elif seq == self.seq and step == self.step:
            self.ready.update(ready)
            self.held |= held
