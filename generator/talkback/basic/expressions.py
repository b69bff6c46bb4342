"""Reads expressions as the ROM does, to find where each ends and whether it is well formed."""

from collections.abc import Callable

from talkback.basic.lines import LineFault
from talkback.basic.tokens import (
    COLON,
    COMPARISON,
    FIRST_STATEMENT_BYTE,
    PRECEDENCE,
    SEPARATORS,
    SIGNS,
    WITHOUT_ARGUMENT,
    Kind,
    Token,
    Tokens,
    opens_bracket,
    symbol,
)

_OF_ONE_FACTOR = frozenset(
    (
        *("ABS", "ACS", "ADVAL", "ASC", "ASN", "ATN", "CHR$", "COS", "DEG", "EVAL", "EXP", "INKEY", "INKEY$"),
        *("INT", "LEN", "LN", "LOG", "NOT", "OPENIN", "OPENOUT", "OPENUP", "RAD", "SGN", "SIN", "SQR"),
        *("STR$", "TAN", "USR", "VAL"),
    )
)
_OF_A_CHANNEL = frozenset(("BGET", "EOF", "EXT", "PTR"))
_INDIRECTIONS = ("?", "!", "$")
_DEEPEST = 100  # The ROM's own stack gives out sooner.


def describe(token: Token) -> str:
    if token.kind in (Kind.INTEGER, Kind.STRING):
        return "a string" if token.text else str(token.value)
    return token.text.removesuffix("()")


class ExpressionReader:
    """Each method steps over what it names, or raises LineFault. Past the last token there are colons."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = list(tokens)
        self.at = 0
        self._depth = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at] if self.at < len(self.tokens) else COLON

    def take(self) -> Token:
        token = self.next
        self.at += 1
        return token

    def accept(self, *texts: str) -> bool:
        found = self.next.text in texts
        self.at += found
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise self.missing(text)

    def missing(self, what: str) -> LineFault:
        if self.next.kind is Kind.OFFSET:
            return LineFault(f"{self.next.text} needs a variable on its left, or else a space")
        if (self.next.text in SEPARATORS and what == ")") or (self.next.text == ")" and self._is_unopened()):
            return LineFault("the brackets do not balance")
        where = "at the end of the statement" if self.next == COLON else f"before {describe(self.next)}"
        return LineFault(f"{what} is missing {where}")

    def _is_unopened(self) -> bool:
        return sum(opens_bracket(token) - (token.text == ")") for token in self.tokens[: self.at]) < 1

    def list_of(self, read: Callable[[], None]) -> int:
        count = 1
        read()
        while self.accept(","):
            read()
            count += 1
        return count

    def expression(self) -> None:
        compared = False
        self.factor()
        while (precedence := PRECEDENCE.get(self.next.text)) is not None:
            if precedence == COMPARISON and compared:  # BASIC does not chain comparisons.
                return
            compared = precedence == COMPARISON or (compared and precedence > COMPARISON)
            self.take()
            self.factor()

    def factor(self) -> None:
        if self._depth > _DEEPEST:
            raise LineFault("the expression is nested too deeply")
        self._depth += 1
        self._factor(self.next)
        self._depth -= 1

    def _factor(self, token: Token) -> None:
        if self.at_variable():
            self.variable()
        elif token.kind in (Kind.INTEGER, Kind.REAL, Kind.STRING):
            self.take()
        elif token.kind is Kind.KEYWORD and token.value >= FIRST_STATEMENT_BYTE:
            raise self.missing("a value")
        elif self.accept(*SIGNS):
            if self.next.text in SIGNS:
                raise LineFault(
                    f"BASIC cannot read {self.next.text} straight after {token.text}: add brackets"
                )
            self.factor()
        elif token.text in _OF_ONE_FACTOR:
            self.take()
            if token.text == "STR$":
                self.accept("~")
            self.factor()
        elif token.text in _OF_A_CHANNEL:
            self.take()
            self.channel()
        elif token.text == "RND" or token.text.startswith("FN"):
            self.take()
            self.arguments()
        elif token.text in WITHOUT_ARGUMENT:
            self.take()
        elif opens_bracket(token) and token.text != "TAB(":
            self.take()
            self.expression() if token.kind is Kind.SYMBOL else self.list_of(self.expression)
            self.expect(")")
        elif self.at_packed_string():
            self.at += 2
        else:
            raise self.missing("a value")

    def at_packed_string(self) -> bool:
        return self.next.text == "~" and any(
            each.kind is Kind.STRING for each in self.tokens[self.at + 1 :][:1]
        )

    def arguments(self) -> None:
        if self.accept("("):
            self.list_of(self.expression)
            self.expect(")")

    def channel(self) -> None:
        self.expect("#")
        self.factor()

    def at_variable(self) -> bool:
        return self.next.kind in (Kind.VARIABLE, Kind.ARRAY) or self.next.text in _INDIRECTIONS

    def variable(self) -> None:
        """Anything that can be assigned to."""
        if not self.at_variable():
            raise self.missing("a variable")
        token = self.take()
        if token.text in _INDIRECTIONS:
            self.tokens[self.at - 1] = symbol(token.text)
            self.factor()
            return
        if token.kind is Kind.ARRAY:
            self.arguments()
        if self.next.kind is Kind.OFFSET and "$" not in token.text:
            self.take()
            self.factor()
