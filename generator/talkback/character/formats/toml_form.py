"""A character as a TOML file on the host."""

import warnings
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import tomlkit

from talkback.character.findings import CharacterFileError
from talkback.character.formats.layout import SWITCHES
from talkback.character.formats.toml_file import TomlFile
from talkback.character.formats.toml_reader import TomlReader
from talkback.character.model import Character


def read_toml(path: Path | str, warn: Callable[[str], object] = warnings.warn) -> Character:
    """Read a file. `warn` is told of each word that lost an accent."""
    return _character_in(TomlFile.read(Path(path)), warn)


def from_toml(text: str, source: str = "<text>", warn: Callable[[str], object] = warnings.warn) -> Character:
    return _character_in(TomlFile(text, source), warn)


def to_toml(character: Character) -> str:
    """One pair a line, as people write them."""
    lines = [f"name = {_string(character.name)}"]
    lines += [f"{key} = {_string(text)}" for key in ("about", "partner") if (text := getattr(character, key))]
    lines += [f"{switch} = true" for switch in SWITCHES if getattr(character, switch)]
    lines += ["starters = [", *(f"  {_string(starter)}," for starter in character.starters), "]"]
    lines += [
        "pairs = [",
        *(f"  [{_string(p.keyword)}, {_string(p.response)}]," for p in character.pairs),
        "]",
    ]
    for owner, memories in groupby(character.memories, lambda memory: memory.owner):
        lines += [
            "",
            f"[memories.{tomlkit.key(owner).as_string()}]" if owner else "[memories]",
            *(f"{memory.name} = {_string(memory.words)}" for memory in memories),
        ]
    return "\n".join(lines) + "\n"


def _string(text: str) -> str:
    return tomlkit.string(text).as_string()


def _character_in(file: TomlFile, warn: Callable[[str], object]) -> Character:
    reader = TomlReader(file)
    if not reader.character:
        if file.doubt:
            warn(f"{file.source}: {file.doubt}")
        raise CharacterFileError(*(finding for finding in reader.findings if finding.severity == "error"))
    for finding in reader.findings:
        warn(str(finding))
    return reader.character
