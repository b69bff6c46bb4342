"""The parts of the BBC program, and the header that each starts with.

A routine belongs to the part that its top-level folder is named after, or else to the core. The core is
always in memory. The others are brought in by PROCneed, and big characters can push them out.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from talkback.build.part_checksum import part_checksum
from talkback.character.formats import layout

CORE, MENUS, SETUP, EDITOR, LIST = "core", "menus", "setup", "editor", "list"
SWAPS, TALK, EARS = "swaps", "talk", "ears"
# These lie below the characters, in this order upwards. Each may call those before it.
LOWER_PARTS = (MENUS, SETUP, EDITOR, LIST)
# Each of these lies just below the one before, the first below the core, and may call those before it.
UPPER_PARTS = (TALK, EARS, "marks", "books")
# The swap reader is needed only at a start. It lies just below the core too, and on disc talk then covers it.
# The story player lies below the upper parts. What readies and saves a story's progress lies just above it,
# over books and marks, which are fetched afterwards. So its BASIC, and the player's, cannot call theirs.
STORY, PROGRESS = "story", "progress"
PARTS = (*LOWER_PARTS, SWAPS, *UPPER_PARTS, STORY, PROGRESS)
_CALLS_AFTER_NEED = {(MENUS, SETUP), (MENUS, EDITOR), (EDITOR, LIST)}

_WORTHS, _LEAST_WORTH = {CORE: 10, MENUS: 7, SETUP: 7, EDITOR: 7, TALK: 6, "marks": 4}, 1

# The build's stamp comes first. The checksum and the length stand where a character's do.
AT_ROUTINES = layout.AT_LENGTH + 4  # The first PROC and the first FN, as BASIC keeps them.
HEADER_SIZE = AT_ROUTINES + 4


@dataclass(frozen=True)
class Extent:
    """A part is its header, its BASIC and then its 6502 code."""

    start: int  # A lower part's counts from the floor, which depends on PAGE.
    basic: int
    code: int

    @property
    def size(self) -> int:
        return HEADER_SIZE + self.basic + self.code

    @property
    def code_start(self) -> int:
        return self.start + HEADER_SIZE + self.basic


def part_of(file: str) -> str:
    """`file` is a BASIC source, from the top of the sources."""
    folder = PurePosixPath(file).parts[0]
    return folder if folder in PARTS else CORE


def overlay_of(file: str) -> str | None:
    """The lists of routines lead through the lower parts or through the upper ones, never both."""
    part = part_of(file)
    return None if part == CORE else "lower" if part in LOWER_PARTS else "upper"


def worth_of(file: str) -> int:
    """What saving a byte of this source is worth, in tenths: most where a promise of capacity counts it."""
    return _WORTHS.get(part_of(file), _LEAST_WORTH)


def part_starts(symbols: Mapping[str, int], floor: int) -> dict[str, int]:
    """The address of each part."""
    return {
        part: symbols[f"{'kernel' if part == CORE else part}_start"] + (floor if part in LOWER_PARTS else 0)
        for part in (CORE, *PARTS)
    }


def may_use(user: str, owner: str) -> bool:
    """Whether one part may name another's 6502 code. The upper parts go by the character's switches."""
    if user in (*UPPER_PARTS, STORY, PROGRESS):
        return owner in (CORE, *UPPER_PARTS, STORY, PROGRESS)
    if user == SWAPS:
        return owner in (CORE, SWAPS)
    return owner in (CORE, *LOWER_PARTS) and (CORE, *PARTS).index(owner) <= (CORE, *PARTS).index(user)


def may_call(caller: str, callee: str) -> bool:
    """BASIC may also call a part that it has just brought in with PROCneed."""
    return may_use(caller, callee) or caller == CORE or (caller, callee) in _CALLS_AFTER_NEED


def sealed(stamp: int, lists: bytes, body: bytes) -> bytes:
    """A part's file."""
    checked = (HEADER_SIZE + len(body)).to_bytes(4, "little") + lists + body
    return stamp.to_bytes(4, "little") + bytes(1) + part_checksum(bytes(layout.AT_LENGTH) + checked) + checked
