"""Looks in the machine's memory for a character that quitting would lose."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from talkback.build import build_program
from talkback.emulator.machine import Machine
from talkback.host.errors import TalkbackError


def unsaved_warning(machine: Machine, map_folders: Iterable[Path]) -> str | None:
    """What to tell a player who is leaving, if anything. The folders may hold the build's .map.json."""
    has_game = b"TALKBAK" in machine.read_disc()
    for symbols in _known_builds(map_folders, machine.model.tube, or_build=has_game):
        with suppress(KeyError, TypeError, TalkbackError):
            # Only the build that is running has its stamp there, so only then is `status` what it seems.
            if int.from_bytes(machine.peek(symbols["kernel_start"], 4), "little") == symbols["kernel_stamp"]:
                statuses = zip("AB", machine.peek(symbols["status"], 2), strict=True)
                places = [place for place, status in statuses if status == symbols["changed"]]
                who = f"Character {places[0]} has" if len(places) == 1 else "Characters A and B have"
                return f"{who} unsaved changes." if places else None
    return "There may be unsaved changes." if has_game else None


def _known_builds(map_folders: Iterable[Path], tube: bool, or_build: bool) -> Iterator[Mapping[str, Any]]:
    for folder in map_folders:
        for path in sorted(folder.glob("talkback*.map.json")):
            with suppress(OSError, ValueError, KeyError, TypeError):
                yield json.loads(path.read_bytes())["symbols"]
    # The standard build runs on a Second Processor too.
    for build in (["tube"] * tube + ["standard"]) * or_build:
        with suppress(TalkbackError):
            yield build_program(build).symbols
