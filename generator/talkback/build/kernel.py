"""Assembles the 6502 kernel, each part of it at its own address."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from struct import pack
from tempfile import TemporaryDirectory

from talkback.assembler import assemble
from talkback.build.care_tables import care_tables
from talkback.build.conditions import copy_chosen
from talkback.build.files import EDITOR_FILE, TALK_FILE, distances_from_end
from talkback.build.parts import CORE, LOWER_PARTS, PARTS, Extent
from talkback.build.title import packed_title
from talkback.build.word_lists import LIST_SYMBOLS, word_tables
from talkback.host.errors import TalkbackError

_ONCE = "once"
# Code that is used only at the start, and takes no memory afterwards.
SWEEP, TITLE = "sweep", "title"
_TITLE_BASE = 0xA000  # It runs at any address. This one is no other label's.


@dataclass(frozen=True)
class Kernel:
    code: dict[str, bytes]  # By part, and SWEEP and TITLE.
    once: bytes  # Loaded after the core, over its buffers, for use before they are.
    symbols: dict[str, int]  # Those given, the addresses of the parts, and its own labels and aliases.

    @property
    def workspace_size(self) -> int:
        return self.symbols["workspace_end"] - self.symbols["core_end"]


def build_kernel(
    source: Path, symbols: Mapping[str, int], extents: Mapping[str, Extent], helpline: str, lower_base: int
) -> Kernel:
    """The source has the core's code and then each other part's, from NAME_code to the label NAME_end."""
    addresses = {
        "kernel_start": extents[CORE].start,
        "title_code": _TITLE_BASE,
        **{f"{part}_start": extents[part].start for part in PARTS},
        **{f"{part}_code": extents[part].code_start for part in (CORE, *PARTS) if part not in LOWER_PARTS},
        **{f"{part}_code": lower_base + extents[part].code_start for part in LOWER_PARTS},
    }
    with TemporaryDirectory() as folder:
        copy_chosen(source.parent, Path(folder), symbols)
        data, labels = assemble(
            _prelude({**symbols, **addresses, **LIST_SYMBOLS}, extents, helpline), Path(folder, source.name)
        )
    ranges = {CORE: ("core_code", "core_end"), _ONCE: ("core_end", "once_end")}
    ranges |= {part: (f"{part}_code", f"{part}_end") for part in (*PARTS, SWEEP, TITLE)}
    for needed in (*(end for _, end in ranges.values()), "workspace_end"):
        if needed not in labels:
            raise TalkbackError(f"{source.name} does not define {needed}.")
    sizes = {part: labels[end] - labels[start] for part, (start, end) in ranges.items()}
    if sum(sizes.values()) != len(data) or min(sizes.values()) < 0:
        raise TalkbackError(f"{source.name} has code that is not between some NAME_code and its NAME_end.")
    code = {}
    for part, size in sizes.items():
        code[part], data = data[:size], data[size:]
    once = code.pop(_ONCE)
    return Kernel(code, once, labels | {"kernel_end": labels["core_end"]})


def _prelude(symbols: Mapping[str, int], extents: Mapping[str, Extent], helpline: str) -> str:
    macros = {
        "starts_of_parts": b"".join(pack("<H", extents[part].start) for part in PARTS),
        "lengths_of_parts": b"".join(pack("<H", extents[part].size) for part in PARTS),
        "distances_of_parts": b"".join(pack("<H", each) for each in distances_from_end(extents)),
        "editor_file": f"{EDITOR_FILE}\r".encode("ascii"),
        "talk_file": f"{TALK_FILE}\r".encode("ascii"),
        "title_picture": packed_title(),
        **word_tables(),
        **care_tables(helpline),
    }
    lines = [f".alias {name} {value}" for name, value in symbols.items()]
    for name, data in macros.items():
        lines += [f".macro {name}", f".byte {','.join(map(str, data))}", ".macend"]
    return "\n".join(lines) + "\n"
