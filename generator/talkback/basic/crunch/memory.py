"""Finds the ways in which a program may depend on where its own text and variables lie."""

import re
from collections.abc import Iterator, Sequence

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
            elif token.text == "TOP" and tokens[index + 1].text == "-" and tokens[index + 2].text != "PAGE":
                yield f"{line.place}: it may read its own text below TOP"


def _only_measures(tokens: Tokens, at: int) -> bool:
    before, after = tokens[at - 1].text, tokens[at + 1].text
    if before in _REACHING_MEMORY or before == "+":
        return False
    return before == "-" or COMPARISON in (PRECEDENCE.get(before), PRECEDENCE.get(after))
