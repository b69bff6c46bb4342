"""Finds the ways in which a program may depend on where its own text and variables lie."""

import re
from collections.abc import Iterator, Sequence

from talkback.basic.crunch.addresses import Addresses
from talkback.basic.encoding import encode
from talkback.basic.flow import first_with
from talkback.basic.lines import Line, Source
from talkback.basic.tokens import (
    COLON,
    COMPARISON,
    PRECEDENCE,
    Kind,
    Tokens,
    is_resident,
    keyword,
)

_HARMLESS_COMMAND = re.compile(r"[*\s]*(FX|K(EY|E?\.)|TV|OPT|CAT|\.|\||$)", re.IGNORECASE)
_REACHING_MEMORY = frozenset(("?", "!", "$", "CALL", "USR", "OSCLI"))
_USUAL_PAGES = (0xE00, 0x1900)  # With no disc or on a Master, and with DFS.
# Where BASIC keeps TOP, PAGE, the error handler, and its places in the text and the DATA.
_POINTERS_TO_THE_TEXT = frozenset((0x0C, 0x13, 0x17, 0x18, 0x1A, 0x1D))
_VARIABLE_CHAINS = range(0x482, 0x4FA)
_LINE_OVERHEAD = 4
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
    if not first_with(lines, set(_REACHING_MEMORY)):
        return
    if source.trailing.strip(b"\0"):
        yield f"{lines[-1].place}: {len(source.trailing)} bytes follow the last line, and it may use them"
    for line in lines:
        if _REM_WITH_CODE.search(line.written or b"") and first_with(lines, {"CALL", "USR"}):
            yield f"{line.place}: the REM may hold machine code"
        tokens = (COLON, COLON, *line.tokens, COLON, COLON)
        for index, token in enumerate(tokens):
            if token == keyword("PAGE") and not _only_measures(tokens, index):
                yield f"{line.place}: it may read its own text from PAGE"
            elif (
                token.text in ("TOP", "LOMEM")
                and tokens[index + 1].text == "-"
                and tokens[index + 2].text != "PAGE"
            ):
                yield f"{line.place}: it may read its own text below {token.text}"


def _ways_by_address(lines: Sequence[Line]) -> Iterator[str]:
    size = sum(_LINE_OVERHEAD + len(line.written or encode(line.tokens)) for line in lines) + 2
    top = _USUAL_PAGES[-1] + size
    for line, address, width in Addresses(lines, {"TOP": top, "LOMEM": top}).used():
        if any(page <= address < page + size for page in _USUAL_PAGES):
            yield f"{line.place}: its own text may lie at &{address:X}"
        elif _POINTERS_TO_THE_TEXT.intersection(range(address, address + width)):
            yield f"{line.place}: it may find its own text through BASIC's pointer at &{address:X}"
        elif address in _VARIABLE_CHAINS:
            yield f"{line.place}: it may find its own names through BASIC's table at &{address:X}"


def _only_measures(tokens: Tokens, at: int) -> bool:
    before, after = tokens[at - 1].text, tokens[at + 1].text
    if before in _REACHING_MEMORY or before == "+":
        return False
    return before == "-" or COMPARISON in (PRECEDENCE.get(before), PRECEDENCE.get(after))
