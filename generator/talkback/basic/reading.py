"""Opens a source file, in whichever of its three forms."""

import sys
from pathlib import Path

from talkback.basic.charset import lift_high_bytes, split_lines
from talkback.basic.lines import SourceError
from talkback.host.files import read_just_past

MOST_BYTES = 1_000_000
STREAM = Path("-")


def read_input(path: Path) -> tuple[Path, bytes]:
    """What to call a file or standard input, and its bytes, or enough of them to refuse it."""
    if path == STREAM:
        return Path("stdin"), sys.stdin.buffer.read(MOST_BYTES + 1)
    return path, read_just_past(MOST_BYTES, path)


def read_file(path: Path, name: str) -> bytes:
    return within_limit(read_just_past(MOST_BYTES, path), name)


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MOST_BYTES:
        raise SourceError(f"{name}: the file is over {MOST_BYTES:,} bytes, too big to be BBC BASIC")
    return data


def is_tokenised(data: bytes) -> bool:
    """Text may start with a blank line too, but it has no &FF to end it."""
    return data.startswith(b"\r") and (b"\r\xff" in data or data[1:2] < b"\t")


def text_lines(data: bytes, name: str, notes: list[str]) -> list[str]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = lift_high_bytes(data.decode("latin-1"))
        notes.append(f"{name}: it is not UTF-8, so its bytes are taken as the BBC's own")
    if text.count("\0") > len(text) // 4:
        raise SourceError(f"{name}:1: the file is UTF-16, or is not text: save it as UTF-8")
    return split_lines(text.rstrip("\0\x1a\u011a"))
