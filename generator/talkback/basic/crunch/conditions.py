"""Rewrites the condition of an IF or UNTIL."""

from talkback.basic.crunch.folding import fold
from talkback.basic.tokens import (
    CLOSE,
    COMPARISON,
    OPEN,
    PRECEDENCE,
    Kind,
    Token,
    Tokens,
    binary_operators,
    integer,
    keyword,
    symbol,
)

_OPPOSITES = {"=": "<>", "<>": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def opposite(condition: Tokens) -> list[Token]:
    operators = list(binary_operators(condition))
    loosest = min(operators, key=lambda index: PRECEDENCE[condition[index].text], default=None)
    if loosest is not None and (sign := _OPPOSITES.get(condition[loosest].text)):
        return [*condition[:loosest], symbol(sign), *condition[loosest + 1 :]]
    if is_whole_number(condition):
        return fold([OPEN, *condition, CLOSE, symbol("="), integer(0)])
    # IF drops a fraction before it tests, and so does NOT.
    return fold([keyword("NOT"), OPEN, *condition, CLOSE, symbol("="), integer(-1)])


def is_whole_number(expression: Tokens) -> bool:
    precedences = [PRECEDENCE[expression[index].text] for index in binary_operators(expression)]
    if precedences:
        return min(precedences) <= COMPARISON
    first = expression[0]
    is_integer_name = first.kind in (Kind.VARIABLE, Kind.ARRAY) and "%" in first.text
    return is_integer_name or first.text in ("?", "!", "NOT", "INKEY", "GET", "INSTR(", "LEN", "ASC")


def without_test_for_zero(condition: Tokens) -> Tokens:
    """IF n%<>0 is IF n%. A real may not be tested like that, since IF drops its fraction."""
    value = condition[:-2]
    is_one_factor = bool(value) and not any(binary_operators(value))
    if list(condition[-2:]) == [symbol("<>"), integer(0)] and is_one_factor and is_whole_number(value):
        return value
    return condition
