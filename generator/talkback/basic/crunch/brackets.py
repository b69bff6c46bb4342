"""How tightly operators hold their operands, and so which brackets make no difference."""

from talkback.basic.tokens import (
    COMPARISON,
    FIRST_STATEMENT_BYTE,
    PRECEDENCE,
    SIGNS,
    SUM,
    Kind,
    Token,
    Tokens,
    binary_operators,
    closing_bracket,
    ends_operand,
    opens_bracket,
    owns_bracket,
    starts_string,
)

_LOOSEST, _FACTOR, _UNKNOWN = -1, 6, 7
_BOUNDARIES = frozenset((":", ":=", ",", ";", "THEN", "ELSE", "TO", "STEP"))

# The index just past the tokens to replace, and what replaces them.
Change = tuple[int, Tokens] | None


def pull_from_left(line: Tokens, at: int) -> int:
    """How tightly the token before this operand holds it."""
    before = line[at - 1]
    if before.text in _BOUNDARIES or opens_bracket(before):
        return _LOOSEST
    if ends_operand(before) or before.text in ("~", "'"):
        return _UNKNOWN
    if before.kind is Kind.KEYWORD and before.value >= FIRST_STATEMENT_BYTE:
        return _LOOSEST
    if before.text in PRECEDENCE and ends_operand(line[at - 2]):
        return PRECEDENCE[before.text]
    return _FACTOR


def pull_from_right(after: Token) -> int:
    return (
        _LOOSEST if after.text in _BOUNDARIES or after.text == ")" else PRECEDENCE.get(after.text, _UNKNOWN)
    )


def drop_brackets(line: Tokens, at: int) -> Change:
    if owns_bracket(line[at - 1]):
        return None
    end = closing_bracket(line, at)
    inside = line[at + 1 : end]
    if line[end].text != ")" or not inside:
        return None
    loosest = min((PRECEDENCE[inside[index].text] for index in binary_operators(inside)), default=_UNKNOWN)
    left, right = pull_from_left(line, at), pull_from_right(line[end + 1])
    if left == loosest == SUM and starts_string(inside[0]):  # Joins can be made in any order.
        left = _LOOSEST
    # Operators group from the left, but BASIC does not chain comparisons.
    if left >= loosest or right > loosest or right == _UNKNOWN or right == loosest == COMPARISON:
        return None
    # A lone negative number is safe, because folding goes on to merge the two signs.
    if len(inside) > 1 and cannot_be_argument(inside[0], line, at):
        return None
    return end + 1, inside


def cannot_be_argument(first: Token, line: Tokens, at: int) -> bool:
    """No ROM reads two signs in a row, and a function in BASIC I takes the result of ABS for a string."""
    if first.text == "ABS":
        return PRECEDENCE["^"] <= pull_from_left(line, at) <= _FACTOR
    signed = first.text in SIGNS or first.value < 0
    return signed and line[at - 1].text in SIGNS and not ends_operand(line[at - 2])
