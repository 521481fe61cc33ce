"""The lint rules that hold the web app's layers refuse what they should."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FORMS = {
    "value": 'export * from "{}";',
    "type": 'import type {{ Thing }} from "{}";\nexport type Other = Thing;',
    "dynamic": 'export const load = () => import("{}");',
}
FORBIDDEN = [
    ("browser", "../net/api"),
    ("net", "../ui/Button"),
    ("ui", "../table/context"),
    ("table", "../games"),
    ("table", "../generated/knuknfutz"),
    ("crowd", "../games"),
    ("pad", "../pages/pad/games"),
    ("print", "../pad/game"),
    ("games", "../pages/home/HomePage"),
    ("games/krazywordz", ".."),
    ("games/krazywordz", "../knuknfutz"),
    ("games/krazywordz", "../../games/knuknfutz/view"),
    ("games/krazywordz/pad", "../../knuknfutz/cards/faces"),
    ("games/krazywordz/pad", "../../../pages/pad/games"),
    ("pages/home", "../table/Lobby"),
    ("pages/home", "../../games/knuknfutz"),
    ("pages/table/room", "../../home/HomePage"),
    ("pages/table/room", "../../../games/knuknfutz"),
    ("pages/shared", "../../App"),
    (".", "./games/knuknfutz"),
]


def test_an_import_upward_sideways_or_in_a_circle_is_refused(tmp_path):
    planted = {("ui/storing.ts", "noRestrictedGlobals"): "localStorage.clear();"}
    for form, text in FORMS.items():
        planted[f"ui/{form}-a.ts", "noImportCycles"] = text.format(f"./{form}-b")
        planted[f"ui/{form}-b.ts", "noImportCycles"] = text.format(f"./{form}-a")
        for number, (folder, target) in enumerate(FORBIDDEN):
            planted[Path(folder, f"{form}-{number}.ts").as_posix(), "noRestrictedImports"] = text.format(
                target
            )
    for (name, _), text in planted.items():
        (tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "src" / name).write_text(text)
    for name in ("biome.json", "layers.json", "package.json"):
        shutil.copy(ROOT / "web" / name, tmp_path)

    lint = [
        "biome",
        "lint",
        "--reporter=github",
        "--max-diagnostics=none",
        "--config-path",
        tmp_path,
        tmp_path,
    ]
    command = [sys.executable, ROOT / "tools/build_hook.py", "exec", "--no", "--", *lint]
    printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    found = re.findall(r"::error title=lint/\w+/(\w+),file=[^,]*?src/([^,]+)", printed)
    assert {(name, rule) for rule, name in found} == set(planted)
