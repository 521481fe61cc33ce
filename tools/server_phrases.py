"""Writes the templates of the server's phrases where Lingui collects the app's messages."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from gamenight.engine.phrases import message_id

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src/gamenight"
OUTPUT = ROOT / "web/src/generated/phrases.js"


def templates(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Call(ast.Name("phrase"), [ast.Constant(str(template))]):
                yield message_id(template)
            case ast.Call(ast.Name("plural"), [ast.Constant(str(one)), ast.Constant(str(other))]):
                yield message_id(one, other)
            case ast.Call(ast.Name("phrase" | "plural")):
                sys.exit(f"{path}:{node.lineno}: a phrase's template must be a literal string.")


def main() -> None:
    calls = [
        f"i18n._({{ id: {json.dumps(template)}, comment: '{path.relative_to(SOURCE).as_posix()}' }});\n"
        for path in sorted(SOURCE.rglob("*.py"))
        for template in templates(path)
    ]
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text("".join(calls), encoding="utf-8")


if __name__ == "__main__":
    main()
