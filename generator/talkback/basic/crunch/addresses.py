"""Works out which addresses a program may use, as far as its own sums show them.

A variable has the values of the last statement before it in its routine that set it. If there is none, it
has those that the other routines give it. A value that comes from the user or a file is not known, and a loop
counts only for its two ends.
"""

import operator
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from talkback.basic.crunch.passing import reaches_memory
from talkback.basic.expressions import ExpressionReader
from talkback.basic.lines import Line, LineFault
from talkback.basic.tokens import (
    ASSIGN,
    NAMED_KINDS,
    OPEN,
    PRECEDENCE,
    SIGNS,
    Kind,
    Token,
    Tokens,
    arguments_of,
    binary_operators,
    split,
    statements,
    symbol,
)

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "OR": operator.or_}
TOP = 0x100000  # It stands for an address that is not known, and is far from any that is.
_KEYWORDS = {"TOP": TOP, "LOMEM": TOP, "PAGE": 0x1900, "HIMEM": 0x7C00}
_DATA_NUMBER = re.compile(r"(?:^DATA|,) *(?:&([0-9A-F]{3,4})|([0-9]{3,5})) *(?=,|$)")
_MOST_VALUES = 64
_LEAST_BASE = 0x100  # A smaller number may only be a count, an offset or a starting value.
_FILE_ADDRESS = re.compile(r'[*"\s]*(?:LOAD|SAVE|(?:LO?A?|SA?V?)\.)\s*\S+\s+&?([0-9A-F]{3,8})\b', re.I)


class Addresses:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._headings = {
            line.tokens[1]: arguments_of(line.tokens, 1) for line in lines if line.is_definition
        }
        self._given: defaultdict[str, list[set[int]]] = defaultdict(list)  # By each statement that sets it.
        self._passed: defaultdict[tuple[Token, str], set[int]] = defaultdict(set)
        self._data = {
            int(found[1], 16) if found[1] else int(found[2])
            for line in lines
            if line.is_data
            for found in _DATA_NUMBER.finditer(line.tokens[0].text)
        }
        self._elsewhere: dict[str, set[int]] = {}
        self._here: dict[str, set[int]] = {}

    def used(self) -> Iterator[tuple[Line, int, int]]:
        """Each line, with an address that it may use and the number of bytes there."""
        for _ in range(3):  # Each round takes values one call further against the order of the lines.
            self._elsewhere = {
                name: {
                    value for values in given for value in values if len(given) == 1 or value >= _LEAST_BASE
                }
                for name, given in self._given.items()
            }
            self._given.clear()
            yield from self._follow()

    def _follow(self) -> Iterator[tuple[Line, int, int]]:
        self._here = {}
        for line in self._lines:
            if line.is_definition:
                routine = line.tokens[1]
                self._here = {
                    each[0].text: self._passed[routine, each[0].text] for each in self._headings[routine]
                }
            is_conditional = False
            for statement in statements(line.tokens):
                places = _every_value(statement) if line.fault else _places(statement)
                for expression, width in places:
                    for value in self._of(expression):
                        yield line, value if abs(value - TOP) <= 0xFFFF else value & 0xFFFF, width
                for name, values in list(self._set_by(statement, line)):
                    self._given[name].append(values)
                    self._here[name] = values | (self._here.get(name, set()) if is_conditional else set())
                self._pass_arguments(statement)
                is_conditional |= statement[0].text in ("IF", "ON")
            for token in line.tokens:
                if token.kind in (Kind.COMMAND, Kind.STRING) and (found := _FILE_ADDRESS.match(token.text)):
                    yield line, int(found[1], 16) & 0xFFFF, 1

    def _pass_arguments(self, statement: Tokens) -> None:
        for at, token in enumerate(statement):
            if token in self._headings and statement[0].text != "DEF":
                for name, value in zip(self._headings[token], arguments_of(statement, at), strict=False):
                    self._passed[token, name[0].text] |= self._of(value)

    def _set_by(self, statement: Tokens, line: Line) -> Iterator[tuple[str, set[int]]]:
        word = statement[0].text
        names = [token.text for token in statement if token.kind is Kind.VARIABLE]
        if line.fault:  # Any of its numbers may go into any of its variables.
            numbers = {token.value for token in statement if token.kind is Kind.INTEGER}
            yield from ((name, numbers | self._here.get(name, set())) for name in names)
        elif word == "FOR" and statement[2] == ASSIGN:
            ends = split(split(statement[3:], "STEP")[0], "TO")
            yield statement[1].text, {value for end in ends for value in self._of(end)}
        elif word == "DIM":
            for name, *size in split(statement[1:], ","):  # A block of no size is only there for its address.
                sizes = self._of(size)
                yield name.text, {TOP} if sizes and max(sizes) <= 0 else set()
        elif word in ("INPUT", "READ"):
            yield from ((name, self._data if word == "READ" else set()) for name in names)
        elif statement[0] == ASSIGN and line.routine:
            yield line.routine, self._of(statement[1:])
        elif statement[0].kind is Kind.ARRAY and ASSIGN in statement:
            yield word, self._of(split(statement, ASSIGN.text)[1]) | self._here.get(word, set())
        elif len(statement) > 2 and statement[0].kind is Kind.VARIABLE and statement[1] == ASSIGN:
            yield word, self._of(statement[2:])

    def _of(self, expression: Tokens) -> set[int]:
        if operators := list(binary_operators(expression)):
            at = min(reversed(operators), key=lambda index: PRECEDENCE[expression[index].text])
            sign, left, right = expression[at].text, self._of(expression[:at]), self._of(expression[at + 1 :])
            if sign in _OPERATIONS and left and right:
                pairs = islice(product(sorted(left), sorted(right)), _MOST_VALUES**2)
                return set(sorted({_OPERATIONS[sign](*pair) for pair in pairs})[:_MOST_VALUES])
            is_literal = expression[-1].kind is Kind.INTEGER  # As in index+&1900.
            bases = left | right if sign == "+" and is_literal else left if sign in SIGNS else set()
            return {value for value in bases if value >= _LEAST_BASE}
        if not expression:
            return set()
        first = expression[0]
        if first.kind in NAMED_KINDS and not any(token.kind is Kind.OFFSET for token in expression):
            return self._here.get(first.text, self._elsewhere.get(first.text, set()))
        if first.kind is Kind.INTEGER or first.text in _KEYWORDS:
            return {_KEYWORDS.get(first.text, first.value)}
        if first.text == "-":
            return {-value for value in self._of(expression[1:])}
        return self._of(expression[1:-1]) if first == OPEN else set()


def _every_value(outline: Tokens) -> Iterator[tuple[Tokens, int]]:
    """In a line that cannot be read, any of them may be an address."""
    return (([token], 1) for token in outline if reaches_memory(outline))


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
