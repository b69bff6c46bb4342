"""Keeps addresses that are written often in variables: a one-letter name is four bytes shorter than &7A2A.

The variables are real, since an integer's name needs a % as well. They stand only where BASIC stores the
value or makes an integer of it at once, and only in lines that cannot run until they have been set.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from talkback.basic.flow import has, jumps
from talkback.basic.lines import Line
from talkback.basic.tokens import (
    ASSIGN,
    COLON,
    SEPARATORS,
    Kind,
    Token,
    Tokens,
    ends_operand,
    integer,
    opens_bracket,
)

_ADDRESSES = range(0x1000, 0x10000)
_TAKING_AN_ADDRESS = ("?", "!", "$", "CALL", "USR")
_ZERO_PAGE = range(0x70, 0x90)
_COST = 11  # Besides the number itself: 3 bytes to set the variable, and 8 on the heap.
_MOST_POOLED = 30  # So that one line can set them all.


def pool_addresses(lines: Sequence[Line]) -> list[Line]:
    start = _first_safe_line(lines)
    if start is None:
        return list(lines)
    uses = Counter(line.tokens[index].value for line in lines[start:] for index in _address_places(line))
    # No name in the source can start with a backquote.
    pool = {
        address: Token(Kind.VARIABLE, f"`{address:X}")
        for address, count in uses.most_common(_MOST_POOLED)
        if count * (_length(address) - 1) > _length(address) + _COST
    }
    if not pool:
        return list(lines)
    setting = [token for address, name in pool.items() for token in (COLON, name, ASSIGN, integer(address))]
    rest = [replace(line, tokens=_using_pool(line, pool)) for line in lines[start:]]
    rest[0] = replace(rest[0], labels=(), pinned_number=None)
    return [*lines[:start], replace(lines[start], tokens=setting[1:]), *rest]


def _length(address: int) -> int:
    return len(f"&{address:X}")


def _first_safe_line(lines: Sequence[Line]) -> int | None:
    """The first line that every path to the later ones must pass, after which variables are never lost."""
    earliest = 0
    for index, line in enumerate(lines):
        if _clears_and_goes_on(line.tokens) or has(line.tokens, "LOMEM"):
            earliest = index + 1
        elif line.pinned_number is not None and line.tokens and not line.is_data:
            earliest = index  # The user may come in here by GOTO, after an edit has cleared the variables.
    jumps_ahead: set[str] = set()
    passed: set[str] = set()
    for index, line in enumerate(lines):
        passed.update(line.targets)
        if not line.tokens:  # A kept REM.
            continue
        if line.is_definition or line.kept_bytes is not None:
            return None
        if index >= earliest and jumps_ahead <= passed and not line.is_data:
            return index
        if any(token.kind is Kind.ROUTINE for token in line.tokens):
            return None
        jumps_ahead.update(jumps(line.tokens))
    return None


def _clears_and_goes_on(tokens: Tokens) -> bool:
    words = [token.text for token in tokens]
    return any(word == "CLEAR" and words[at + 1 : at + 3] != [":", "END"] for at, word in enumerate(words))


def _address_places(line: Line) -> Iterator[int]:
    tokens = (*line.tokens, COLON) if line.kept_bytes is None else ()
    depth = 0
    for index, token in enumerate(tokens):
        depth += opens_bracket(token) - (token.text == ")")
        if token.kind is not Kind.INTEGER:
            continue
        before, after = tokens[index - 1].text, tokens[index + 1].text
        starts_sum = before == "(" and after == "+"  # As in ?(address+offset%). A real holds the sum exactly.
        is_address = tokens[index - 1 - starts_sum].text in _TAKING_AN_ADDRESS
        is_argument = depth > 0 and before in ("(", ",") and after in (",", ")")
        is_stored = before == ASSIGN.text and after in SEPARATORS and ends_operand(tokens[index - 2])
        if (token.value in _ZERO_PAGE and is_address) or (
            token.value in _ADDRESSES and (is_address or is_argument or is_stored)
        ):
            yield index


def _using_pool(line: Line, pool: dict[int, Token]) -> Tokens:
    tokens = list(line.tokens)
    for index in _address_places(line):
        tokens[index] = pool.get(tokens[index].value, tokens[index])
    return tokens
