"""The word lists and packs, as plain text files, and their reader."""

from importlib.resources import files


def lines(name: str, language: str = "en") -> list[str]:
    """A data file's lines, without blank ones and comments."""
    text = (files(__package__) / language / name).read_text(encoding="utf-8-sig")
    return [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]


def cue_lines(name: str, language: str = "en") -> list[tuple[str, tuple[str, ...]]]:
    """The lines of a file in the form `subject | cue cue -ending`. The cues are optional."""
    parts = (line.partition("|") for line in lines(name, language))
    return [(subject.strip(), tuple(cues.lower().split())) for subject, _, cues in parts]
