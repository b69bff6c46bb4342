"""Lists a tokenised program as text that compiles again."""

from collections.abc import Callable, Iterator
from contextlib import suppress

import oaknut.basic as oaknut

from talkback.basic.charset import from_bbc
from talkback.basic.lines import LineFault
from talkback.basic.listing import stored_lines, tokenise
from talkback.basic.reading import is_tokenised
from talkback.host.errors import TalkbackError

_STARTING_A_STATEMENT = (":", "THEN", "ELSE", "REPEAT", "ERROR")
_SET_PSEUDO_VARIABLES = range(0xCF, 0xD4)


def is_program(data: bytes) -> bool:
    return stored_lines(data) is not None


def list_program(data: bytes, name: str, warn: Callable[[str], None]) -> str:
    if not (found := stored_lines(data)):
        fault = "is damaged or cut short" if is_tokenised(data) else "is not a tokenised BASIC program"
        raise TalkbackError(f"{name} {fault}")
    lines, trailing = found
    if trailing.strip(b"\0"):
        warn(f"{name} has {len(trailing)} bytes after its last line, which a listing cannot hold")
    numbers = [number for number, _ in lines]
    if numbers != sorted(set(numbers)):
        warn(f"The lines of {name} are out of order, and compiling the listing will sort them")
    return "".join(f"{number:5}{_listed(body)}\n" for number, body in lines)


def _listed(body: bytes) -> str:
    """As LIST shows it, and with a space wherever the ROM would not otherwise find a keyword again."""
    try:
        pieces = list(_pieces(body))
    except oaknut.DetokeniseError:
        return from_bbc(body.decode("latin-1"))
    text, statement, stored = "", "", b""
    for spelt, codes in pieces:
        gaps = ("", " ", ":") if codes[0] in _SET_PSEUDO_VARIABLES else ("", " ")
        fitting = (gap for gap in gaps if _stored(statement + gap + spelt) == stored + gap.encode() + codes)
        # If none fits, as for GOTO 5 in plain digits, it is stored another way but means the same.
        gap = next(fitting, "")
        text += gap + spelt
        statement = "" if spelt.endswith(":") else statement + gap + spelt
        stored = _stored(statement)
    return " " * text[:1].isdigit() + text


def _stored(text: str) -> bytes:
    with suppress(LineFault):
        return tokenise(text) or b""
    return b""


def _pieces(body: bytes) -> Iterator[tuple[str, bytes]]:
    """The keywords and the runs between them, each as text and as bytes."""
    tokens = list(oaknut.scan(body))
    before = ":"
    for token, end in zip(tokens, [*(token.start for token in tokens[1:]), len(body)], strict=False):
        spelt: str = token.value
        if token.kind is oaknut.TokenKind.TEXT and _has_command(before, spelt):
            end = len(body)
        elif token.token is not None and spelt in ("REM", "DATA"):
            yield spelt + from_bbc(body[token.start + 1 :].decode("latin-1")), body[token.start :]
            return
        codes = body[token.start : end]
        is_literal = token.kind in (oaknut.TokenKind.TEXT, oaknut.TokenKind.STRING)
        yield from_bbc(codes.decode("latin-1")) if is_literal else spelt, codes
        if end == len(body):
            return
        before = spelt.strip() or before


def _has_command(before: str, text: str) -> bool:
    squeezed = text.replace(" ", "")
    return ":*" in squeezed or (before.endswith(_STARTING_A_STATEMENT) and squeezed.startswith("*"))
