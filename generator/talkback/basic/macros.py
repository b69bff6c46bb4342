"""Inline macros: names for expressions and statements, which are written out wherever they are used."""

from collections.abc import Container
from dataclasses import dataclass

from talkback.basic.lines import LineFault, Place
from talkback.basic.tokens import (
    CLOSE,
    COLON,
    OPEN,
    SEPARATORS,
    SIGNS,
    Kind,
    Token,
    Tokens,
    binary_operators,
    closing_bracket,
    ends_operand,
    opens_bracket,
    outside_brackets,
    split,
    starts_string,
    symbol,
    takes_rest_of_line,
)

_DIFFERENT_EACH_TIME = frozenset(("RND", "GET", "GET$", "INKEY", "INKEY$", "USR", "BGET", "ADVAL", "TIME"))
_BEFORE_A_STATEMENT = frozenset((*SEPARATORS, "REPEAT", "ERROR"))
_MOST_TOKENS = 2000  # Far more than a line holds. Macros that each use the last twice would never finish.


@dataclass(frozen=True)
class _Macro:
    name: str
    parameters: tuple[str, ...]
    body: Tokens
    is_expression: bool
    place: Place


class Macros:
    def __init__(self) -> None:
        self._macros: dict[str, _Macro] = {}

    def define(self, name: str, parameters: list[str], body: Tokens, is_expression: bool, at: Place) -> None:
        if name in self._macros:
            raise LineFault(f"the macro {name} is already defined at {self._macros[name].place}")
        if not body:
            raise LineFault(f"the macro {name} is empty")
        if is_expression and any(token.text in SEPARATORS for token in body):
            raise LineFault(f"{name} holds statements, so write : in place of its =")
        if sum(opens_bracket(token) - (token == CLOSE) for token in body):
            raise LineFault("the brackets do not balance")
        for parameter in parameters:
            if parameters.count(parameter) > 1:
                raise LineFault(f"{name} has two parameters called {parameter}")
            if Token(Kind.VARIABLE, parameter) not in body:
                raise LineFault(f"{name} does not use its parameter {parameter}")
        self._macros[name] = _Macro(name, tuple(parameters), body, is_expression, at)

    def clashes(self, constants: Container[str]) -> list[tuple[Place, str]]:
        return [
            (macro.place, f"{name} is already the name of a constant")
            for name, macro in self._macros.items()
            if name in constants
        ]

    def used_in(self, tokens: Tokens) -> list[str]:
        """For a message about a line, whose fault may lie in one of these."""
        used = filter(None, map(self._named_by, tokens))
        return list(dict.fromkeys(f"{macro.name} from {macro.place}" for macro in used))

    def expand(self, tokens: Tokens, within: tuple[str, ...] = ()) -> list[Token]:
        result: list[Token] = []
        at = 0
        while at < len(tokens):
            if not (macro := self._named_by(tokens[at])):
                result.append(tokens[at])
                at += 1
                continue
            if macro.name in within:
                raise LineFault(f"the macro {macro.name} uses itself")
            arguments: list[Tokens] = []
            if tokens[at].kind is Kind.ARRAY:
                end = closing_bracket(tokens, at + 1)
                if tokens[end] != CLOSE:
                    raise LineFault("the brackets do not balance")
                arguments = [self.expand(each, within) for each in split(tokens[at + 2 : end], ",")]
                at = end
            at += 1
            body = self.expand(_filled(macro, arguments), (*within, macro.name))
            _check_use(macro, body, result, tokens[at:])
            value = _as_one_value(body) if macro.is_expression else body
            if result and result[-1].kind is Kind.MNEMONIC and value != body and not starts_string(body[0]):
                result.append(symbol("+"))  # A bracket here would make the address indirect.
            result += value
            if len(result) > _MOST_TOKENS:
                raise LineFault(f"the line is too long once {macro.name} is written out")
        return result

    def _named_by(self, token: Token) -> _Macro | None:
        is_name = token.kind in (Kind.VARIABLE, Kind.ARRAY)
        return self._macros.get(token.text.removesuffix("()")) if is_name else None


def _filled(macro: _Macro, arguments: list[Tokens]) -> list[Token]:
    wanted, given = len(macro.parameters), sum(map(bool, arguments))
    if given != wanted or len(arguments) != wanted:
        raise LineFault(f"the macro {macro.name} takes {wanted} argument{'s' * (wanted != 1)}, not {given}")
    values = {}
    for parameter, argument in zip(macro.parameters, arguments, strict=True):
        name = Token(Kind.VARIABLE, parameter)
        values[name] = _as_one_value(argument)
        for token in argument if macro.body.count(name) > 1 else ():
            if token.kind is Kind.ROUTINE or token.text in _DIFFERENT_EACH_TIME:
                raise LineFault(
                    f"{macro.name} uses {parameter} more than once, so it would call {token.text} "
                    "more than once: put the value in a variable first"
                )
    return [each for token in macro.body for each in values.get(token, [token])]


def _as_one_value(tokens: Tokens) -> list[Token]:
    """Crunching drops the brackets wherever precedence allows. A list, as for VDU, gets none."""
    is_list = any(token.text in (",", ";") for _, token in outside_brackets(tokens))
    is_loose = any(binary_operators(tokens)) or tokens[0].text in (*SIGNS, "ABS")
    return [OPEN, *tokens, CLOSE] if is_loose and not is_list else list(tokens)


def _check_use(macro: _Macro, body: Tokens, before: Tokens, after: Tokens) -> None:
    if macro.is_expression:
        return
    last = before[-1] if before else COLON
    if not (last.text in _BEFORE_A_STATEMENT or ends_operand(last)) or (
        after and after[0].text not in SEPARATORS
    ):
        raise LineFault(f"the macro {macro.name} is a statement, so it has no value")
    if after and takes_rest_of_line(body):
        raise LineFault(f"the macro {macro.name} must end its line, or its IF, ON or * would take the rest")
