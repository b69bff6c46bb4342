"""Works out which addresses a program may use, as far as its own sums show them.

Each variable has the set of values that any statement gives it. A value that comes from the user, a file or
a function is not known, and a loop counts only for its two ends.
"""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product

from talkback.basic.expressions import ExpressionReader
from talkback.basic.lines import Line, LineFault
from talkback.basic.tokens import (
    ASSIGN,
    OPEN,
    PRECEDENCE,
    Kind,
    Token,
    Tokens,
    binary_operators,
    closing_bracket,
    split,
    statements,
    symbol,
)

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "OR": operator.or_}
_ROUNDS = 3  # How many assignments a value is followed through, against the order of the lines.
_MOST_VALUES = 64
_LEAST_BASE = 0x100  # An unknown number added to one this large is taken for an offset.
_FILE_ADDRESS = re.compile(r'[*"\s]*(?:LOAD|SAVE|(?:LO?A?|SA?V?)\.)\s*\S+\s+&?([0-9A-F]{3,8})\b', re.I)


class Addresses:
    def __init__(self, lines: Sequence[Line], known: Mapping[str, int]) -> None:
        """`known` gives values for such keywords as TOP."""
        self._lines = lines
        self._values = defaultdict(set, {name: {value} for name, value in known.items()})
        self._heap = known["TOP"]
        assignments = list(self._assignments())
        for _ in range(_ROUNDS):
            for name, expression in assignments:
                if len(self._values[name.text]) < _MOST_VALUES and name not in expression:
                    self._values[name.text] |= self._of(expression)

    def used(self) -> Iterator[tuple[Line, int, int]]:
        """Each line, with an address that it may use and the number of bytes there."""
        for line in self._lines:
            for statement in statements(line.tokens):
                for expression, width in _places(statement):
                    yield from ((line, value & 0xFFFF, width) for value in self._of(expression))
            for token in line.tokens:
                if token.kind in (Kind.COMMAND, Kind.STRING) and (found := _FILE_ADDRESS.match(token.text)):
                    yield line, int(found[1], 16) & 0xFFFF, 1

    def _assignments(self) -> Iterator[tuple[Token, Tokens]]:
        headings = {line.tokens[1]: _arguments(line.tokens, 1) for line in self._lines if line.is_definition}
        for line in self._lines:
            if line.fault:  # Any of its numbers may go into any of its variables.
                names = [token for token in line.tokens if token.kind is Kind.VARIABLE]
                yield from product(names, ([each] for each in line.tokens if each.kind is Kind.INTEGER))
                continue
            for statement in statements(line.tokens):
                yield from self._set_by(statement)
                for at, token in enumerate(statement):
                    if token in headings:
                        pairs = zip(headings[token], _arguments(statement, at), strict=False)
                        yield from ((name[0], value) for name, value in pairs if len(name) == 1)

    def _set_by(self, statement: Tokens) -> Iterator[tuple[Token, Tokens]]:
        word = statement[0].text
        if word == "FOR" and statement[2] == ASSIGN:
            yield from ((statement[1], end) for end in split(split(statement[3:], "STEP")[0], "TO"))
        elif word == "DIM":
            for item in split(statement[1:], ","):
                if item[0].kind is Kind.VARIABLE:
                    self._values[item[0].text].add(self._heap)
        elif len(statement) > 2 and statement[0].kind is Kind.VARIABLE and statement[1] == ASSIGN:
            yield statement[0], statement[2:]

    def _of(self, expression: Tokens) -> set[int]:
        if operators := list(binary_operators(expression)):
            at = min(reversed(operators), key=lambda index: PRECEDENCE[expression[index].text])
            sign, left, right = expression[at].text, self._of(expression[:at]), self._of(expression[at + 1 :])
            if sign in _OPERATIONS and left and right:
                pairs = islice(product(sorted(left), sorted(right)), _MOST_VALUES**2)
                return {_OPERATIONS[sign](*pair) for pair in pairs}
            bases = left | right if sign == "+" else left if sign == "-" else set()
            return {value for value in bases if value >= _LEAST_BASE}
        if len(expression) == 1:
            token = expression[0]
            return {token.value} if token.kind is Kind.INTEGER else set(self._values[token.text])
        if expression and expression[0].text == "-":
            return {-value for value in self._of(expression[1:])}
        return self._of(expression[1:-1]) if expression and expression[0] == OPEN else set()


def _arguments(tokens: Tokens, at: int) -> list[Tokens]:
    has_some = list(tokens[at + 1 : at + 2]) == [OPEN]
    return split(tokens[at + 2 : closing_bracket(tokens, at + 1)], ",") if has_some else []


def _places(statement: Tokens) -> Iterator[tuple[Tokens, int]]:
    """The expressions that the statement takes for addresses, and how many bytes it uses at each."""
    for at, token in enumerate(statement):
        is_operand = token.kind is Kind.MNEMONIC and token.text[:2] in ("ld", "ad", "sb", "cm", "cp")
        if is_operand or token.text in ("?", "!", "$", "CALL", "USR"):
            reader = ExpressionReader(statement[at + 1 :])
            with suppress(LineFault):
                if is_operand:
                    reader.accept("(")
                start = reader.at
                reader.expression() if is_operand or token.text == "CALL" else reader.factor()
                base = [statement[at - 1], symbol("+")] if token.kind is Kind.OFFSET else []
                yield [*base, *reader.tokens[start : reader.at]], 4 if token.text == "!" else 1
