"""What a game offers on paper."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

import msgspec

from gamenight.engine.parsing import parse
from gamenight.engine.phrases import Mistake

KIT = "kit"


class Unprintable(Mistake):
    """Some of the user's text has characters that cannot be drawn. The message names them."""


class PrintSettings(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    paper: Literal["a4", "letter"] = "a4"
    ink_saving: bool = False
    unprintable: Literal["refuse", "mark", "skip"] = "refuse"
    """For text that cannot be drawn: refuse, print a mark for each such character, or leave the item out."""
    language: str = "en"
    """Of all that is printed, and of the plan's contents and notes."""


class Printout(Protocol):
    """A document that is laid out, but not yet drawn."""

    contents: Sequence[str]
    notes: Sequence[str]
    """What the user should know, such as each thing that was marked or left out."""

    @property
    def page_count(self) -> int: ...

    def pdf(self) -> bytes: ...


class Document(NamedTuple):
    options_shape: type[msgspec.Struct]
    lay_out: Callable[[Any, PrintSettings], Printout]
    """Takes the options. Raises ValueError for a user's mistake."""

    def prepare(self, options: object, settings: PrintSettings) -> Printout:
        return self.lay_out(parse(options, self.options_shape), settings)


class Flag(NamedTuple):
    """An option of `gamenight print` that belongs to one game."""

    name: str
    kind: Any
    help: str
    metavar: str | None = None


@dataclass(frozen=True)
class Printing:
    documents: Mapping[str, Document]
    """By name. The print-and-play kit is `KIT`."""
    flags: Sequence[Flag] = ()
    read_flags: Callable[..., tuple[dict[str, Any], Sequence[str]]] = lambda: ({}, ())
    """Takes the flags that were given, and returns the kit's options and any warnings."""

    @property
    def shapes(self) -> Sequence[Any]:
        """For the API's description and the browser's types."""
        return [document.options_shape for document in self.documents.values()]
