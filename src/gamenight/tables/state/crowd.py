"""The people at a table beyond its seats. Nothing that one of them does looks at all the others."""

from gamenight.common.names import readings
from gamenight.tables.state.member import Member


class Crowd:
    __slots__ = ("_by_name", "_by_token", "people", "size")

    def __init__(self) -> None:
        self.people: dict[int, Member] = {}
        """By id. Whoever has waited longest is first."""
        self.size = 0
        """The characters of the changes that only the crowd made."""
        self._by_token: dict[str | None, Member] = {}
        self._by_name: dict[str, Member] = {}

    def __contains__(self, member: Member | None) -> bool:
        return member is not None and member.id in self.people

    def __len__(self) -> int:
        return len(self.people)

    def add(self, member: Member) -> None:
        self.people[member.id] = self._by_token[member.token_hash] = member
        self._by_name |= dict.fromkeys(readings(member.name), member)

    def remove(self, member: Member) -> None:
        del self.people[member.id], self._by_token[member.token_hash]
        for reading in readings(member.name):
            self._by_name.pop(reading, None)

    def change_token(self, member: Member, token_hash: str) -> None:
        self._by_token[token_hash] = self._by_token.pop(member.token_hash)

    def holder_of(self, token_hash: str) -> Member | None:
        return self._by_token.get(token_hash)

    def named(self, name: str) -> Member | None:
        return next(filter(None, map(self._by_name.get, readings(name))), None)
