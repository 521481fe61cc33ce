"""The errors that the rules raise."""

from gamenight.engine.phrases import Mistake, Phrase, as_phrase


class IllegalMove(Mistake):
    """An entry is malformed, or the rules do not allow it now. The match is unchanged.

    When `replay` raises it, `entry` is the index of the entry at fault in the record's log.
    """

    def __init__(self, message: str | Phrase, entry: int | None = None) -> None:
        super().__init__(as_phrase(message))
        self.entry = entry
