"""The word lists and packs, as files in a folder for each language, and their reader."""

from importlib.resources import files
from importlib.resources.abc import Traversable

_ROOT = files(__package__)

LANGUAGES = tuple(
    sorted(
        (folder.name for folder in _ROOT.iterdir() if (folder / "language.toml").is_file()),
        key=lambda code: (code != "en", code),
    )
)
"""The codes of the folders that describe a language, English first."""


def data_file(name: str, language: str = "en") -> Traversable:
    if language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Choose from {', '.join(LANGUAGES)}.")
    return _ROOT / language / name


def lines(name: str, language: str = "en", *, optional: bool = False) -> list[str]:
    """A data file's lines, without blank ones and comments."""
    file = data_file(name, language)
    text = "" if optional and not file.is_file() else file.read_text(encoding="utf-8-sig")
    return [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]


def cue_lines(
    name: str, language: str = "en", *, optional: bool = False
) -> list[tuple[str, tuple[str, ...]]]:
    """The lines of a file in the form `subject | cue cue -ending`. The cues are optional."""
    parts = (line.partition("|") for line in lines(name, language, optional=optional))
    return [(subject.strip(), tuple(cues.lower().split())) for subject, _, cues in parts]
