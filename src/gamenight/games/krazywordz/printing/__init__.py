"""Krazy Wordz on paper. The drawing is loaded only when it is needed."""

from gamenight.engine.printing import KIT, Document, Printing, Printout, PrintSettings
from gamenight.games.krazywordz.printing.options import FLAGS, DictionaryOptions, KitOptions, read_flags


def _kit(options: KitOptions, settings: PrintSettings) -> Printout:
    from gamenight.games.krazywordz.printing.kit import lay_out

    return lay_out(options, settings)


def _dictionary(options: DictionaryOptions, settings: PrintSettings) -> Printout:
    from gamenight.games.krazywordz.printing.dictionary import lay_out

    return lay_out(options, settings)


PRINTING = Printing(
    {KIT: Document(KitOptions, _kit), "dictionary": Document(DictionaryOptions, _dictionary)},
    FLAGS,
    read_flags,
)
