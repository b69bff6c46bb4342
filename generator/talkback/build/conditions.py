"""Gives the kernel's source `.if name`, `.if not name`, `.else` and `.endif`, which Ophis lacks."""

import re
from collections.abc import Mapping
from pathlib import Path

from talkback.host.errors import TalkbackError

_DIRECTIVE = re.compile(r"\.(?:if (?P<negated>not )?(?P<name>\w+)|(?P<word>else|endif))\s*(;.*)?")


def copy_chosen(source_dir: Path, to: Path, symbols: Mapping[str, int]) -> None:
    """Copies every .asm file. Lines that are left out become blank, so errors keep their line numbers."""
    for path in source_dir.rglob("*.asm"):
        copy = to / path.relative_to(source_dir)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(_chosen(path, symbols), "utf-8")


def _chosen(path: Path, symbols: Mapping[str, int]) -> str:
    lines, wanted = list[str](), list[bool]()
    for number, line in enumerate(path.read_text("utf-8", "replace").splitlines(), 1):
        found = _DIRECTIVE.fullmatch(line)
        lines.append("" if found or not all(wanted) else line)
        if not found:
            continue
        if found["name"] in symbols:
            wanted.append(bool(symbols[found["name"]]) != bool(found["negated"]))
        elif found["name"] or not wanted:
            raise TalkbackError(f"{path.name}:{number}: {line} has no constant, or no .if, to go with it")
        elif found["word"] == "else":
            wanted[-1] = not wanted[-1]
        else:
            wanted.pop()
    if wanted:
        raise TalkbackError(f"{path.name}: an .if has no .endif")
    return "\n".join(lines) + "\n"
