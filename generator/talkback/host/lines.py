"""Cuts piped bytes into lines of text as they come."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from talkback.host.decoding import decode

_LINE_END = re.compile(r"\r\n?|\n")


def lines_in(chunks: Iterator[bytes], longest: int) -> Iterator[str]:
    """Each line as soon as it has come, without its LF, CRLF or CR. Past `longest` it is not kept."""
    start = next(chunks, b"")
    _, encoding = decode(start)
    chunks = chain([start.removeprefix(codecs.BOM_UTF8)], chunks)
    if encoding in ("utf_16", "utf_32"):
        yield from _lines(codecs.iterdecode(chunks, encoding, "replace"), longest)
    else:
        # A plain first line says nothing about the next. Latin-1 only carries the bytes through.
        for line in _lines(codecs.iterdecode(chunks, "latin_1"), longest):
            yield decode(line.encode("latin_1"))[0]


def _lines(texts: Iterator[str], longest: int) -> Iterator[str]:
    line, after_return = "", False
    for text in texts:
        first, *others = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        *whole, line = (each[:longest] for each in (line + first, *others))
        after_return = text.endswith("\r")
        yield from whole
    if line:
        yield line
