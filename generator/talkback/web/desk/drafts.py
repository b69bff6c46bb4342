"""A character as the page holds it: the text of a TOML file."""

import base64
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypedDict

from talkback.character.check.report import builds_that_hold, check_file
from talkback.character.formats.toml_file import read_character_text
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character

_LONGEST_FILE_NAME = 60


class Draft(TypedDict):
    file: str
    text: str


def as_file(name: str, data: bytes) -> Path:
    path = Path(re.sub(r"[/\\\0]|^\.*$", "_", name[-_LONGEST_FILE_NAME:]))
    path.write_bytes(data)
    return path


def path_of(draft: Draft) -> Path:
    return as_file(draft["file"], draft["text"].encode(errors="replace"))


def character_in(draft: Draft) -> Character:
    return read_toml(path_of(draft), warn=lambda _: None)


def check(draft: Draft) -> dict[str, Any]:
    report = check_file(path_of(draft))
    return {
        "findings": [asdict(finding) for finding in report.findings],
        "fits": builds_that_hold(report.character) if report.character else [],
    }


def read_file(name: str, data: str) -> str:
    """The text of a file, however it was saved. Mistakes in it are left for the Workshop to show."""
    return read_character_text(as_file(name, base64.b64decode(data)))


def for_friend(draft: Draft) -> Draft:
    """Without its memories or its writer's notes."""
    return draft | {"text": to_toml(replace(character_in(draft), memories=()))}
