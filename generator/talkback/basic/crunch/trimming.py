"""Drops tokens that the ROMs do not need."""

import re

from talkback.basic.encoding import needs_space
from talkback.basic.syntax import condition_length
from talkback.basic.tokens import (
    ASSIGN,
    COLON,
    NO_RETURN,
    SEPARATORS,
    THEN,
    Kind,
    Token,
    Tokens,
    ends_operand,
    integer,
    joined_strings,
    outside_brackets,
    split,
    statements,
    symbol,
)

_PRINTED_AS_TEXT = frozenset(("TAB(", "LEFT$(", "RIGHT$(", "MID$(", "STRING$(", "'"))
_TAKING_ONE_NUMBER = frozenset(("CHR$", "STR$", "SPC"))


def trim_statements(tokens: Tokens, loops_nest: bool) -> list[Token]:
    """Shorten each statement and drop the empty ones. The line stays in regular form."""
    line: list[Token] = []
    start = 0
    for index, token in enumerate((*tokens, COLON)):
        if token.text not in SEPARATORS:
            continue
        if index > start:
            line += _trimmed(tokens[start:index], loops_nest)
        elif line and line[-1] == COLON:
            line.pop()
        if token != COLON or (line and line[-1].text not in SEPARATORS):
            line.append(token)
        start = index + 1
    return line[:-1] if line and line[-1] == COLON else line


def _trimmed(statement: Tokens, loops_nest: bool) -> Tokens:
    first = statement[0]
    if first.kind is Kind.COMMAND:
        return [first._replace(text=re.sub(r"^\*\s*FX\s*", "*FX", first.text))]
    if first.text == "NEXT" and loops_nest:
        return [first]
    if first.text == "PRINT":
        statement = _without_idle_semicolons(statement)
    trimmed: list[Token] = []
    for token in statement:
        # a%?0 is ?a%, unless something just before it would then take the ? for its own.
        if token == integer(0) and len(trimmed) > 1 and trimmed[-1].kind is Kind.OFFSET:
            variable, sign = trimmed[-2:]
            if variable.kind is Kind.VARIABLE and not (len(trimmed) > 2 and ends_operand(trimmed[-3])):
                trimmed[-2:] = symbol(sign.text), variable
                continue
        trimmed.append(token)
        if _is_address_plus_integer(trimmed):
            sign, _, address, _, variable, _ = trimmed[-6:]
            trimmed[-6:] = variable, sign._replace(kind=Kind.OFFSET), address
    return trimmed


def _is_address_plus_integer(tokens: Tokens) -> bool:
    """Whether these end in the like of ?(&70+n%), with nothing before it that would take n%?&70 amiss."""
    if len(tokens) < 6:
        return False
    before = tokens[-7] if len(tokens) > 6 else COLON
    sign, opening, address, plus, variable, closing = tokens[-6:]
    return (
        sign in (symbol("?"), symbol("!"))
        and (opening.text, plus.text, closing.text) == ("(", "+", ")")
        and address.kind is Kind.INTEGER
        and address.value >= 0
        and variable.kind is Kind.VARIABLE
        and variable.text.endswith("%")
        and not ends_operand(before)
        and before.text not in ("?", "!", "$")
    )


def _without_idle_semicolons(statement: Tokens) -> Tokens:
    """A semicolon inside a PRINT changes only how the numbers after it are padded."""
    first, *items = split(statement, ";")
    result = list(first)
    for item in items:
        idle = bool(item) and _is_only_text(item)
        if idle and result[-1].kind is item[0].kind is Kind.STRING and result[-2].text in ("PRINT", ";", ","):
            result[-1], item = joined_strings(result[-1], item[0]), item[1:]
        elif not idle or needs_space(result[-1], item[0]):
            result.append(symbol(";"))
        result += item
    return result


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


def trim_separators(tokens: Tokens) -> list[Token]:
    """Drop each THEN and colon that BASIC can do without. No later pass can read the result."""
    tokens = _without_marks(tokens)
    if not tokens:
        return []
    heading_end = len(next(statements(tokens))) if tokens[0].text == "DEF" else None
    line: list[Token] = []
    condition_start = 0
    for index, token in enumerate(tokens):
        if token.text == "IF":
            condition_start = index
        if token in (THEN, COLON) and 0 < index < len(tokens) - 1:
            before, after = tokens[index - 1], tokens[index + 1]
            if token == THEN:
                idle = _ends_by_itself(tokens[condition_start:index], after)
            else:
                idle = index == heading_end or before.text in ("REPEAT", "ERROR")
            if idle and not needs_space(before, after):
                continue
        line.append(token)
    return line


def _without_marks(tokens: Tokens) -> list[Token]:
    result: list[Token] = []
    for token in tokens:
        if token != NO_RETURN:
            result.append(token)
        elif result[-1:] == [COLON]:
            result.pop()
    return result


def _ends_by_itself(condition: Tokens, after: Token) -> bool:
    if after == ASSIGN:  # After a comparison, BASIC does not look for another.
        return condition_length([*condition, symbol("=")]) == len(condition)
    return after.kind not in (Kind.COMMAND, Kind.JUMP) and after not in (COLON, THEN)
