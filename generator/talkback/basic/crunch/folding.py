"""Works out constant arithmetic, and drops brackets, wherever BASIC's precedence gives the same result."""

import operator
from collections.abc import Callable
from functools import partial

from talkback.basic.crunch.brackets import Change, drop_brackets, pull_from_left, pull_from_right
from talkback.basic.expressions import ExpressionReader
from talkback.basic.flow import computed_jump
from talkback.basic.tokens import (
    COLON,
    OPEN,
    PRECEDENCE,
    SIGNS,
    SUM,
    Kind,
    Token,
    Tokens,
    closing_bracket,
    each_statement,
    ends_operand,
    integer,
    joined_strings,
    keyword,
    symbol,
)

_REAL_MAKERS = frozenset(("/", "^", "PI", "RND", "VAL", "SQR", "SIN", "COS", "TAN", "ACS", "ASN", "ATN"))
_REAL_MAKERS |= {"DEG", "RAD", "EXP", "LN", "LOG", "EVAL", "INT"}


def _divide(left: int, right: int) -> int:
    """BASIC's DIV rounds towards zero."""
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "DIV": _divide,
    "MOD": lambda left, right: left - right * _divide(left, right),
    "AND": operator.and_,
    "OR": operator.or_,
    "EOR": operator.xor,
}


def fold(tokens: Tokens, products_fit: bool = False) -> list[Token]:
    """`products_fit` says that no product of integers is so large that it becomes a real."""
    return each_statement(tokens, lambda statement: _folded(statement, products_fit))


def _folded(statement: Tokens, products_fit: bool) -> Tokens:
    # Without its brackets, a computed jump could not be typed in again.
    if _has_sign_after_spacing(statement) or _is_indirect_address(statement) or computed_jump(statement):
        return statement
    is_exact = not any(
        _forbids_regrouping(token) or (token.text == "*" and not products_fit) for token in statement
    )
    rules = _RULES | dict.fromkeys(SIGNS, partial(_plus_or_minus, may_regroup=is_exact))
    line = [COLON, COLON, *statement, COLON, COLON, COLON]  # The padding saves every rule a bounds check.
    changed = True
    while changed:
        changed, at = False, 2
        while at < len(line) - 3:
            rule = rules.get(line[at].text) or (_combine if line[at].kind in _LITERALS else None)
            if rule and (change := rule(line, at)):
                line[at : change[0]] = change[1]
                changed = True
            else:
                at += 1
    return line[2:-3]


def _has_sign_after_spacing(statement: Tokens) -> bool:
    """In PRINT TAB(5)-a, the minus starts a new item, though it looks like a subtraction."""
    for index, token in enumerate(statement):
        if token.text in ("TAB(", "SPC"):
            reader = ExpressionReader(statement)
            reader.at = closing_bracket(statement, index) + 1 if token.text == "TAB(" else index + 1
            if token.text == "SPC":
                reader.factor()
            if reader.next.text in SIGNS:
                return True
    return False


def _is_indirect_address(statement: Tokens) -> bool:
    return any(
        a.kind is Kind.MNEMONIC and b == OPEN for a, b in zip(statement[:2], statement[1:], strict=False)
    )


def _if_it_fits(end: int, value: int, *before: Token) -> Change:
    return (end, [*before, integer(value)]) if abs(value) < 2**31 else None


def _combine(line: Tokens, at: int) -> Change:
    left, sign, right, after = line[at : at + 4]
    if sign.text not in _OPERATIONS or left.kind is not right.kind:
        return None
    precedence = PRECEDENCE[sign.text]
    joining = left.kind is Kind.STRING and line[at - 1].text == "+"  # Joins can be made in any order.
    if (pull_from_left(line, at) >= precedence and not joining) or pull_from_right(after) > precedence:
        return None
    if left.kind is Kind.STRING:
        return (at + 3, [joined_strings(left, right)]) if sign.text == "+" else None
    if right.value == 0 and sign.text in ("DIV", "MOD"):
        return None
    return _if_it_fits(at + 3, _OPERATIONS[sign.text](left.value, right.value))


def _plus_or_minus(line: Tokens, at: int, may_regroup: bool) -> Change:
    sign, number, next_sign, next_number = line[at : at + 4]
    if number.kind is not Kind.INTEGER:
        return None
    total = number.value if sign.text == "+" else -number.value
    if not ends_operand(line[at - 1]):
        return _if_it_fits(at + 2, total)
    end = at + 2
    if next_sign.text in SIGNS and next_number.kind is Kind.INTEGER and may_regroup:
        total += next_number.value if next_sign.text == "+" else -next_number.value
        end += 2
    elif number.value > 0:
        return None
    if (
        pull_from_right(line[end]) > SUM or keyword("DIM") in line
    ):  # The minus of DIM a% -1 is no subtraction.
        return None
    if total == 0:
        return (end, []) if line[at - 1].kind is Kind.VARIABLE else None
    return _if_it_fits(end, abs(total), symbol("+" if total > 0 else "-"))


def _forbids_regrouping(token: Token) -> bool:
    """Real sums round differently when regrouped."""
    if token.kind in (Kind.VARIABLE, Kind.ARRAY):
        return not token.text.removesuffix("()").endswith(("%", "$"))
    return token.kind is Kind.REAL or token.text in _REAL_MAKERS or token.text.startswith("FN")


def _string_function(line: Tokens, at: int) -> Change:
    if line[at + 1].kind is not Kind.STRING:
        return None
    text = line[at + 1].text[1:-1].replace('""', '"')
    return at + 2, [integer(len(text) if line[at].text == "LEN" else ord(text[0]) if text else -1)]


_LITERALS = (Kind.INTEGER, Kind.STRING)
_RULES: dict[str, Callable[[Tokens, int], Change]] = {
    "(": drop_brackets,
    "ASC": _string_function,
    "LEN": _string_function,
}
