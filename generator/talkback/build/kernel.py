"""Assembles the 6502 kernel, each part of it at its own address."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from struct import pack

from talkback.assembler import assemble
from talkback.build.care_tables import care_tables
from talkback.build.parts import CORE, EDITOR, PARTS, UPPER_PARTS, Extent
from talkback.build.word_lists import LIST_SYMBOLS, word_tables
from talkback.host.errors import TalkbackError


@dataclass(frozen=True)
class Kernel:
    code: dict[str, bytes]  # By part. The editor has none, because its address is not fixed.
    symbols: dict[str, int]  # Those given, the addresses of the parts, and its own labels and aliases.

    @property
    def workspace_size(self) -> int:
        return self.symbols["workspace_end"] - self.symbols["core_end"]


def build_kernel(
    source: Path, symbols: Mapping[str, int], extents: Mapping[str, Extent], helpline: str
) -> Kernel:
    """The source has the core's code and then each upper part's, from NAME_code to the label NAME_end."""
    placed = (CORE, *UPPER_PARTS)
    addresses = {
        "kernel_start": extents[CORE].start,
        **{f"{part}_start": extents[part].start for part in UPPER_PARTS},
        **{f"{part}_code": extents[part].code_start for part in placed},
    }
    data, labels = assemble(_prelude({**symbols, **addresses, **LIST_SYMBOLS}, extents, helpline), source)
    for needed in (*(f"{part}_end" for part in placed), "workspace_end"):
        if needed not in labels:
            raise TalkbackError(f"{source.name} does not define {needed}.")
    sizes = {part: labels[f"{part}_end"] - labels[f"{part}_code"] for part in placed}
    if sum(sizes.values()) != len(data) or min(sizes.values()) < 0:
        raise TalkbackError(f"{source.name} has code that is not between some NAME_code and its NAME_end.")
    code = {EDITOR: b""}
    for part, size in sizes.items():
        code[part], data = data[:size], data[size:]
    return Kernel(code, labels | {"kernel_end": labels["core_end"]})


def _prelude(symbols: Mapping[str, int], extents: Mapping[str, Extent], helpline: str) -> str:
    macros = {
        "extents_of_parts": b"".join(pack("<HH", extents[part].start, extents[part].size) for part in PARTS),
        **word_tables(),
        **care_tables(helpline),
    }
    lines = [f".alias {name} {value}" for name, value in symbols.items()]
    for name, data in macros.items():
        lines += [f".macro {name}", f".byte {','.join(map(str, data))}", ".macend"]
    return "\n".join(lines) + "\n"
