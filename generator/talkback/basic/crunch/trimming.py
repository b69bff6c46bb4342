"""Drops tokens that the ROMs do not need."""

import re

from talkback.basic.assembly import LABEL
from talkback.basic.crunch.conditions import without_test_for_zero
from talkback.basic.crunch.printing import short_print
from talkback.basic.encoding import needs_space
from talkback.basic.expressions import ExpressionReader
from talkback.basic.tokens import (
    ASSIGN,
    COLON,
    END_ASSEMBLY,
    NO_RETURN,
    PSEUDO_VARIABLES,
    SEPARATORS,
    THEN,
    Kind,
    Token,
    Tokens,
    ends_operand,
    integer,
    keyword,
    split,
    statements,
    symbol,
)


def trim_statements(tokens: Tokens, loops_nest: bool) -> list[Token]:
    """Shorten each statement and drop the empty ones. The line stays in regular form."""
    line: list[Token] = []
    start = 0
    for index, token in enumerate((*tokens, COLON)):
        if token.text not in SEPARATORS:
            continue
        if index > start:
            statement = _trimmed(tokens[start:index], loops_nest)
            is_implied = line and line[-1].text in ("THEN", "ELSE") and statement[-1].kind is Kind.JUMP
            line += statement[1:] if is_implied and statement[0].text == "GOTO" else statement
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
        return [first, *[symbol(",")] * (len(split(statement, ",")) - 1)]
    if first.text == "FOR" and list(statement[-2:]) == [keyword("STEP"), integer(1)]:
        statement = statement[:-2]
    if first.text in ("IF", "UNTIL"):
        statement = [first, *without_test_for_zero(statement[1:])]
    if first.text == "PRINT":
        statement = short_print(statement)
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
                idle = before.text in ("REPEAT", "ERROR") or _follows_label(tokens, index)
                idle = idle or ((index == heading_end or before == END_ASSEMBLY) and _may_be_retyped(after))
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


def _follows_label(tokens: Tokens, colon: int) -> bool:
    after = tokens[colon + 1]
    is_label = colon > 1 and tokens[colon - 2] == LABEL and tokens[colon - 1].kind is Kind.VARIABLE
    return is_label and after.kind is Kind.MNEMONIC and after != LABEL


def _may_be_retyped(first: Token) -> bool:
    """The ROM tokenises these rightly only at the start of a statement."""
    return first.kind is not Kind.COMMAND and first.text not in PSEUDO_VARIABLES


def _ends_by_itself(condition: Tokens, after: Token) -> bool:
    if after == ASSIGN:  # After a comparison, BASIC does not look for another.
        reader = ExpressionReader([*condition[1:], symbol("="), integer(0)])
        reader.expression()
        return reader.next.text == "="
    return after.kind is not Kind.JUMP and after not in (COLON, THEN) and _may_be_retyped(after)
