"""Numbers as the BBC holds them: sixteen bits, kept as words."""

import operator
from collections.abc import Callable, Iterable

from talkback.character import limits
from talkback.character.text import NUMBER


def _divided(top: int, bottom: int) -> int:
    return int(top / bottom)


_STEPS: dict[str, Callable[[int, int], int]] = {
    "=": lambda _, operand: operand,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divided,
}
_TESTS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def number_in(words: str, otherwise: int = 0) -> int:
    """The number that the words start with, however big."""
    found = NUMBER.match(words)
    return int(found[0].replace(",", "")) if found else otherwise


def compares(left: int, sign: str, right: int) -> bool:
    return _fits(left) and _fits(right) and _TESTS[sign](left, right)


def worked_out(own: int, steps: Iterable[tuple[str, int]]) -> int | None:
    """From left to right. None after dividing by 0, or if any number on the way is too big."""
    for sign, operand in steps:
        if not (_fits(operand) and (_fits(own) or sign == "=")) or (sign, operand) == ("/", 0):
            return None
        own = _STEPS[sign](own, operand)
    return own if _fits(own) else None


def _fits(number: int) -> bool:
    return abs(number) <= limits.MAX_NUMBER
