"""Turns bytes into text, in whichever encoding they were saved or piped."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import chain

_OLD_WINDOWS = "cp1252"
_ENOUGH_TO_TELL = 4
_NOT_UTF_8 = re.compile(r"[\udc80-\udcff]")
_LINE_END = re.compile(r"\r\n?|\n")


def encoding_of(data: bytes) -> str:
    """Unicode in any form, or else what old Windows saves. It leaves a byte order mark in the text."""
    encoding = _unicode_form(data)
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return _OLD_WINDOWS
    return encoding


def lines_in(chunks: Iterator[bytes], longest: int) -> Iterator[str]:
    """Each line as soon as it has come, without its LF, CRLF or CR. Past `longest` it is not kept."""
    line, after_return = "", False
    for text in filter(None, _decoded(chunks)):
        first, *others = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        *whole, line = (each[:longest] for each in (line + first, *others))
        after_return = text.endswith("\r")
        yield from map(_mended, whole)
    if line.lstrip("\ufeff"):
        yield _mended(line)


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """A pipe cannot be read ahead, so its start tells the form of Unicode."""
    start = b""
    for chunk in chunks:
        start += chunk
        if len(start) >= _ENOUGH_TO_TELL or _LINE_END.search(start.decode("latin-1")):
            break
    encoding = _unicode_form(start)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return codecs.iterdecode(chain([start], chunks), encoding, errors)


def _mended(line: str) -> str:
    """A line that was not all UTF-8 is from old Windows."""
    if not _NOT_UTF_8.search(line):
        return line
    return line.encode(errors="surrogateescape").decode(_OLD_WINDOWS, errors="replace")


def _unicode_form(start: bytes) -> str:
    encoding = json.detect_encoding(start).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if start.startswith(b"\xff\xfe") else "-be")
    # With no mark, json goes by a single zero. English in a wide form has one for nearly every letter.
    return encoding if start.count(0) * 3 >= len(start) else "utf-8"
