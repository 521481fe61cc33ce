"""The items that people have brought to a table for one game, and those that it has used."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import chain

from gamenight.engine.hosting import House


@dataclass
class Supplies:
    slips: dict[int, list[str]] = field(default_factory=dict)
    """By the id of the member who slipped them in."""
    sealed: dict[int, list[str]] = field(default_factory=dict)
    """The slips that came with a seat that somebody else handed over. They are played, but not shown."""
    lists: dict[str, list[str]] = field(default_factory=dict)
    used_up: list[str] = field(default_factory=list)
    had_own: bool = False
    """Whether players' own items have come up in the current match."""

    def slip(self, member: int, items: list[str]) -> None:
        if not items:
            self.sealed.pop(member, None)
        self.slips[member] = list(dict.fromkeys([*self.sealed.get(member, ()), *items]))

    def shown_to(self, member: int) -> list[str]:
        slips, sealed = self.slips.get(member, []), self.sealed.get(member)
        return [slip for slip in slips if slip not in sealed] if sealed else slips

    def hand_over(self, old: int, new: int, *, seal: bool) -> None:
        slips, sealed = self.slips.pop(old, []), self.sealed.pop(old, [])
        self.slips[new], self.sealed[new] = slips, list(slips) if seal else sealed

    def stock(self, name: str, items: list[str]) -> None:
        self.lists[name] = items
        if not items:
            del self.lists[name]

    def use_up(self, items: Iterable[str]) -> None:
        used = list(items)
        self.used_up += used
        for member, slips in self.slips.items():
            self.slips[member] = [slip for slip in slips if slip not in used]
            self.had_own |= self.slips[member] != slips
        for member, sealed in self.sealed.items():
            self.sealed[member] = [slip for slip in sealed if slip not in used]

    def any_own(self) -> bool:
        return self.had_own or bool(self.lists) or any(self.slips.values())

    def house(self, rules: object, allowed_slips: Container[str] | None) -> House:
        """With None, every slip is allowed."""
        slips = [s for s in chain(*self.slips.values()) if allowed_slips is None or s in allowed_slips]
        return House(rules, slips, [*chain(*self.lists.values())], self.used_up)
