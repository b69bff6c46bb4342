"""Finds programs that ask for a file by its name on the host, which the disc has had to change."""

import re
from collections.abc import Iterator, Sequence

from talkback.basic.booting import BOOT
from talkback.basic.charset import split_lines
from talkback.basic.entries import Entry, folder_of, host_stem
from talkback.basic.listing import stored_lines
from talkback.basic.tokens import keyword
from talkback.media.bbc_file import BbcFile

_STATEMENT = re.compile(r'\s*\*.*|(?:"[^"]*"?|[\xdc\xf4].*|[^":\x8b\x8c])+', re.DOTALL)
_TEXT = re.compile(r'\xf4.*|"([^"]*)"?|\xdc(.*)|^\s*\*(.*)', re.DOTALL)  # A REM, a string, DATA or a command.
# A name is the whole text, an item of DATA, or the first thing after a command, where addresses may follow.
_BEFORE_A_NAME = r"(?:^\s*(?:[A-Z]+[. ]|/)?|,)\s*(?::\d\.)?(?:\$\.)?"
_AFTER_A_NAME = r"(?:\s*(?:,|$)| +[0-9A-F]+\b)"
_SHOWING = {chr(keyword(word).value) for word in ("PRINT", "INPUT")}
_OPENING = {chr(keyword(word).value) for word in ("OPENIN", "OPENUP", "OPENOUT")}


def long_name_warnings(entries: Sequence[Entry], others: Sequence[BbcFile]) -> list[str]:
    """`others` are the files that stay on the disc."""
    names = {file.name.upper() for file in (*others, *(entry.file for entry in entries))}
    texts = [each for entry in entries for each in _texts_of_entry(entry)]
    texts += [(f"{file.name} on the disc", text) for file in others for _, text in _texts(file)]
    warnings = []
    for entry in entries:
        for old in sorted({host_stem(entry.path), entry.path.name.upper()} - names, key=len):
            asking = re.compile(_BEFORE_A_NAME + re.escape(old) + _AFTER_A_NAME)
            warnings += [
                f"{place}: it asks for {old}, but on the disc {entry.path} is called {entry.file.name}"
                for place, text in texts
                if asking.search(text.upper())
            ]
    return list(dict.fromkeys(warnings))


def _texts_of_entry(entry: Entry) -> Iterator[tuple[str, str]]:
    for number, text in _texts(entry.file):
        if entry.program:
            origin = entry.program.source_map.lines[number]
            last = f"-{origin.last}" if origin.last > origin.first else ""
            yield f"{folder_of(entry.path)}{origin.file}:{origin.first}{last}", text
        else:
            yield f"{entry.path}:{number}", text


def _texts(file: BbcFile) -> Iterator[tuple[int, str]]:
    """The strings, DATA and commands that could name a file, each with the number of its line."""
    if stored := stored_lines(file.data):
        lines = [(number, body.decode("latin-1")) for number, body in stored[0]]
    else:
        typed = split_lines(file.data.decode("latin-1")) if file.name.upper() == BOOT else []
        lines = list(enumerate(typed, start=1))
    for number, line in lines:
        for statement in _STATEMENT.findall(re.sub(r"\x8d...", "", line, flags=re.DOTALL)):
            codes = set(re.sub('"[^"]*"', "", statement))
            if codes & _OPENING or not codes & _SHOWING:
                pieces = (piece for found in _TEXT.findall(re.sub('""', "", statement)) for piece in found)
                yield from ((number, piece.replace('"', " ")) for piece in pieces if piece)
