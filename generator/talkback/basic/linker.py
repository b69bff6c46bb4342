"""What a build that links the program in parts may ask of the compiler."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from talkback.basic.crunch.packing import Packer
from talkback.basic.lines import Line

FULL_WORTH = 10


@dataclass(frozen=True)
class Linker:
    packer: Packer | None = None  # For the strings marked with ~, in place of the dialect's own.
    macros: Mapping[str, str] = field(default_factory=dict)  # Names for expressions, as if by #macro.
    # For a source file, the overlay that it is in, if any. The routines of two are never listed at once.
    overlay_of: Callable[[str], str | None] = lambda _: None
    # For a source file, what one of its bytes is worth, in tenths, when short names are shared out.
    worth_of: Callable[[str], int] = lambda _: FULL_WORTH
    most_pooled: int = 20  # It may have only so much room for the first variables.
    readable_main: bool = False  # Crunches only the routines.
    rearrange: Callable[[Sequence[Line]], list[Line]] = list  # The crunched lines, before they are numbered.
