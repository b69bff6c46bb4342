"""Where a build's memory goes, and whether each promise of capacity is kept. docs/memory.md has the map."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from talkback.build.parts import (
    CORE,
    EARS,
    EDITOR,
    LOWER_PARTS,
    MENUS,
    PARTS,
    SETUP,
    SWAPS,
    TALK,
    UPPER_PARTS,
    Extent,
)
from talkback.character import limits
from talkback.character.care.privacy import GUEST
from talkback.character.formats import layout

SWAP_ROOM = 200  # For DATA lines that the user adds to the swap table.
_TAPE_PAGE, _DFS_PAGE, _HIGHEST_PAGE, _TUBE_PAGE = 0xE00, 0x1900, 0x1F00, 0x800
_SMALL_CHARACTER, _LESSER_TEXT, _TEXT_ON_TAPE = 2900, 3584, 2560
# A guest's heading and one memory. A longer name would not leave room for the longest helpline.
_FIRST_MEMORY = 2 * limits.RECORD_OVERHEAD + len(GUEST) + limits.MAX_NAME + limits.MAX_MEMORY
# What kernel/core/set_up.asm finds for the variables and the stack, and on a Second Processor for B.
SPARE_PAGE = 0x100
_DFS_FLAGS = 0x17C0  # From here to &17FF, DFS notes which files are open.
DFS_BUFFERS = (_DFS_FLAGS - 0x1300) + (0x1900 - 0x1800)
_ROOM_UNDER_HIBASIC = 0xB800 - 0x8000 - 0x80  # After BREAK, BASIC's stack starts at the top of this.
_WITH_BOOKS = UPPER_PARTS[: UPPER_PARTS.index("books") + 1]


@dataclass(frozen=True)
class Promise:
    """At this PAGE, characters of this many bytes fit in the pool beside each of these sets of parts."""

    name: str
    page: int
    characters: int
    together: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Budget:
    """All in bytes."""

    tube: bool
    tape: bool
    max_pairs: int
    memory_top: int
    main: int
    first_variables: int
    variables: int
    stack: int
    buffers: int
    parts: Mapping[str, Extent]
    on_tape: "Budget | None" = None

    @property
    def page(self) -> int:
        return _TUBE_PAGE if self.tube else _TAPE_PAGE if self.tape else _DFS_PAGE

    @property
    def promises(self) -> list[Promise]:
        full = layout.full_size(self.max_pairs) + layout.MEMORIES_SIZE
        in_turn = (self._editing, (TALK,))
        if self.tube:  # The pool holds only A.
            return [
                Promise("both full", _TUBE_PAGE, full, in_turn),
                Promise("3.5K, marks and books", _TUBE_PAGE, _plain_size(_LESSER_TEXT), (_WITH_BOOKS,)),
            ]
        if self.tape:
            return [
                Promise("both full", _TAPE_PAGE, 2 * full, in_turn),
                Promise(
                    "2.5K, no fetch", _TAPE_PAGE, 2 * _plain_size(_TEXT_ON_TAPE), ((*LOWER_PARTS, TALK),)
                ),
            ]
        return [
            Promise("both full", _DFS_PAGE, 2 * full, in_turn),
            Promise("3.5K at PAGE &1F00", _HIGHEST_PAGE, 2 * _plain_size(_LESSER_TEXT), in_turn),
            Promise(
                "full but plain, Save stays", _DFS_PAGE, 2 * (full - layout.MEMORIES_SIZE), ((MENUS, TALK),)
            ),
            Promise(
                "2,900 forgiving, disc out", _DFS_PAGE, 2 * _SMALL_CHARACTER, ((MENUS, SETUP, TALK, EARS),)
            ),
            Promise(
                "3.5K, marks and books",
                _DFS_PAGE,
                2 * _plain_size(_LESSER_TEXT) + _FIRST_MEMORY,
                (_WITH_BOOKS,),
            ),
        ]

    @property
    def pool_sizes(self) -> dict[str, int]:
        """The room in the pool, at this build's own PAGE, with more and more parts in memory."""
        upper = [UPPER_PARTS[:count] for count in range(1, len(UPPER_PARTS) + 1)]
        sets = {f"talking, up to {parts[-1]}": parts for parts in upper}
        sets |= {f"no fetch, up to {parts[-1]}": (*LOWER_PARTS, *parts) for parts in upper[:-1]}
        sets |= {"editing": self._editing, "editing, with the list": LOWER_PARTS}
        return {name: self._free(self.page, parts) for name, parts in sets.items()}

    @property
    def spare(self) -> int:
        """In the tightest promised case, the tape's included."""
        return min(*map(self.spare_in, self.promises), *([self.on_tape.spare] if self.on_tape else []))

    def spare_in(self, promise: Promise) -> int:
        return min(self._free(promise.page, parts) for parts in promise.together) - promise.characters

    def character_room(self, page: int) -> int:
        """The most that one character can take, as the program works it out."""
        free = min(self._free(page, self._editing), self._free(page, [TALK]))
        return max(0, min(layout.full_size(self.max_pairs) + layout.MEMORIES_SIZE, free // (2 - self.tube)))

    def rows(self) -> dict[str, int]:
        rows = {
            "TALKBAK": self.main,
            "added swaps": SWAP_ROOM,
            "variables": self.first_variables + self.variables,
            "stack": self.stack,
        }
        for part in (CORE, *PARTS):
            extent = self.parts[part]
            rows[f"{part}, BASIC"] = extent.size - extent.code
            if extent.code:
                rows[f"{part}, kernel"] = extent.code
        return rows | {"buffers": self.buffers, "room for each": self.character_room(self.page)}

    def shortfalls(self) -> list[str]:
        """Each promise that this build breaks."""
        broken = [
            f'{-self.spare_in(promise):,} bytes must go for "{promise.name}", where the characters take'
            f" {promise.characters:,} at PAGE &{promise.page:X}"
            for promise in self.promises
            if self.spare_in(promise) < 0
        ]
        full = layout.full_size(self.max_pairs) + layout.MEMORIES_SIZE
        if self.tube and full + self.stack > _ROOM_UNDER_HIBASIC:
            broken.append(
                f"the upper character has {_ROOM_UNDER_HIBASIC - self.stack:,} bytes, and needs {full:,}"
            )
        return broken + [f"on tape, {each}" for each in self.on_tape.shortfalls()] if self.on_tape else broken

    @property
    def _editing(self) -> tuple[str, ...]:
        return (MENUS, SETUP, EDITOR)

    def _free(self, page: int, parts: Collection[str]) -> int:
        working = working_room(self.tube, self.variables, self.stack)
        floor = (
            page + self.main + SWAP_ROOM + (0 if self.first_variables <= SPARE_PAGE else self.first_variables)
        )
        floor += 0 if working <= DFS_BUFFERS and page == _DFS_PAGE else working
        held = (CORE, *parts, *([SWAPS] if self.tape and TALK in parts else []))
        return self.memory_top - self.buffers - sum(self.parts[part].size for part in held) - floor


def working_room(tube: bool, variables: int, stack: int) -> int:
    """What needs a place below the floor. A Second Processor has the stack just below B."""
    return variables + (0 if tube else stack)


def _plain_size(text: int) -> int:
    """Of a character with 42 pairs, all its Starters and this much text."""
    records = limits.STANDARD_PAIRS + limits.MAX_STARTERS
    return layout.HEADER_SIZE + records * layout.RECORD_OVERHEAD + text + 1


def budget_table(budgets: Mapping[str, Budget]) -> str:
    """One column for each build, and one for the tape."""
    if tape := next((budget.on_tape for budget in budgets.values() if budget.on_tape), None):
        budgets = {**budgets, "tape": tape}
    sizes = {build: budget.rows() for build, budget in budgets.items()}
    spares = {
        build: {promise.name: budget.spare_in(promise) for promise in budget.promises}
        for build, budget in budgets.items()
    }
    pools = {build: budget.pool_sizes for build, budget in budgets.items()}
    least = {build: {"spare": budget.spare} for build, budget in budgets.items()}
    rows = [
        ("Memory, in bytes", *budgets),
        *_rows(sizes),
        ("The pool, when", *("" for _ in budgets)),
        *((f"  {heading}", *cells) for heading, *cells in _rows(pools)),
        ("Left over with", *("" for _ in budgets)),
        *((f"  {heading}", *cells) for heading, *cells in _rows(spares)),
        *_rows(least),
    ]
    return "\n".join(
        (heading.ljust(28) + "".join(cell.rjust(10) for cell in cells)).rstrip() for heading, *cells in rows
    )


def _rows(columns: Mapping[str, Mapping[str, int]]) -> list[tuple[str, ...]]:
    headings = dict.fromkeys(heading for column in columns.values() for heading in column)
    return [
        (heading, *(f"{column[heading]:,}" if heading in column else "" for column in columns.values()))
        for heading in headings
    ]
