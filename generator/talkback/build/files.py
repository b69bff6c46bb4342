"""Shares the linked parts out among the program's files.

On tape each part is a file. A disc's catalogue has no room for that, and a filing system is quick only
when it loads a whole file. So a disc has:

    TALKBAK  the main line, and after its end the title
    TALK-MC  the menus, the list, the ears, kernel/sweep.asm, the swap reader and the core
    TALK-2   setup and the editor
    TALK-6   the talk part
    PRINTCH  the utility, and after its end all the small parts, to be read singly

That reading is five times as slow. So a disc with entries to spare can have small parts as files too.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate

from talkback.build.parts import (
    CORE,
    EARS,
    EDITOR,
    LIST,
    MENUS,
    PARTS,
    PROGRESS,
    SETUP,
    STORY,
    SWAPS,
    TALK,
    Extent,
)
from talkback.media.bbc_file import BbcFile

MAIN_FILE, CORE_FILE, PRINT_FILE = "TALKBAK", "TALK-MC", "PRINTCH"
PART_FILES = {part: f"TALK-{number}" for number, part in enumerate(PARTS, 1)}
EDITOR_FILE, TALK_FILE = PART_FILES[SETUP], PART_FILES[TALK]
PROGRAM_FILES = ("!BOOT", MAIN_FILE, CORE_FILE, EDITOR_FILE, TALK_FILE, PRINT_FILE)
# For BASIC.
FILE_CONSTANTS = {"editor_file": EDITOR_FILE, "small_parts_file": PRINT_FILE}

_SWEEP_ROOM = 256  # For kernel/sweep.asm.
_SWEPT = (MENUS, LIST, EARS)  # It moves these.
_STORY_PARTS = (STORY, PROGRESS)  # These come first, so that the others keep their places without them.
_SMALL_PARTS = (*_STORY_PARTS, *(part for part in PARTS if part not in (SETUP, EDITOR, TALK, *_STORY_PARTS)))
_PARTS_ON_TAPE = PARTS[: PARTS.index("books")]  # Books need a disc, and so do the parts after them.
_BOOT_COMMANDS = b'*BASIC\rCHAIN "TALKBAK"\r'
_BASIC_LOAD, _BASIC_EXEC = 0xFFFF1900, 0xFFFF8023  # What SAVE writes. CHAIN ignores both.


def file_symbols(extents: Mapping[str, Extent], tape: bool) -> dict[str, int]:
    """What the kernel and the BASIC need to know of the files."""
    sweep_code = extents[SWAPS].start - _SWEEP_ROOM
    return {
        **{f"{part}_length": extents[part].size for part in (*_SWEPT, SETUP, TALK)},
        "editor_file_length": extents[SETUP].size + (0 if tape else extents[EDITOR].size),
        "sweep_code": sweep_code,
        "sweep_start": extents[CORE].start
        if tape
        else sweep_code - sum(extents[part].size for part in _SWEPT),
        "last_part_on_tape": len(_PARTS_ON_TAPE),
    }


def distances_from_end(extents: Mapping[str, Extent]) -> list[int]:
    """For each part, how far it starts from the end of PRINTCH, or 0 if it is in a file of its own.

    Counting from the end means that the core need not know how long the utility is.
    """
    backwards = _SMALL_PARTS[::-1]
    distances = dict(zip(backwards, accumulate(extents[part].size for part in backwards), strict=True))
    return [distances.get(part, 0) for part in PARTS]


def disc_files(
    main: bytes, printch: bytes, parts: Mapping[str, bytes], sweep: bytes, address: int
) -> tuple[BbcFile, ...]:
    """In the order of PROGRAM_FILES, which is the order of use. `address` is where the core's file lands."""
    with_core = b"".join(parts[part] for part in _SWEPT)
    with_core += sweep.ljust(_SWEEP_ROOM, b"\0") + parts[SWAPS] + parts[CORE]
    return (
        BbcFile("!BOOT", _BOOT_COMMANDS, locked=True),
        basic_file(MAIN_FILE, main),
        BbcFile(CORE_FILE, with_core, address, address, locked=True),
        BbcFile(EDITOR_FILE, parts[SETUP] + parts[EDITOR], locked=True),
        BbcFile(TALK_FILE, parts[TALK], locked=True),
        basic_file(PRINT_FILE, printch + b"".join(parts[part] for part in _SMALL_PARTS)),
    )


def tape_files(main: bytes, printch: bytes, parts: Mapping[str, bytes], address: int) -> tuple[BbcFile, ...]:
    """In the order in which they are loaded, with PRINTCH last. `address` is the core's."""
    in_order = sorted(_PARTS_ON_TAPE, key=lambda part: part != SWAPS)
    return (
        basic_file(MAIN_FILE, main),
        BbcFile(CORE_FILE, parts[CORE], address, address, locked=True),
        *part_files(parts, in_order),
        basic_file(PRINT_FILE, printch),
    )


def without_stories(files: Iterable[BbcFile], parts: Mapping[str, bytes]) -> list[BbcFile]:
    """For a disc that is too full to take a story anyway."""
    player = b"".join(parts[part] for part in _STORY_PARTS)
    return [replace(file, data=file.data.replace(player, b"")) for file in files]


def part_files(parts: Mapping[str, bytes], wanted: Iterable[str]) -> list[BbcFile]:
    """With no load address, so that a tape records them with the gaps that BGET needs."""
    return [BbcFile(PART_FILES[part], parts[part], locked=True) for part in wanted]


def basic_file(name: str, data: bytes) -> BbcFile:
    return BbcFile(name, data, _BASIC_LOAD, _BASIC_EXEC, locked=True)
