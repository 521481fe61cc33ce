"""Writes the JSON Schemas for the web app's types: one for the protocol, and one for each game."""

import json
from pathlib import Path
from typing import Any

import msgspec

from gamenight.games import GAMES
from gamenight.server.api.host_page import HostRequest, HostStatus
from gamenight.server.api.openapi import describe

OUTPUT = Path(__file__).resolve().parents[1] / "web/src/generated"


def keep_open(schema: dict[str, Any]) -> dict[str, Any]:
    """The generator is told that objects have no extra fields, which must not empty the free-form ones."""
    free_form = schema.get("type") == "object" and "properties" not in schema
    return {"additionalProperties": True, **schema} if free_form else schema


def main() -> None:
    OUTPUT.mkdir(exist_ok=True)
    _, private = msgspec.json.schema_components(
        [HostRequest, HostStatus], ref_template="#/components/schemas/{name}"
    )
    schemas = json.loads(json.dumps(describe()["components"]["schemas"] | private), object_hook=keep_open)
    for game in ["", *GAMES]:
        own = {
            key.rpartition(".")[2]: value for key, value in schemas.items() if key.rpartition(".")[0] == game
        }
        text = json.dumps({"type": "object", "$defs": own})
        prefix = f"#/components/schemas/{game}." if game else "#/components/schemas/"
        (OUTPUT / f"{game or 'protocol'}.json").write_text(text.replace(prefix, "#/$defs/"))


if __name__ == "__main__":
    main()
