"""Checks that no source names a routine or table of the kernel that may not be in memory when it runs."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from talkback.basic import SourceError
from talkback.build.parts import CORE, PARTS, may_use, part_of

_INCLUDE = re.compile(r'^\s*\.include "([^"]+)"', re.MULTILINE)
_LABEL = re.compile(r"^([a-z]\w*):", re.MULTILINE)
_NOT_CODE = {".asm": re.compile(r'"[^"]*"|;.*'), ".bas": re.compile(r'"[^"]*"|\bREM\b.*')}
_NAME = re.compile(r"(?<![\w.])[a-z]\w*\b(?![%$])")


def check_reach(source_dir: Path, basic_files: set[str]) -> None:
    """The core can count on no part, and the lower and the upper parts not on each other."""
    kernel = source_dir / "kernel"
    files = {part: list(_with_includes(kernel / f"{part}.asm")) for part in (CORE, *PARTS)}
    owners = {
        label: part
        for part in PARTS
        for path in files[part]
        for label in _LABEL.findall(path.read_text("utf-8"))
    }
    for file in sorted(basic_files):
        files[part_of(file)].append(source_dir / file)
    for part, paths in files.items():
        absent = {label: owner for label, owner in owners.items() if not may_use(part, owner)}
        for path in paths:
            _check_file(path, path.relative_to(source_dir).as_posix(), absent)


def _with_includes(path: Path) -> Iterator[Path]:
    yield path
    for name in _INCLUDE.findall(path.read_text("utf-8")):
        yield from _with_includes(path.parent / name)


def _check_file(path: Path, shown: str, owners: Mapping[str, str]) -> None:
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        for name in _NAME.findall(_NOT_CODE[path.suffix].sub("", line)):
            if name in owners:
                raise SourceError(
                    f"{shown}:{number}: {name} is in the {owners[name]} part, which may not be in memory"
                )
