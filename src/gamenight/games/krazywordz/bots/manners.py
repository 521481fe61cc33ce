"""What a bot may play, or suggest to a child."""

from gamenight.games.krazywordz.bots.habits import habits
from gamenight.games.krazywordz.bots.respelling import is_sayable
from gamenight.games.krazywordz.referee.decency import is_decent
from gamenight.games.krazywordz.referee.verdict import check_word


def is_fit_to_play(letters: str, topic: str, language: str) -> bool:
    """Whether lower-case letters can be said, are decent, and pass the referee."""
    return (
        is_sayable(letters, language)
        and not habits(language).saying.suggestive.search(letters.replace(" ", ""))
        and is_decent(letters, language)
        and check_word(letters, topic, language).allowed
    )
