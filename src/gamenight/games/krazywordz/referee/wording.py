"""The referee's objections as whole sentences. A spaced word is one that offends only without its spaces."""

from gamenight.engine.phrases import Phrase, phrase
from gamenight.games.krazywordz.referee.imitation import Imitation


def real_word(word: str) -> Phrase:
    if " " in word:
        return phrase("Without its spaces, {word} is a real word or name.", word=word)
    return phrase("{word} is a real word or name.", word=word)


def imitation(word: str, found: Imitation) -> Phrase:
    return (_spaced if " " in word else _whole)(word, *found)


def _whole(word: str, how: str, part: str, other: str) -> Phrase:
    match how:
        case "copy":
            return phrase("{word} is in your topic.", word=word)
        case "sound":
            return phrase('{word} sounds like "{part}" in your topic.', word=word, part=part)
        case "inside":
            return phrase('{word} is built on "{part}" in your topic.', word=word, part=part)
        case "short":
            return phrase('{word} is short for "{part}" in your topic.', word=word, part=part)
        case "initials":
            return phrase('{word} gives the initials of "{part}" in your topic.', word=word, part=part)
        case "synonym" if not other:
            return phrase('{word} is another word for "{part}" in your topic.', word=word, part=part)
        case "synonym":
            return phrase(
                '{word} sounds like "{other}", another word for "{part}" in your topic.',
                word=word,
                other=other,
                part=part,
            )
    if not other:
        return phrase("{word} is a translation of a word in your topic.", word=word)
    return phrase(
        '{word} is too close to "{other}", a translation of a word in your topic.', word=word, other=other
    )


def _spaced(word: str, how: str, part: str, other: str) -> Phrase:
    match how:
        case "copy":
            return phrase("Without its spaces, {word} is in your topic.", word=word)
        case "sound":
            return phrase(
                'Without its spaces, {word} sounds like "{part}" in your topic.', word=word, part=part
            )
        case "inside":
            return phrase(
                'Without its spaces, {word} is built on "{part}" in your topic.', word=word, part=part
            )
        case "short":
            return phrase(
                'Without its spaces, {word} is short for "{part}" in your topic.', word=word, part=part
            )
        case "initials":
            return phrase(
                'Without its spaces, {word} gives the initials of "{part}" in your topic.',
                word=word,
                part=part,
            )
        case "synonym" if not other:
            return phrase(
                'Without its spaces, {word} is another word for "{part}" in your topic.', word=word, part=part
            )
        case "synonym":
            return phrase(
                'Without its spaces, {word} sounds like "{other}", another word for "{part}" in your topic.',
                word=word,
                other=other,
                part=part,
            )
    if not other:
        return phrase("Without its spaces, {word} is a translation of a word in your topic.", word=word)
    return phrase(
        'Without its spaces, {word} is too close to "{other}", a translation of a word in your topic.',
        word=word,
        other=other,
    )
