"""Assembles the 6502 kernel, each part of it at its own address."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from struct import pack

from talkback.assembler import assemble
from talkback.build.care_tables import care_tables
from talkback.build.parts import CORE, EDITOR, PARTS, UPPER_PARTS, Extent
from talkback.character.engine import grammar, spelling
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import encode_fields
from talkback.host.errors import TalkbackError

_LONGEST_LIST = 255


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
    data, labels = assemble(_prelude({**symbols, **addresses}, extents, helpline), source)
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
        "scripted_swaps": encode_fields(text for swap in grammar.SCRIPTED_SWAPS for text in swap),
        "subject_swap": encode_fields(grammar.SUBJECT_SWAP),
        "words_before_an_object": _word_list(grammar.WORDS_BEFORE_AN_OBJECT, grammar.MATCHED_AS_A_START),
        "words_after_an_object": _word_list(grammar.WORDS_AFTER_AN_OBJECT),
        "words_before_a_time": _word_list(grammar.WORDS_BEFORE_A_TIME),
        "titles": _word_list(grammar.TITLES),
        "clause_starts": _word_list(grammar.CLAUSE_STARTS),
        "respelling_swaps": encode_fields(text for swap in spelling.RESPELLINGS for text in swap),
        **care_tables(helpline),
    }
    lines = [f".alias {name} {value}" for name, value in symbols.items()]
    for name, data in macros.items():
        lines += [f".macro {name}", f".byte {','.join(map(str, data))}", ".macend"]
    return "\n".join(lines) + "\n"


def _word_list(words: Iterable[str], starts_from: int = _LONGEST_LIST) -> bytes:
    """As word_in_list reads it. A word of `starts_from` letters or more need only start a word."""
    starts_first = sorted(words, key=lambda word: len(word) < starts_from)
    text = "".join(word + ("*" if len(word) >= starts_from else "/") for word in starts_first)[:-1]
    if len(text) >= _LONGEST_LIST:
        raise TalkbackError(f"A list of words must be under {_LONGEST_LIST} bytes: {text}")
    return text.encode("ascii") + bytes([layout.FIELD_MARK])
