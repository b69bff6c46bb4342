"""Finds the ways in which a program may depend on where its own text and variables lie."""

import re
from collections.abc import Iterator, Sequence

from talkback.basic.crunch.addresses import TOP, Addresses
from talkback.basic.crunch.passing import holders, reaches_memory
from talkback.basic.encoding import encode
from talkback.basic.flow import first_with
from talkback.basic.lines import Line, Source
from talkback.basic.tokens import (
    ASSIGN,
    Kind,
    Token,
    Tokens,
    integer,
    is_resident,
    keyword,
    statements,
)

_HARMLESS_COMMAND = re.compile(r"[*\s]*(FX|K(EY|E?\.)|TV|OPT|CAT|\.|\||$)", re.IGNORECASE)
_USUAL_PAGES = (0xE00, 0x1900)  # With no disc or on a Master, and with DFS.
# Where BASIC keeps TOP, PAGE, the error handler, and its places in the text and the DATA.
_POINTERS_TO_THE_TEXT = frozenset((0x0C, 0x13, 0x17, 0x18, 0x1A, 0x1D))
_VARIABLE_CHAINS = range(0x482, 0x4FA)
_LINE_OVERHEAD, _END_MARK = 4, 2
_READ_OSHWM = 0x83
_READ_BY_MACHINE_CODE = ("A%", "X%", "Y%", "O%", "P%")
_REM_WITH_CODE = re.compile(rb"\xf4(?=.*[\x00-\x1f]).*[\x4c\x60\x6c]", re.DOTALL)  # With a JMP or an RTS.


def looks_after_its_heap(lines: Sequence[Line]) -> bool:
    """A program with no variables of its own, or one that loads files, may write over the heap."""
    tokens = {token for line in lines for token in line.tokens}
    return (
        any(token.kind is Kind.VARIABLE and not is_resident(token.text) for token in tokens)
        and all(_HARMLESS_COMMAND.match(token.text) for token in tokens if token.kind is Kind.COMMAND)
        and not any(token.text in ("OSCLI", "PAGE") for token in tokens)
    )


def ways_to_its_own_text(source: Source, lines: Sequence[Line]) -> Iterator[str]:
    yield from _ways_by_address(lines)
    if first_with(lines, {"EVAL"}):
        for line in lines:
            texts = (token.text for token in line.tokens if token.kind in (Kind.STRING, Kind.DATA))
            if any(re.search(r"[?!$]\(?(PAGE|TOP|&18\b)", text) for text in texts):
                yield f"{line.place}: it may read its own text through EVAL"
    if not any(reaches_memory(line.tokens) for line in lines):
        return
    if source.trailing.strip(b"\0"):
        yield f"{lines[-1].place}: {len(source.trailing)} bytes follow the last line, and it may use them"
    for line in lines:
        if _REM_WITH_CODE.search(line.written or b"") and first_with(lines, {"CALL", "USR"}):
            yield f"{line.place}: the REM may hold machine code"
        if any(_asks_for_page(statement) for statement in statements(line.tokens)):
            yield f"{line.place}: it may find its own text by asking the OS where programs start"
    for origin, is_origin in (("from PAGE", _is_page), ("below TOP", _is_below_top)):
        for line, statement in holders(lines, is_origin):
            if reaches_memory(statement) or statement[0].text in _READ_BY_MACHINE_CODE:
                yield f"{line.place}: it may read its own text {origin}"


def _is_page(tokens: Tokens, at: int) -> bool:
    return tokens[at] == keyword("PAGE")


def _is_below_top(tokens: Tokens, at: int) -> bool:
    following = [token.text for token in tokens[at + 1 : at + 3]]
    return tokens[at].text in ("TOP", "LOMEM") and following[:1] == ["-"] and following[1:] != ["PAGE"]


def _asks_for_page(statement: Tokens) -> bool:
    return list(statement) == [Token(Kind.VARIABLE, "A%"), ASSIGN, integer(_READ_OSHWM)]


def _ways_by_address(lines: Sequence[Line]) -> Iterator[str]:
    size = sum(_LINE_OVERHEAD + len(line.written or encode(line.tokens)) for line in lines) + _END_MARK
    for line, address, width in Addresses(lines).used():
        if TOP - size <= address < TOP - _END_MARK:
            yield f"{line.place}: it may read its own text below TOP"
        elif any(page <= address < page + size for page in _USUAL_PAGES):
            yield f"{line.place}: its own text may lie at &{address:X}"
        elif _POINTERS_TO_THE_TEXT.intersection(range(address, address + width)):
            yield f"{line.place}: it may find its own text through BASIC's pointer at &{address:X}"
        elif address in _VARIABLE_CHAINS:
            yield f"{line.place}: it may find its own names through BASIC's table at &{address:X}"
