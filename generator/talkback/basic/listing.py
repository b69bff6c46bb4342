"""Reads a program as the BBC holds it: a tokenised file, or a numbered listing."""

import re
from contextlib import suppress
from dataclasses import replace

import oaknut.basic as oaknut

from talkback.basic.charset import lift_high_bytes, to_bbc
from talkback.basic.encoding import MAX_LINE_BYTES
from talkback.basic.lexer import lex, still_assembling
from talkback.basic.lines import (
    MAX_LINE_NUMBER,
    AssemblerFault,
    Line,
    LineFault,
    Place,
    Source,
    SourceError,
    blame,
)
from talkback.basic.outline import ends_in_assembler, outline
from talkback.basic.session import PROMISE, numbered_lines
from talkback.basic.syntax import regularise
from talkback.basic.tokens import Kind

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


def read_listing(name: str, texts: list[str]) -> Source:
    """As if it were typed: lines are sorted, and one takes the place of an earlier one with its number."""
    lines: dict[int, Line] = {}
    too_long: dict[Place, str] = {}
    warnings, notes = [], list[str]()
    for place, number, text in numbered_lines(name, texts, notes):
        if number in lines:
            warnings.append(f"{place}: this replaces the line {number} at {lines[number].place}")
        with blame(place):
            written = tokenise(raw_codes(text))
        if written is None:
            too_long[place] = text
        lines[number] = Line(place, (), number=number, written=written)
    source = _parsed([line for _, line in sorted(lines.items())], too_long)
    source.warnings += warnings
    source.notes += notes
    for index, text in enumerate(texts, start=1):
        if promise := PROMISE.match(text):
            with blame(Place(name, index, index)):
                source.promise(promise[1])
    return source


def tokenise(text: str) -> bytes | None:
    """The body of a line as the ROM would store it, or None if that is too long."""
    codes = to_bbc(text)
    # oaknut would end the line at a line feed, and refuse a jump that the ROM leaves as digits.
    awkward = {"\n", *(digits for digits in re.findall("[0-9]{5,}", codes) if _is_no_line(digits, codes))}
    unused = (code for code in map(chr, [*range(14, 32), *range(127, 256)]) if code not in codes)
    stand_ins = dict(zip(sorted(awkward, key=len, reverse=True), unused, strict=False))
    for piece, stand_in in stand_ins.items():
        codes = codes.replace(piece, stand_in)
    for start in ("1 ", "1"):  # The space keeps a digit from the line number, but takes room.
        with suppress(oaknut.TokeniseError):
            body: bytes = oaknut.tokenise(start + codes)[3 + len(start) : -2]
            for piece, stand_in in stand_ins.items():
                body = body.replace(stand_in.encode("latin-1"), piece.encode())
            return body if len(body) <= MAX_LINE_BYTES else None
    return None


def _is_no_line(digits: str, codes: str) -> bool:
    if len(digits) > MAX_LINE_BYTES or int(digits) <= MAX_LINE_NUMBER:
        return False
    try:
        oaknut.tokenise("1 " + codes.replace("\n", " "))
    except oaknut.TokeniseError as error:
        return isinstance(error, oaknut.LineNumberRangeError)
    return False


def raw_codes(text: str) -> str:
    """Tools that list a file give each byte as the character with its code."""
    pieces = "£".join(map(lift_high_bytes, text.split("£"))).split('"')
    pieces[::2] = [piece.replace("\t", " ") for piece in pieces[::2]]
    return '"'.join(pieces).replace("\t", "\u0109")


def _parsed(lines: list[Line], too_long: dict[Place, str]) -> Source:
    """A line that makes no sense is set aside, since the program may never come to it."""
    source = Source([], is_listing=True)
    assembling = False
    for line in lines:
        is_stored = line.written is not None
        text = too_long[line.place] if line.written is None else line.written.decode("latin-1")
        was_assembling = assembling
        try:
            tokens = lex(text, assembling, is_stored)
            assembling = still_assembling(tokens, assembling)
            line = replace(line, tokens=regularise(tokens, is_stored))
        except LineFault as fault:
            if line.written is None:
                raise SourceError(f"{line.place}: {fault}") from None
            assembling = ends_in_assembler(line.written, was_assembling)
            why = AssemblerFault(fault) if was_assembling else fault
            line = replace(line, tokens=outline(line.written), kept_bytes=line.written, fault=why)
        source.lines.append(line)
    jumped_to = {token.text for line in source.lines for token in line.tokens if token.kind is Kind.JUMP}
    source.lines = [
        replace(line, labels=((str(line.number), line.place),)) if str(line.number) in jumped_to else line
        for line in source.lines
    ]
    return source
