"""Brings the catalogues of what is printed in line with the code. The tests check that they are."""

import ast
from collections.abc import Iterator
from pathlib import Path

import polib

from gamenight.paper.translating import LOCALES

SOURCE = Path(__file__).resolve().parents[1] / "src/gamenight"


def _templates(path: Path) -> Iterator[list[str]]:
    calls = [
        node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call)
    ]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if ast.unparse(call.func).removesuffix(".plural").rpartition(".")[2] in ("say", "_say"):
            yield [ast.literal_eval(argument) for argument in call.args]


def used() -> polib.POFile:
    """Every message in the code, untranslated."""
    template = polib.POFile()
    for path in sorted(SOURCE.rglob("*.py")):
        for one, *other in _templates(path):
            if not template.find(one):
                entry = polib.POEntry(msgid=one, occurrences=[(path.relative_to(SOURCE).as_posix(), "")])
                if other:
                    entry.msgid_plural, entry.msgstr_plural = other[0], {0: "", 1: ""}
                template.append(entry)
    return template


def main() -> None:
    for path in LOCALES.glob("*.po"):
        catalogue = polib.pofile(str(path), wrapwidth=0)
        catalogue.merge(used())
        catalogue[:] = [entry for entry in catalogue if not entry.obsolete]
        catalogue.save()


if __name__ == "__main__":
    main()
