"""The checks that keep all text in the catalogues refuse what they should."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib

from gamenight.games.krazywordz import data
from gamenight.paper.translating import LOCALES as PRINTED
from tests.browser.languages import LANGUAGES

ROOT = Path(__file__).parents[2]
MACROS = 'import { msg, plural, t } from "@lingui/core/macro";\n'
BYPASSING = [
    "const a = () => <p>hello</p>;",
    'const b = () => <p>{"hello"}</p>;',
    'const c = (on) => <p>{on ? "yes" : t`no`}</p>;',
    'const d = () => <button aria-label="close" />;',
    'const e = () => toast("That went wrong.");',
    "const f = (count) => `${count} points`;",
    'const g = (one) => t`Take ${one ? "A card" : ""}`;',
    "const h = t`Fixed when the page loads`;",
]
FAIR = [
    'const i = () => <p class="big red">{t`Hello`}</p>;',
    "const j = msg`Read later`;",
    "const k = () => <b translate={false}>ZORP</b>;",
]


def faults_from(tool, folder, *arguments):
    call = f'cd "{folder}" && node "{ROOT}/web/tools/{tool}" {" ".join(arguments)}'
    command = [sys.executable, ROOT / "tools/build_hook.py", "exec", "--no", "--call", call]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    return done.stderr


def test_the_app_the_kits_and_the_words_come_in_the_same_languages():
    assert set(LANGUAGES) == set(data.LANGUAGES) == {"en", *(file.stem for file in PRINTED.glob("*.po"))}


def test_text_that_bypasses_the_catalogues_is_found(tmp_path):
    (tmp_path / "planted.tsx").write_text("\n".join(BYPASSING + FAIR))
    lines = re.findall(r"planted.tsx:(\d+):", faults_from("check-text.js", tmp_path, "."))
    assert {int(line) for line in lines} == set(range(1, len(BYPASSING) + 1))


def test_a_missing_unused_or_broken_message_is_found(tmp_path):
    shutil.copy(ROOT / "web/lingui.config.js", tmp_path)
    shutil.copy(ROOT / "web/package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "web/node_modules")
    (tmp_path / "src").mkdir()
    used = "(name) => [t`Fine`, t`Missing`, t`Empty`, t`Hello ${name}`, t`Bye ${name}`];"
    (tmp_path / "src/planted.ts").write_text(MACROS + used)
    texts = {"Fine": "Gut", "Empty": "", "Hello {name}": "Hallo", "Bye {name}": "{name", "Unused": "Alt"}
    catalogue = polib.POFile()
    catalogue.extend(polib.POEntry(msgid=english, msgstr=text) for english, text in texts.items())
    for language in ("en", "de"):
        (tmp_path / "locales" / language).mkdir(parents=True)
        catalogue.save(tmp_path / "locales" / language / "app.po")
    found = re.findall(r"de/app.po: “(.+?)” (\w+ \w+(?: \w+)?)", faults_from("check-catalogues.js", tmp_path))
    assert dict(found) == {
        "Missing": "is missing",
        "Empty": "is not translated",
        "Hello {name}": "must have",
        "Bye {name}": "cannot be read",
        "Unused": "is not used",
    }
