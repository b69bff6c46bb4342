"""How much of BASIC's heap a program's names and DIMs take. The text of its strings is not counted."""

from collections.abc import Sequence
from math import prod

from talkback.basic.crunch.folding import fold
from talkback.basic.lines import Line
from talkback.basic.tokens import NAMED_KINDS, Kind, Token, Tokens, is_resident, split, statements

_LINK_AND_TERMINATOR = 3
_ADDRESS = 2


def heap_size(lines: Sequence[Line]) -> int:
    names = {token for line in lines for token in line.tokens if token.kind in NAMED_KINDS}
    dims = [
        item
        for line in lines
        for statement in statements(line.tokens)
        if statement[0].text == "DIM"
        for item in split(statement[1:], ",")
    ]
    return sum(map(_entry_size, names)) + sum(map(_dim_size, dims))


def _value_size(name: str) -> int:
    return 4 if name.removesuffix("()").endswith(("%", "$")) else 5


def _entry_size(token: Token) -> int:
    if token.kind is Kind.ROUTINE:
        name = token.text[4:] if token.text.startswith("PROC") else token.text[2:]
        return _LINK_AND_TERMINATOR + len(name) + _ADDRESS
    if is_resident(token.text):
        return 0
    # The first letter is not stored. An array's name is stored with its opening bracket.
    if token.kind is Kind.ARRAY:
        return _LINK_AND_TERMINATOR + len(token.text) - 2
    return _LINK_AND_TERMINATOR + len(token.text) - 1 + _value_size(token.text)


def _count(highest_index: Tokens) -> int:
    """A size that is known only at run time counts as nothing."""
    folded = fold(highest_index)
    return folded[0].value + 1 if len(folded) == 1 and folded[0].kind is Kind.INTEGER else 0


def _dim_size(item: Tokens) -> int:
    if not item or item[0].kind is not Kind.ARRAY:
        return _count(item[1:])
    counts = [_count(bound) for bound in split(item[2:-1], ",")]
    return 1 + 2 * len(counts) + prod(counts) * _value_size(item[0].text)
