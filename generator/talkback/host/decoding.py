"""Turns bytes into text, in whichever encoding they were saved or piped."""

import codecs
import math
import re
from collections.abc import Iterator
from itertools import chain

from charset_normalizer import from_bytes

# Each with its rank, where bytes can be read in several. utf_16 and utf_32 need a byte order mark.
_NARROW = {"utf_8": 0, "cp1252": 1, "latin_1": 2}
_WIDE = {"utf_16": 0, "utf_32": 0, "utf_16_le": 3, "utf_16_be": 3, "utf_32_le": 3, "utf_32_be": 3}
_LINE_END = re.compile(r"\r\n?|\n")


def decode(data: bytes, ranks: dict[str, int] = _NARROW | _WIDE) -> tuple[str, str]:
    """The text, with any UTF-8 byte order mark, and its encoding.

    Of the readings that the library offers, this takes the one that is lines of text. Its own favourite
    for a short "£5" can be "Â£5", or Chinese.
    """
    matches = from_bytes(data, cp_isolation=[*ranks], threshold=math.inf, preemptive_behaviour=False)
    return min(
        ((data.decode(name), name) for match in matches for name in match.could_be_from_charset),
        key=lambda found: (not _LINE_END.search(found[0]), "\0" in found[0], ranks[found[1]]),
    )


def lines_in(chunks: Iterator[bytes], longest: int) -> Iterator[str]:
    """Each line as soon as it has come, without its LF, CRLF or CR. Past `longest` it is not kept."""
    start = next(chunks, b"")
    _, encoding = decode(start)
    chunks = chain([start.removeprefix(codecs.BOM_UTF8)], chunks)
    if encoding in _WIDE:
        yield from _lines(codecs.iterdecode(chunks, encoding, "replace"), longest)
    else:
        # A plain first line says nothing about the next. Latin-1 only carries the bytes through.
        for line in _lines(codecs.iterdecode(chunks, "latin_1"), longest):
            yield decode(line.encode("latin_1"), _NARROW)[0]


def _lines(texts: Iterator[str], longest: int) -> Iterator[str]:
    line, after_return = "", False
    for text in texts:
        first, *others = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        *whole, line = (each[:longest] for each in (line + first, *others))
        after_return = text.endswith("\r")
        yield from whole
    if line:
        yield line
