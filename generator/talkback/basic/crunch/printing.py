"""Shortens PRINT statements. Their punctuation matters only to how the numbers after it are laid out."""

from talkback.basic.encoding import needs_space
from talkback.basic.tokens import (
    COLON,
    COMPARISON,
    PRECEDENCE,
    Kind,
    Token,
    Tokens,
    ends_operand,
    joined_strings,
    outside_brackets,
    split,
    symbol,
)

_PRINTED_AS_TEXT = frozenset(("TAB(", "LEFT$(", "RIGHT$(", "MID$(", "STRING$(", "'"))
_TAKING_ONE_NUMBER = frozenset(("CHR$", "STR$", "SPC"))
_SEMICOLON, _NEW_LINE = symbol(";"), symbol("'")


def short_print(statement: Tokens) -> Tokens:
    if any(token.text == "#" for token in statement[1:2]):
        return statement
    first, *items = split(statement, ";")
    result = list(first)
    for item in items:
        is_idle = bool(item) and _is_only_text(item)
        # Between two strings that cannot be joined, encoding puts a space in its place.
        if not is_idle or (needs_space(result[-1], item[0]) and item[0].kind is not Kind.STRING):
            result.append(_SEMICOLON)
        result += item
    return _with_strings_joined(result)


def merged_prints(first: Tokens, second: Tokens) -> Tokens | None:
    if any(token.text == "#" for token in (*first[1:2], *second[1:2])):
        return None
    items = second[1:]
    is_text = _is_only_text([token for token in items if token != _SEMICOLON])
    if first[-1] == _SEMICOLON:
        if not items:
            return first[:-1] if first[-2] != _SEMICOLON else None
        return short_print([*first, *items]) if is_text or items[0] == _SEMICOLON else None
    # A ; or ~ lasts to the end of its statement, and so does the @% that was read at its start.
    is_fresh = not any(token.text in (";", "~") or token.kind is Kind.ROUTINE for token in first)
    return [*first, _NEW_LINE, *items] if is_text or is_fresh else None


def _with_strings_joined(statement: Tokens) -> Tokens:
    top_level = dict(outside_brackets(statement))
    if any(PRECEDENCE.get(token.text) == COMPARISON for token in top_level.values()):
        return statement
    result: list[Token] = []
    for token in statement:
        if token.kind is Kind.STRING and result[-1].kind is Kind.STRING and _starts_an_item(result[-2]):
            result[-1] = joined_strings(result[-1], token)
        else:
            result.append(token)
    return result


def _starts_an_item(before: Token) -> bool:
    return before.text in ("PRINT", ";", ",", "'", "+") or ends_operand(before)


def _is_only_text(item: Tokens) -> bool:
    before = COLON
    for _, token in outside_brackets(item):
        is_text = token.kind is Kind.STRING or token.text.endswith(("$", "$()")) and token.text != "$"
        is_argument = before.text in _TAKING_ONE_NUMBER and token.kind in (Kind.INTEGER, Kind.VARIABLE)
        is_own_bracket = token.text == "(" and (
            before.text in _TAKING_ONE_NUMBER or before.kind is Kind.ARRAY
        )
        is_other = token.text in (*_PRINTED_AS_TEXT, "SPC", ")") or (token.text == "+" and before != COLON)
        if not (is_text or is_argument or is_own_bracket or is_other):
            return False
        before = token
    return True
