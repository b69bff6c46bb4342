"""Finds addresses at which the kernel and the BASIC agree, and links Talkback's main line and parts there.

Each holds the other's addresses and sizes, and a number's length in BASIC depends on its value. So both are
made again until nothing moves.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from talkback.basic import SourceMap, compile_program
from talkback.build import overlays, parts
from talkback.build.budget import DFS_BUFFERS, DFS_BUFFERS_SIZE, DFS_PAGE, SWAP_ROOM
from talkback.build.care_tables import CARE_TEXT
from talkback.build.kernel import Kernel, build_kernel
from talkback.build.messages import check_messages
from talkback.build.parts import CORE, EDITOR, UPPER_PARTS, Extent
from talkback.host.errors import TalkbackError

_MAX_TRIES = 8
_STAND_IN_STAMP = 0x7A5E7A5E  # Any stamp is as long as this in BASIC.


@dataclass(frozen=True)
class Sizes:
    basic: Mapping[str, int]  # By part. The core's includes the dictionary.
    code: Mapping[str, int]
    workspace: int
    main: int
    variables: int
    stack: int

    def extents(self, memory_top: int) -> dict[str, Extent]:
        found, end = {EDITOR: Extent(0, self.basic[EDITOR], 0)}, memory_top - self.workspace
        for part in (CORE, *UPPER_PARTS):
            extent = Extent(0, self.basic[part], self.code[part])
            end -= extent.size
            found[part] = replace(extent, start=end)
        return found

    def at_least(self, other: "Sizes") -> "Sizes":
        basic = {part: max(size, other.basic[part]) for part, size in self.basic.items()}
        return replace(self, basic=basic, main=max(self.main, other.main))


@dataclass(frozen=True)
class Linked:
    main: bytes
    files: dict[str, bytes]  # By part.
    source_maps: dict[str, SourceMap]  # By part, with offsets from the start of its file.
    main_map: SourceMap
    extents: dict[str, Extent]
    sizes: Sizes
    given: dict[str, int]  # The constants that the BASIC was given.
    constants: dict[str, int | str]  # Those, and its own.


def link_talkback(source_dir: Path, symbols: Mapping[str, int], crunch: bool, helpline: str) -> Linked:
    every = dict.fromkeys((CORE, *parts.PARTS), 0x800)
    sizes, tried = Sizes(every, every, workspace=0x400, main=0x400, variables=0x200, stack=0x200), []
    for _ in range(_MAX_TRIES):
        extents = sizes.extents(symbols["memory_top"])
        kernel = build_kernel(source_dir / "kernel" / "kernel.asm", symbols, extents, helpline)
        given = kernel.symbols | _rooms(sizes, extents, bool(symbols["tube"]))
        program = compile_program(source_dir / "talkback.bas", given | CARE_TEXT, crunch)
        pieces = overlays.cut(program, crunch)
        check_messages(program, pieces.dictionary)
        needed = _measure(kernel, pieces, program.constants)
        # If two sizes lead to each other, the larger is safe.
        if needed == sizes or (needed in tried and needed.at_least(sizes) == sizes):
            return _linked(kernel, pieces, program.source_map, sizes, given, program.constants)
        tried.append(sizes)
        sizes = needed.at_least(sizes) if needed in tried else needed
        tried.append(needed)
    raise TalkbackError("talkback.bas: its size keeps changing with its addresses.")


def _rooms(sizes: Sizes, extents: Mapping[str, Extent], tube: bool) -> dict[str, int]:
    working_room = sizes.variables + sizes.stack
    largest = max(extents[EDITOR].size, extents[UPPER_PARTS[0]].size)
    return {
        "kernel_stamp": _STAND_IN_STAMP,
        "kernel_size": extents[CORE].size,
        "editor_size": extents[EDITOR].size,
        "pool_limit": extents[CORE].start - largest,
        "lowest_part": extents[UPPER_PARTS[-1]].start,
        "lowest_at_start": extents[parts.LOADED_AT_START[-1]].start,
        "variables_room": sizes.variables,
        "variables_fit_dfs": int(not tube and sizes.variables <= DFS_BUFFERS_SIZE),
        "dfs_page": DFS_PAGE,
        "dfs_buffers": DFS_BUFFERS,
        "main_room": sizes.main + SWAP_ROOM,
        "working_room": working_room,
        "program_room": sizes.main + SWAP_ROOM + working_room,
    }


def _measure(kernel: Kernel, pieces: overlays.Pieces, constants: Mapping[str, int | str]) -> Sizes:
    string_room, stack_room = constants.get("string_room"), constants.get("stack_room")
    if not (isinstance(string_room, int) and isinstance(stack_room, int)):
        raise TalkbackError("talkback.bas must give numbers for #const string_room and #const stack_room.")
    basic = {
        part: len(overlays.link(texts, 0, overlays.NO_LISTS).data) for part, texts in pieces.texts.items()
    }
    basic[CORE] += len(pieces.dictionary)
    code = {part: len(data) for part, data in kernel.code.items()}
    return Sizes(
        basic, code, kernel.workspace_size, len(pieces.main), pieces.heap_size + string_room, stack_room
    )


def _linked(
    kernel: Kernel,
    pieces: overlays.Pieces,
    whole: SourceMap,
    sizes: Sizes,
    given: dict[str, int],
    constants: dict[str, int | str],
) -> Linked:
    extents = sizes.extents(kernel.symbols["memory_top"])
    above = {EDITOR: CORE} | dict(zip(UPPER_PARTS, (CORE, *UPPER_PARTS), strict=False))
    lists, bodies, source_maps = dict[str, bytes](), dict[str, bytes](), dict[str, SourceMap]()
    for part in (CORE, *parts.PARTS):
        before = pieces.dictionary if part == CORE else b""
        offset = parts.HEADER_SIZE + len(before)
        next_lists = overlays.NO_LISTS if part == CORE else lists[above[part]]
        overlay = overlays.link(pieces.texts[part], extents[part].start + offset, next_lists)
        lists[part] = overlay.lists
        bodies[part] = (before + overlay.data).ljust(extents[part].basic, b"\0") + kernel.code[part]
        source_maps[part] = overlays.source_map_of(pieces.texts[part], overlay, offset, whole)

    stamp = zlib.crc32(pieces.main + b"".join(bodies.values())) & 0x3FFFFFFF | 0x40000000
    stand_in, real = (f"&{each:X}".encode() for each in (_STAND_IN_STAMP, stamp))
    files = {
        part: parts.sealed(stamp, part != EDITOR, lists[part], body.replace(stand_in, real))
        for part, body in bodies.items()
    }
    stamped = {"kernel_stamp": stamp}
    main = pieces.main.replace(stand_in, real)
    return Linked(
        main, files, source_maps, pieces.main_map, extents, sizes, given | stamped, constants | stamped
    )
