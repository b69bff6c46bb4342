"""Reads a program as the BBC holds it: a tokenised file, or a numbered listing."""

import re
from collections.abc import Iterator
from dataclasses import replace

import oaknut.basic as oaknut

from talkback.basic.charset import lift_high_bytes, to_bbc
from talkback.basic.lexer import lex, still_assembling
from talkback.basic.lines import MAX_LINE_NUMBER, Line, LineFault, Place, Source, SourceError, blame
from talkback.basic.outline import outline
from talkback.basic.syntax import regularise
from talkback.basic.tokens import Kind, keyword

PROMISE = re.compile(r"\s*#promise\s+(.*)")
_NUMBERED = re.compile(r"\s*([0-9]{1,9})(.*)", re.DOTALL)
_DEF = chr(keyword("DEF").value)
_END_OF_PROGRAM = 0x80  # The ROM stops at any line number with its top bit set.


def stored_lines(data: bytes) -> tuple[list[tuple[int, bytes]], bytes] | None:
    """Each line's number and body, and whatever follows the program. None if it is no tokenised program."""
    lines: list[tuple[int, bytes]] = []
    at = 0
    while data[at : at + 1] == b"\r" and at + 1 < len(data):
        if data[at + 1] >= _END_OF_PROGRAM:
            return lines, data[at + 2 :]
        if at + 3 >= len(data) or data[at + 3] < 4:
            break
        lines.append((int.from_bytes(data[at + 1 : at + 3], "big"), data[at + 4 : at + data[at + 3]]))
        at += data[at + 3]
    return None


def read_tokenised(name: str, data: bytes) -> Source:
    """A fault's place is the file and the BBC line number."""
    if not (found := stored_lines(data)):
        raise SourceError(f"{name}: it starts like a tokenised program, but is damaged or cut short")
    stored, trailing = found
    lines = [Line(Place(name, number, number), (), number=number, written=body) for number, body in stored]
    source = _parsed(lines, {})
    source.original, source.trailing = data, trailing
    return source


def is_listing(lines: list[str]) -> bool:
    """Whether it starts with a line number, and has no directive that only the dialect knows."""
    code = [line.strip() for line in lines if not _is_ignored(line) and not PROMISE.match(line)]
    return bool(code) and code[0][0].isdigit() and not any(line.startswith("#") for line in code)


def read_listing(name: str, texts: list[str]) -> Source:
    """As if it were typed: lines are sorted, and one takes the place of an earlier one with its number."""
    lines: dict[int, Line] = {}
    too_long: dict[Place, str] = {}
    warnings = []
    for place, number, text in _numbered(name, texts):
        if number in lines:
            warnings.append(f"{place}: this replaces the line {number} at {lines[number].place}")
        with blame(place):
            written = tokenise(_raw_codes(text))
        if written is None:
            too_long[place] = text
        lines[number] = Line(place, (), number=number, written=written)
    source = _parsed([line for _, line in sorted(lines.items())], too_long)
    source.warnings += warnings
    for index, text in enumerate(texts, start=1):
        if promise := PROMISE.match(text):
            with blame(Place(name, index, index)):
                source.promise(promise[1])
    return source


def tokenise(text: str) -> bytes | None:
    """The body of a line as the ROM would store it, or None if that is too long."""
    codes = to_bbc(text)
    # oaknut would end the line at a line feed.
    stand_in = next(code for code in map(chr, range(14, 256)) if code not in codes)
    try:
        program: bytes = oaknut.tokenise("1 " + codes.replace("\n", stand_in))
    except oaknut.LineTooLongError:
        try:
            program = b" " + oaknut.tokenise("1" + codes.replace("\n", stand_in))
        except oaknut.TokeniseError:
            return None
    except oaknut.TokeniseError:
        raise LineFault(f"line numbers stop at {MAX_LINE_NUMBER}") from None
    return program[5:-2].replace(stand_in.encode("latin-1"), b"\n")


def _is_ignored(text: str) -> bool:
    """*SPOOL catches the prompts too."""
    return not text.strip(" \t\0\x1a") or text.startswith(">")


def _raw_codes(text: str) -> str:
    """Tools that list a file give each byte as the character with its code."""
    pieces = "£".join(map(lift_high_bytes, text.split("£"))).split('"')
    pieces[::2] = [piece.replace("\t", " ") for piece in pieces[::2]]
    return '"'.join(pieces).replace("\t", "\u0109")


def _numbered(name: str, texts: list[str]) -> Iterator[tuple[Place, int, str]]:
    number = 0
    for index, text in enumerate(texts, start=1):
        if _is_ignored(text) or PROMISE.match(text):
            continue
        found = _NUMBERED.match(text)
        number, text = (int(found[1]), found[2]) if found else (number + 1, text)
        if number > MAX_LINE_NUMBER:
            raise SourceError(f"{name}:{index}: line numbers stop at {MAX_LINE_NUMBER}")
        yield Place(name, index, index), number, text


def _parsed(lines: list[Line], too_long: dict[Place, str]) -> Source:
    """A line that makes no sense is set aside, since the program may never come to it."""
    source = Source([], is_listing=True)
    assembling = False
    for line in lines:
        is_stored = line.written is not None
        text = too_long[line.place] if line.written is None else line.written.decode("latin-1")
        try:
            tokens = lex(text, assembling, is_stored)
            assembling = still_assembling(tokens, assembling)
            line = replace(line, tokens=regularise(tokens, is_stored))
        except LineFault as fault:
            # Without its heading, or its labels, the rest of the program would make no sense.
            if line.written is None or assembling or text.lstrip().startswith(_DEF):
                raise SourceError(f"{line.place}: {fault}") from None
            line = replace(line, tokens=outline(line.written), kept_bytes=line.written, fault=fault)
        source.lines.append(line)
    jumped_to = {token.text for line in source.lines for token in line.tokens if token.kind is Kind.JUMP}
    source.lines = [
        replace(line, labels=((str(line.number), line.place),)) if str(line.number) in jumped_to else line
        for line in source.lines
    ]
    return source
