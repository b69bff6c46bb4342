"""Assembles the 6502 kernel so that its buffers end at the top of memory, and seals it."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from talkback.assembler import assemble
from talkback.build.care_tables import care_tables
from talkback.character.care import HELPLINE
from talkback.character.engine import grammar, spelling
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import checksum, encode_fields
from talkback.host.errors import TalkbackError

_STAMP_SIZE = 4
_SEAL_SIZE = _STAMP_SIZE + 2
_TRIAL_START = 0x4000
_MAX_TRIES = 4
_LONGEST_LIST = 255


@dataclass(frozen=True)
class Kernel:
    data: bytes
    symbols: dict[str, int]  # Those given, its own labels and aliases, kernel_start and kernel_stamp.


def build_kernel(source: Path, symbols: Mapping[str, int], helpline: str = HELPLINE) -> Kernel:
    start = _TRIAL_START
    for _ in range(_MAX_TRIES):
        data, labels = assemble(_prelude({**symbols, "kernel_start": start}, helpline), source)
        for needed in ("kernel_end", "workspace_end"):
            if needed not in labels:
                raise TalkbackError(f"{source.name} does not define {needed}.")
        if len(data) < _SEAL_SIZE or labels["kernel_end"] != start + len(data):
            raise TalkbackError(
                f"{source.name} must run from kernel_start to kernel_end, {_SEAL_SIZE} spare bytes first."
            )
        if labels["workspace_end"] == symbols["memory_top"]:
            stamp = zlib.crc32(data) & 0x7FFFFFFF
            body = data[_SEAL_SIZE:]
            sealed = stamp.to_bytes(_STAMP_SIZE, "little") + checksum(body) + body
            return Kernel(sealed, labels | {"kernel_stamp": stamp})
        start += symbols["memory_top"] - labels["workspace_end"]
    raise TalkbackError(f"{source.name}: no kernel_start makes workspace_end equal to memory_top.")


def _prelude(symbols: Mapping[str, int], helpline: str) -> str:
    macros = {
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
