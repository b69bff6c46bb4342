"""Finds addresses at which the kernel and the BASIC agree, and links Talkback's main line and parts there.

Each holds the other's addresses and sizes, and a number's length in BASIC depends on its value. So both are
made again until nothing moves.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from pathlib import Path

from talkback.basic import Linker, Program, SourceMap, compile_program
from talkback.basic.tokens import is_resident
from talkback.build import files, overlays, parts, relocation
from talkback.build.budget import DFS_BUFFERS, SPARE_PAGE, SWAP_ROOM, working_room
from talkback.build.care_tables import CARE_TEXT
from talkback.build.kernel import SWEEP, TITLE, Kernel, build_kernel
from talkback.build.messages import check_messages, column_symbols, pack_messages
from talkback.build.parts import CORE, LIST, LOWER_PARTS, PROGRESS, STORY, SWAPS, TALK, UPPER_PARTS, Extent
from talkback.build.rejoining import with_start_moved_up
from talkback.build.tail_calls import without_tail_calls
from talkback.host.errors import TalkbackError

_MAX_TRIES = 8
_FEW_BYTES = 10
_LEAST_ROOM = 400  # For each character. With less, the program does not start.
_ONE_LETTER_NAMES = 54
_REAL_SIZE = 8  # On the heap, with such a name.
_MADE_FIRST = ("floor%", "keys$", "name$")
_STAND_IN_STAMP = 0x7A5E7A5E  # Any stamp is as long as this in BASIC.


@dataclass(frozen=True)
class Sizes:
    basic: Mapping[str, int]  # By part. The core's includes the dictionary.
    code: Mapping[str, int]
    workspace: int
    main: int
    first_variables: (
        int  # The pooled addresses, floor% and the short strings, which are made before the rest.
    )
    variables: int
    stack: int
    columns: tuple[int, ...] = ()  # Of the dictionary.
    most_pooled: int = 24  # As many as fit in one page with the other first variables.
    idle_variables: int = 0

    def extents(self, memory_top: int, tape: bool) -> dict[str, Extent]:
        found, start, end = dict[str, Extent](), 0, memory_top - self.workspace
        for part in LOWER_PARTS:
            found[part] = Extent(start, self.basic[part], self.code[part])
            start += found[part].size
        for part in (CORE, SWAPS, *UPPER_PARTS):
            extent = Extent(0, self.basic[part], self.code[part])
            found[part] = replace(extent, start=end - extent.size)
            if part != SWAPS or tape:  # A tape is too slow to fetch it again, and has the room to keep it.
                end -= extent.size
        progress, story = (Extent(0, self.basic[part], self.code[part]) for part in (PROGRESS, STORY))
        found[STORY], found[PROGRESS] = replace(story, start=end - story.size), replace(progress, start=end)
        return found

    @property
    def total(self) -> int:
        heap = self.first_variables + self.variables
        return self.main + heap + sum(self.basic.values()) + sum(self.code.values())

    def at_least(self, other: "Sizes") -> "Sizes":
        basic = {part: max(size, other.basic[part]) for part, size in self.basic.items()}
        code = {part: max(size, other.code[part]) for part, size in self.code.items()}
        return replace(
            self,
            basic=basic,
            code=code,
            main=max(self.main, other.main),
            first_variables=max(self.first_variables, other.first_variables),
            variables=max(self.variables, other.variables),
        )


@dataclass(frozen=True)
class Linked:
    main: bytes  # With the title after its end.
    parts: dict[str, bytes]
    sweep: bytes
    source_maps: dict[str, SourceMap]  # By part, with offsets from the start of its header.
    main_map: SourceMap
    extents: dict[str, Extent]
    sizes: Sizes
    given: dict[str, int]  # The constants that the BASIC was given, with the labels as assembled.
    constants: dict[str, int | str]  # Those, and its own.


@dataclass(frozen=True)
class _Body:
    basic: bytes
    code: bytes
    addresses: bytes
    overlay: overlays.Overlay
    offset: int  # Of the overlay, in the part's file.


def link_talkback(source_dir: Path, symbols: Mapping[str, int], crunch: bool, helpline: str) -> Linked:
    source = source_dir / "kernel" / "kernel.asm"
    # Only a Second Processor can hold the parts uncrunched.
    readable_main, crunch = not crunch, crunch or not symbols["tube"]
    every = dict.fromkeys((CORE, *parts.PARTS), 0x400)
    sizes, tried = (
        Sizes(every, every, 0x400, main=0x400, first_variables=0xF0, variables=0x100, stack=400),
        [],
    )
    if crunch and not (symbols["tube"] or symbols["tape"]):  # Only there do idle pages hold the heap.
        sizes = replace(sizes, idle_variables=_ONE_LETTER_NAMES)
    code_addresses = None
    for _ in range(_MAX_TRIES):
        extents = sizes.extents(symbols["memory_top"], bool(symbols["tape"]))
        symbols = {**symbols, **column_symbols(sizes.columns)}
        symbols |= files.file_symbols(extents, bool(symbols["tape"]))
        symbols |= _rooms(sizes, extents, bool(symbols["tube"]), symbols["sweep_start"])
        kernel = build_kernel(source, symbols, extents, helpline, relocation.BASE)
        if code_addresses is None:
            moved = build_kernel(source, symbols, extents, helpline, relocation.OTHER_BASE)
            code_addresses = {
                part: relocation.addresses_in(kernel.code[part], moved.code[part]) for part in LOWER_PARTS
            }
        offsets = lower_labels(kernel.symbols)
        given = {name: value for name, value in kernel.symbols.items() if name not in offsets}
        linker = Linker(
            pack_messages,
            relocation.label_macros(offsets),
            parts.overlay_of,
            parts.worth_of,
            sizes.most_pooled,
            readable_main,
            with_start_moved_up,
        )
        program = compile_program(
            source_dir / "talkback.bas", given | CARE_TEXT | files.FILE_CONSTANTS, crunch, linker=linker
        )
        pieces = overlays.cut(program)
        check_messages(program)
        bodies = _bodies(kernel, code_addresses, pieces, extents)
        needed = _within_idle_pages(_measure(kernel, bodies, pieces, program), sizes.idle_variables)
        # A few idle bytes save another round. If two sizes lead to each other, the larger is safe.
        if needed.at_least(sizes) == sizes and (sizes.total - needed.total <= _FEW_BYTES or needed in tried):
            return _linked(bodies, kernel, pieces, program, sizes, kernel.symbols)
        tried.append(sizes)
        sizes = needed.at_least(sizes) if needed in tried else needed
        tried.append(needed)
    raise TalkbackError("talkback.bas: its size keeps changing with its addresses.")


def lower_labels(labels: Mapping[str, int]) -> dict[str, int]:
    """The offset from the floor of each label in the lower parts. `labels` are as assembled."""
    return relocation.offsets_of_labels(labels, range(labels["menus_code"], labels["list_end"]))


def _rooms(sizes: Sizes, extents: Mapping[str, Extent], tube: bool, sweep_start: int) -> dict[str, int]:
    lower_size = extents[LIST].start + extents[LIST].size
    # The fullest characters leave no room for the list.
    largest = max(extents[LIST].start, extents[CORE].start - extents[TALK].start)
    working = working_room(tube, sizes.variables, sizes.stack)
    pool_limit, main_room = extents[CORE].start - largest, sizes.main + SWAP_ROOM
    program_room = main_room + sizes.first_variables + working
    return {
        "kernel_stamp": _STAND_IN_STAMP,
        "idle_variables": sizes.idle_variables,
        "lower_size": lower_size,
        "pool_limit": pool_limit,
        "highest_page": min(pool_limit - (2 - tube) * _LEAST_ROOM - program_room, sweep_start - main_room),
        "lowest_part": extents[UPPER_PARTS[-1]].start,
        "first_variables_fit": int(sizes.first_variables <= SPARE_PAGE),
        "working_room_fits": int(working <= DFS_BUFFERS),
        "stack_size": sizes.stack,
        "first_room": sizes.first_variables,
        "main_room": main_room,
        "working_room": working,
        "program_room": program_room,
    }


def _bodies(
    kernel: Kernel,
    code_addresses: Mapping[str, list[int]],
    pieces: overlays.Pieces,
    extents: Mapping[str, Extent],
) -> dict[str, _Body]:
    chains = (
        (CORE, *LOWER_PARTS),
        (CORE, SWAPS),
        (CORE, *UPPER_PARTS),
        (CORE, TALK, STORY),
        (CORE, PROGRESS),
    )
    above = {part: before for chain in chains for before, part in pairwise(chain)}
    bodies: dict[str, _Body] = {}
    for part in (CORE, *parts.PARTS):
        before, code = pieces.dictionary if part == CORE else b"", kernel.code[part]
        offset, addresses = parts.HEADER_SIZE + len(before), b""
        next_lists = overlays.NO_LISTS if part == CORE else bodies[above[part]].overlay.lists
        overlay = overlays.link(
            without_tail_calls(pieces.texts[part]), extents[part].start + offset, next_lists
        )
        if part in LOWER_PARTS:
            code = relocation.from_zero(code, code_addresses[part])
            in_code = [offset + extents[part].basic + at for at in code_addresses[part]]
            addresses = relocation.address_list([*_moving_addresses(overlay, extents[CORE].start), *in_code])
        bodies[part] = _Body(before + overlay.data, code, addresses, overlay, offset)
    return bodies


def _moving_addresses(overlay: overlays.Overlay, core_start: int) -> list[int]:
    """The places in a lower part's lists that lead neither into the core nor to nothing."""
    data = bytes(parts.AT_ROUTINES) + overlay.lists + overlay.data
    places = [parts.AT_ROUTINES, parts.AT_ROUTINES + 2, *(parts.HEADER_SIZE + at for at in overlay.addresses)]
    return [at for at in places if 0 < int.from_bytes(data[at : at + 2], "little") < core_start]


def _measure(kernel: Kernel, bodies: Mapping[str, _Body], pieces: overlays.Pieces, program: Program) -> Sizes:
    rooms = [program.constants.get(name) for name in ("first_strings_room", "string_room", "stack_room")]
    first_strings, strings, stack = (room if isinstance(room, int) else -1 for room in rooms)
    if min(first_strings, strings, stack) < 0:
        raise TalkbackError("talkback.bas must give #const string_room, first_strings_room and stack_room.")
    names = program.source_map.variables
    first = [short for name, short in names.items() if name.startswith("`") or name in _MADE_FIRST]
    first_size = sum(map(_entry_size, first))
    pooled_size = sum(_entry_size(short) for name, short in names.items() if name.startswith("`"))
    unpooled_size = first_size - pooled_size + first_strings
    most_pooled = max(0, (SPARE_PAGE - unpooled_size) // _REAL_SIZE)
    return Sizes(
        {part: len(body.basic) for part, body in bodies.items()},
        {part: len(body.code + body.addresses) for part, body in bodies.items()},
        kernel.workspace_size,
        len(pieces.main),
        unpooled_size + min(pooled_size, most_pooled * _REAL_SIZE),
        pieces.heap_size - first_size + strings - first_strings + kernel.symbols.get("movable_room", 0),
        stack,
        tuple(map(len, program.dictionary)),
        most_pooled,
    )


def _within_idle_pages(sizes: Sizes, idle_variables: int) -> Sizes:
    """Has the cruncher make fewer reals, if those that it made overflow the pages."""
    fewer = min(idle_variables, max(0, ceil((sizes.variables + sizes.stack - DFS_BUFFERS) / _REAL_SIZE)))
    return replace(
        sizes, idle_variables=idle_variables - fewer, variables=sizes.variables - fewer * _REAL_SIZE
    )


def _entry_size(name: str) -> int:
    """On BASIC's heap: a link, the name less its first letter, a 0, and the value."""
    return 0 if is_resident(name) else 2 + len(name) + (4 if name.endswith(("%", "$")) else 5)


def _linked(
    bodies: Mapping[str, _Body],
    kernel: Kernel,
    pieces: overlays.Pieces,
    program: Program,
    sizes: Sizes,
    given: dict[str, int],
) -> Linked:
    extents = sizes.extents(given["memory_top"], bool(given["tape"]))
    contents = {
        part: body.basic.ljust(extents[part].basic, b"\0")
        + body.code
        + body.addresses.rjust(extents[part].code - len(body.code), b"\0")
        for part, body in bodies.items()
    }
    stamp = zlib.crc32(pieces.main + b"".join(contents.values())) & 0x3FFFFFFF | 0x40000000
    stand_in, real = (f"&{each:X}".encode() for each in (_STAND_IN_STAMP, stamp))
    sealed = {
        part: parts.sealed(stamp, bodies[part].overlay.lists, data.replace(stand_in, real))
        for part, data in contents.items()
    }
    sealed[CORE] += kernel.once
    source_maps = {
        part: overlays.source_map_of(pieces.texts[part], body.overlay, body.offset, program.source_map)
        for part, body in bodies.items()
    }
    main = pieces.main.replace(stand_in, real) + stamp.to_bytes(4, "little") + kernel.code[TITLE]
    stamped = {"kernel_stamp": stamp}
    constants = program.constants | given | stamped
    return Linked(
        main,
        sealed,
        kernel.code[SWEEP],
        source_maps,
        pieces.main_map,
        extents,
        sizes,
        given | stamped,
        constants,
    )
