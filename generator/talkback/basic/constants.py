"""Named constants: working out their values, and putting those in place of the names."""

import re
from collections.abc import Mapping

from talkback.basic.crunch.folding import fold
from talkback.basic.lines import LineFault, Place, blame
from talkback.basic.tokens import CLOSE, OPEN, SIGNS, Kind, Token, Tokens, ends_operand, integer

Value = int | str

_BRACES = re.compile(r"\{\{|\{([^{}]*)\}|\{")
_FORBIDDEN_BYTES = {
    13: "would end the line",
    34: "would end the string",
    0x8B: "is ELSE, which a false IF finds even inside a string",
}


class Constants:
    """Values are worked out on first use, so the order of definitions does not matter."""

    def __init__(self, given: Mapping[str, Value]) -> None:
        self._values = dict(given)
        self._definitions: dict[str, tuple[Tokens, Place]] = {}
        self._in_progress: set[str] = set()

    def __contains__(self, name: object) -> bool:
        return name in self._values or name in self._definitions

    @property
    def any_given(self) -> bool:
        """Whether there is one besides `crunched`, which every program has."""
        return len(self._values.keys() | self._definitions) > 1

    def define(self, name: str, expression: Tokens, place: Place) -> None:
        if name in self:
            origin = f"at {self._definitions[name][1]}" if name in self._definitions else "by the build"
            raise LineFault(f"the constant {name} is already defined {origin}")
        self._definitions[name] = expression, place

    def all_values(self) -> dict[str, Value]:
        return {name: self.value(name) for name in (*self._values, *self._definitions)}

    def value(self, name: str) -> Value:
        if name not in self:
            raise LineFault(f"there is no constant called {name}")
        if name not in self._values:
            if name in self._in_progress:
                raise LineFault(f"the constant {name} depends on itself")
            self._in_progress.add(name)
            expression, place = self._definitions[name]
            with blame(place):
                self._values[name] = self._evaluate(expression)
        return self._values[name]

    def substitute(self, tokens: Tokens, in_text: bool = True) -> list[Token]:
        result: list[Token] = []
        for index, token in enumerate(tokens):
            if in_text and token.kind in (Kind.STRING, Kind.COMMAND, Kind.DATA):
                result.append(self._fill_braces(token))
            elif token.kind is Kind.VARIABLE and token.text in self:
                if index + 1 < len(tokens) and tokens[index + 1].text in ("?", "!"):
                    sign = tokens[index + 1].text
                    raise LineFault(f"{sign} needs a variable on its left: write {sign}({token.text}+...)")
                literal = _literal(self.value(token.text))
                # A bare minus sign would subtract in PRINT a% minus_one, and BASIC cannot read --1.
                before = result[-1] if result else OPEN
                bracketed = literal.value < 0 and (ends_operand(before) or before.text in SIGNS)
                result += (OPEN, literal, CLOSE) if bracketed else (literal,)
            else:
                result.append(token)
        return result

    def _evaluate(self, expression: Tokens) -> Value:
        for token in expression:
            if token.kind is Kind.VARIABLE:
                self.value(token.text)
        match fold(self.substitute(expression)):
            case [Token(Kind.INTEGER, _, value)]:
                return value
            case [Token(Kind.STRING, text, _)]:
                return text[1:-1].replace('""', '"')
        raise LineFault("a constant must work out as a 32-bit integer or a string")

    def _fill_braces(self, token: Token) -> Token:
        def replacement(match: re.Match[str]) -> str:
            if match[0] == "{{":
                return "{"
            if not self.any_given and (match[1] or "").split(":")[0] not in self:
                return match[0]  # With only `crunched` to name, this is no slip but plain BBC BASIC.
            if match[1] is None:
                raise LineFault("a { has no }: write {{ for the brace itself")
            name, _, form = match[1].partition(":")
            text = _formatted(name, self.value(name), form)
            return text.replace('"', '""') if token.kind is Kind.STRING else text

        return token._replace(text=_BRACES.sub(replacement, token.text))


def _literal(value: Value) -> Token:
    if isinstance(value, str):
        return Token(Kind.STRING, '"' + value.replace('"', '""') + '"')
    return integer((value + 2**31) % 2**32 - 2**31)


def _formatted(name: str, value: Value, form: str) -> str:
    if not form:
        return str(value)
    if form not in ("hex", "char") or isinstance(value, str):
        raise LineFault(f"{{{name}:{form}}} is wrong: only an integer takes a form, :hex or :char")
    if form == "hex":
        return f"{value % 2**32:X}"
    if not 0 <= value <= 255 or value in _FORBIDDEN_BYTES:
        raise LineFault(f"{{{name}:char}} is {value}, which {_FORBIDDEN_BYTES.get(value, 'is not a byte')}")
    return chr(value)
