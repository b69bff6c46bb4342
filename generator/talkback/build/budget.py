"""Where a build's memory goes, and whether the characters get what they are promised.

From PAGE upwards lie the BASIC program, room for added swap lines, its variables and stack, HIMEM, the
characters, the kernel, and the kernel's buffers. On a Second Processor one character lies above BASIC.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from talkback.character import limits
from talkback.character.formats import layout

SWAP_ROOM = 200  # For DATA lines that the user adds to the swap table.
_DFS_PAGE, _HIGHEST_PAGE, _TUBE_PAGE = 0x1900, 0x1F00, 0x800
_TEXT_AT_HIGHEST_PAGE = 3584
_ROOM_UNDER_HIBASIC = 0xB700 - 0x8000  # Less than there is at &C000 under the ordinary BASIC.


@dataclass(frozen=True)
class Budget:
    """All in bytes."""

    tube: bool
    memory_top: int
    basic: int
    kernel_code: int
    kernel_buffers: int
    variables: int
    stack: int
    max_pairs: int

    @property
    def page(self) -> int:
        return _TUBE_PAGE if self.tube else _DFS_PAGE

    @property
    def program_room(self) -> int:
        return self.basic + SWAP_ROOM + self.variables + self.stack

    @property
    def characters(self) -> int:
        """The full characters that lie below the kernel."""
        return layout.full_size(self.max_pairs) * self._characters_below_kernel

    @property
    def spare(self) -> int:
        return self._free(self.page) - self.characters

    def character_room(self, page: int) -> int:
        """The room for each character below the kernel, as the program works it out."""
        wanted = layout.full_size(self.max_pairs) + layout.MEMORIES_SIZE
        return max(0, min(wanted, self._free(page) // self._characters_below_kernel))

    def rows(self) -> dict[str, int]:
        return {
            "BASIC": self.basic,
            "added swaps": SWAP_ROOM,
            "variables": self.variables,
            "stack": self.stack,
            "characters": self.characters,
            "kernel code": self.kernel_code,
            "kernel buffers": self.kernel_buffers,
            "spare": self.spare,
        }

    def shortfalls(self) -> list[str]:
        """Each promise of capacity that this build breaks."""
        full_size = layout.full_size(self.max_pairs)
        promises = [(self.page, full_size, f"{self.max_pairs} full pairs")]
        if not self.tube:
            records = self.max_pairs + limits.MAX_STARTERS
            size = layout.HEADER_SIZE + records * layout.RECORD_OVERHEAD + _TEXT_AT_HIGHEST_PAGE + 1
            promises.append((_HIGHEST_PAGE, size, f"{self.max_pairs} pairs with 3.5K of text"))
        broken = [
            f"at PAGE &{page:X} a character has {self.character_room(page):,} bytes, and {what} take {size:,}"
            f" ({size * self._characters_below_kernel - self._free(page):,} bytes must go)"
            for page, size, what in promises
            if self.character_room(page) < size
        ]
        if self.tube and full_size > _ROOM_UNDER_HIBASIC:
            broken.append(f"the upper character has {_ROOM_UNDER_HIBASIC:,} bytes, and needs {full_size:,}")
        return broken

    @property
    def _characters_below_kernel(self) -> int:
        return 1 if self.tube else 2

    def _free(self, page: int) -> int:
        return self.memory_top - self.kernel_buffers - self.kernel_code - page - self.program_room


def budget_table(budgets: Mapping[str, Budget]) -> str:
    """One column for each build."""
    columns = {
        build: {"PAGE": f"&{budget.page:X}"}
        | {heading: f"{size:,}" for heading, size in budget.rows().items()}
        | {"room for each": f"{budget.character_room(budget.page):,}"}
        for build, budget in budgets.items()
    }
    rows = [("Memory, in bytes", *columns)]
    rows += [(heading, *(each[heading] for each in columns.values())) for heading in columns[min(columns)]]
    return "\n".join(
        heading.ljust(16) + "".join(cell.rjust(10) for cell in cells) for heading, *cells in rows
    )
