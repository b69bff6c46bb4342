"""Writes each IF and UNTIL in its shortest form. It comes last, as it may give an IF an ELSE."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from talkback.basic.crunch.conditions import opposite
from talkback.basic.crunch.trimming import trim_separators
from talkback.basic.encoding import encode
from talkback.basic.flow import has
from talkback.basic.tokens import (
    COMPARISON,
    ELSE,
    NAMED_KINDS,
    OPEN,
    PRECEDENCE,
    THEN,
    Kind,
    Token,
    Tokens,
    binary_operators,
    each_statement,
    integer,
    keyword,
    outside_brackets,
    split,
    symbol,
    takes_rest_of_line,
)

_GIVING_AN_INTEGER = frozenset(
    (
        "?",
        "!",
        "ASC",
        "ERL",
        "ERR",
        "EXT",
        "FALSE",
        "GET",
        "INKEY",
        "INSTR(",
        "LEN",
        "POS",
        "TRUE",
        "USR",
        "VPOS",
    )
)
_KEEPING_INTEGERS = ("+", "-", "DIV", "MOD")
_ZEROS = (integer(0), keyword("FALSE"))
_ONE_STEP_OUT = {">=": (">", -1), "<=": ("<", 1)}


def shorten_branches(tokens: Tokens, integers: Collection[str]) -> Tokens:
    """`integers` are the names that only ever hold one."""
    if not (has(tokens, "IF") or has(tokens, "UNTIL")) or any(map(_hides_a_branch, tokens)):
        return tokens

    def tested(line: Tokens) -> Tokens:
        return each_statement(line, lambda statement: _with_short_test(statement, integers))

    for at in reversed([index for index, token in enumerate(tokens) if token.text == "IF"]):
        if not has(split(tokens[:at], "ELSE")[-1], "IF"):  # Or that one would go to this one's ELSE.
            forms = [tokens[at:], *_turned_round(tokens[at:])]
            if len(forms) > 1:
                tokens = [*tokens[:at], *min(forms, key=lambda form: _size(tested(form)))]
    return tested(tokens)


def _hides_a_branch(token: Token) -> bool:
    return token.text in ("ON", "[", "]") or token.kind is Kind.MNEMONIC or chr(ELSE.value) in token.text


def _size(tokens: Tokens) -> int:
    return len(encode(trim_separators(tokens)))


def _turned_round(tokens: Tokens) -> Iterator[Tokens]:
    """A false IF goes on from the first ELSE after it, so only the last branch can hold another IF."""
    then = list(tokens).index(THEN)
    taken, *others = split(tokens[then + 1 :], "ELSE")
    other = others[0] if others else []
    takes_all = takes_rest_of_line(other) or any(token.kind is Kind.DATA for token in other)
    if len(others) > 1 or (others and has(taken, "IF")) or (taken and takes_all) or not (taken or other):
        return
    yield [tokens[0], *opposite(tokens[1:then]), THEN, *other, *([ELSE, *taken] if taken else [])]


def _with_short_test(statement: Tokens, integers: Collection[str]) -> Tokens:
    if statement[0].text not in ("IF", "UNTIL"):
        return statement
    condition = statement[1:]
    joins = [at for at in binary_operators(condition) if PRECEDENCE[condition[at].text] < COMPARISON]
    result = [statement[0]]
    for start, end in pairwise([-1, *joins, len(condition)]):
        # OR keeps a value from being 0, but AND needs it to be TRUE. EOR binds as loosely as OR.
        is_only_tested = start < 0 and all(condition[at].text == "OR" for at in joins)
        result += (
            *_short_comparison(condition[start + 1 : end], is_only_tested, integers),
            *condition[end : end + 1],
        )
    return result


def _short_comparison(term: Tokens, is_only_tested: bool, integers: Collection[str]) -> Tokens:
    signs = [at for at in binary_operators(term) if PRECEDENCE[term[at].text] == COMPARISON]
    if len(signs) != 1:
        return term
    left, sign, right = term[: signs[0]], term[signs[0]].text, term[signs[0] + 1 :]
    if not (_is_integer(left, integers) and _is_integer(right, integers)):
        return term
    forms = [term]
    if sign in _ONE_STEP_OUT and len(right) == 1 and right[0].kind is Kind.INTEGER:
        strict, step = _ONE_STEP_OUT[sign]
        if abs(right[0].value + step) < 2**31:
            forms.append([*left, symbol(strict), integer(right[0].value + step)])
    is_byte = left[0].text == "?" and not any(binary_operators(left))
    if (
        is_only_tested
        and len(right) == 1
        and right[0] in _ZEROS
        and (sign == "<>" or (sign == ">" and is_byte))
    ):
        forms.append(left)
    if is_only_tested and sign == "<>":
        forms.append([*left, keyword("EOR"), *right])
    return min(forms, key=lambda form: len(encode(form)))


def _is_integer(expression: Tokens, integers: Collection[str]) -> bool:
    """A product is not, as it becomes a real when it is too large."""
    if operators := list(binary_operators(expression)):
        signs = [expression[at].text for at in operators]
        factors = (expression[start + 1 : end] for start, end in pairwise([-1, *operators, len(expression)]))
        return min(PRECEDENCE[sign] for sign in signs) <= COMPARISON or (
            all(sign in _KEEPING_INTEGERS for sign in signs)
            and all(_is_integer(each, integers) for each in factors)
        )
    first = expression[0]
    if first == OPEN:
        return _is_integer(expression[1:-1], integers)
    if first.kind in NAMED_KINDS:
        is_peek = any(token.kind is Kind.OFFSET for _, token in outside_brackets(expression))
        return is_peek or first.text in integers
    return first.kind is Kind.INTEGER or first.text in _GIVING_AN_INTEGER
