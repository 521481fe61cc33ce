"""Players' own topics at a live table: reading them, and the model that the bots need for them."""

from gamenight.engine.hosting import OwnItems, Reading
from gamenight.games.krazywordz.bots.model_loader import WORD_MODEL, model_suits
from gamenight.games.krazywordz.data import LANGUAGES
from gamenight.games.krazywordz.topics import lists
from gamenight.games.krazywordz.topics.packs import PACKS, translations


def _read(data: bytes, filename: str, column: str | None) -> Reading:
    try:
        return Reading(*lists.read_list(data, filename, column))
    except lists.AmbiguousColumn as doubt:
        return Reading(warnings=[doubt.reason], columns=doubt.labels)


OWN_TOPICS = OwnItems(
    PACKS, lists.clean_topic, _read, lists.write_csv, WORD_MODEL, LANGUAGES, translations, model_suits
)
