"""Between the text of a source file and the BBC's bytes, which are held one to a character.

A byte with no printable form is written as the letter &100 above it, so red, &81, is Ɓ. That survives any
editor, and cannot act on a terminal.
"""

import re

from talkback.basic.lines import LineFault

_LIFT = 0x100
_UNPRINTABLE = [*range(0x20), *range(0x7F, 0x100)]
_TO_TEXT = {code: code + _LIFT for code in _UNPRINTABLE} | {ord("`"): ord("£")}
_TO_BYTES = {letter: code for code, letter in _TO_TEXT.items() if code != ord("\r")}
_STRAY = re.compile("[^ -~£\x80-\x9f\u0100-\u010c\u010e-\u011f\u017f-\u01ff]")
_LINE_END = re.compile("\r\n|\n\r|\r|\n")  # *SPOOL writes the second.


def to_bbc(text: str) -> str:
    if stray := _STRAY.search(text):
        raise LineFault(f"the BBC has no character {stray[0]!r}")
    return text.translate(_TO_BYTES)


def from_bbc(codes: str) -> str:
    return codes.translate(_TO_TEXT)


def lift_high_bytes(text: str) -> str:
    """For a file whose characters are the BBC's own bytes."""
    return re.sub("[\1-\x08\x0b\x0c\x0e-\x1f\x7f-\xff]", lambda found: from_bbc(found[0]), text)


def split_lines(text: str) -> list[str]:
    """Unlike str.splitlines, this does not take a teletext code for the end of a line."""
    return _LINE_END.split(text)
