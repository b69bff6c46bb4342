"""Puts compiled programs and data files on a disc, with the map that leads back to their source."""

import json
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from talkback.basic.booting import BOOT, settle_boot
from talkback.basic.entries import Entry
from talkback.basic.long_names import long_name_warnings
from talkback.basic.source_map import SourceMap
from talkback.host.errors import TalkbackError
from talkback.media.disc import add_files, boot_option_of, make_disc, read_disc, read_image, relabel


@dataclass(frozen=True)
class Label:
    """What is None is left as it is on an old disc, and chosen to suit on a new one."""

    title: str | None = None
    boot: str | None = None
    tracks: int | None = None


class Disc(NamedTuple):
    image: bytes
    source_map: bytes
    replaced: list[str]
    warnings: list[str]
    loses_work: bool  # Whether it drops anything that compile did not put there.


def program_disc(entries: Sequence[Entry], path: Path, label: Label, adding: bool) -> Disc:
    """A disc to write at `path`. With `adding`, it keeps all else that the one there holds."""
    _refuse_clashes(entries)
    old_map = _read_map(path)
    old = read_image(path) if path.exists() else None
    is_as_compiled = old is None or old_map.get("disc_crc32") == zlib.crc32(old)
    if adding:
        if old is None:
            raise TalkbackError(f"there is no disc {path} to add to. Leave out --add to make it")
        image, source = old, str(path)
    else:
        tracks, title = label.tracks or 80, re.sub("[^A-Z0-9-]", "", path.stem.upper())[:12]
        image, source, old_map = make_disc([], title, tracks), f"the {tracks}-track disc", {}
    there = {file.name.upper(): file for file in read_disc(image, source)}
    kept_option = boot_option_of(image, source) if adding else None
    files, option, warnings = settle_boot(entries, label.boot, there.get(BOOT), kept_option)
    replaced = [there.pop(name) for file in files if (name := file.name.upper()) in there]
    image = relabel(add_files(image, files, replace=True, source=source), label.title, option, source)
    warnings += long_name_warnings(entries, [*there.values()])

    crcs = _section(old_map, "files")
    is_foreign = any(crcs.get(file.name.upper()) != zlib.crc32(file.data) for file in replaced)
    programs = {entry.file.name: entry.program for entry in entries if entry.program}
    gone = {file.name for file in replaced}

    def updated(key: str, news: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in _section(old_map, key).items() if name not in gone} | news

    contents = old_map | {
        "disc_crc32": zlib.crc32(image) if is_as_compiled or not adding else None,
        "files": updated("files", {file.name.upper(): zlib.crc32(file.data) for file in files}),
        "texts": updated("texts", {name: [len(p.data), zlib.crc32(p.data)] for name, p in programs.items()}),
        "programs": updated("programs", {name: p.source_map.to_json() for name, p in programs.items()}),
    }
    loses_work = not is_as_compiled and (is_foreign or not adding)
    return Disc(image, json.dumps(contents, indent=1).encode(), sorted(gone), warnings, loses_work)


def map_path(disc: Path) -> Path:
    return disc.with_suffix(".map.json")


def source_of_line(disc: Path, memory: bytes, line: int) -> str | None:
    """Where a line came from, if `memory`, from PAGE on, holds one of the programs compiled on to `disc`."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        contents = _read_map(disc)
        for name, (length, crc) in contents["texts"].items():
            if zlib.crc32(memory[:length]) == crc:
                return str(SourceMap.from_json(contents["programs"][name]).lines[line])
    return None


def _refuse_clashes(entries: Sequence[Entry]) -> None:
    named: dict[str, Entry] = {}
    for entry in entries:
        if (first := named.setdefault(entry.file.name.upper(), entry)) is not entry:
            raise TalkbackError(f"{first.path} and {entry.path} would both be {entry.file.name}. Rename one")


def _read_map(disc: Path) -> dict[str, Any]:
    """One that is missing or damaged vouches for nothing."""
    with suppress(OSError, ValueError):
        if isinstance(contents := json.loads(map_path(disc).read_bytes()), dict):
            return contents
    return {}


def _section(contents: dict[str, Any], key: str) -> dict[str, Any]:
    return section if isinstance(section := contents.get(key), dict) else {}
