"""What a host has let by, blanked and kept out."""

from gamenight.common.names import readings
from gamenight.tables.state.member import Member


class Moderation:
    __slots__ = ("_browsers", "_names", "approved_slips", "blanked", "kept_out", "seq", "watch_code")

    def __init__(self) -> None:
        self.seq = 0
        """The latest change that may have altered what the host is shown of the guests."""
        self.approved_slips: frozenset[str] = frozenset()
        self.blanked: dict[int, frozenset[str]] = {}
        """By match."""
        self.watch_code: str | None = None
        self.readmit()

    def keep_out(self, member: Member) -> None:
        self.kept_out += 1
        self._names |= readings(member.name)
        self._browsers |= {member.browser} if member.browser else set()

    def readmit(self) -> None:
        self.kept_out: int = 0
        self._names: frozenset[str] = frozenset()
        self._browsers: frozenset[str] = frozenset()

    def keeps_out(self, name: str, browser: str | None) -> bool:
        return browser in self._browsers or not self._names.isdisjoint(readings(name))

    def blank(self, match: int, word: str) -> None:
        self.blanked[match] = self.blanked.get(match, frozenset()) | {word}
