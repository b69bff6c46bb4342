"""Brings a line to one regular form, and refuses statements that BASIC could not run.

In that form every IF has its THEN; a colon follows REPEAT, ON ERROR, ] and a DEF's heading; the = of an
assignment is ASSIGN; and the target of a jump is a JUMP token, unless it is computed.
"""

from collections.abc import Callable

from talkback.basic.expressions import ExpressionReader, describe
from talkback.basic.lines import MAX_LINE_NUMBER, LineFault, OddLine
from talkback.basic.tokens import (
    ASSEMBLE,
    ASSIGN,
    COLON,
    ELSE,
    END_ASSEMBLY,
    FIRST_STATEMENT_BYTE,
    PSEUDO_VARIABLES,
    SEPARATORS,
    THEN,
    Kind,
    Token,
    Tokens,
)

_ASSIGNMENT_FORM = 0x40  # Added to the token of TIME, HIMEM and the like on the left of an assignment.
_ARGUMENT_COUNTS = {
    **dict.fromkeys(("CLEAR", "CLG", "CLS", "END", "ENDPROC", "REPORT", "RETURN", "RUN", "STOP"), 0),
    **dict.fromkeys(("CHAIN", "COLOUR", "MODE", "OSCLI", "UNTIL", "WIDTH"), 1),
    **{"DRAW": 2, "GCOL": 2, "MOVE": 2, "PLOT": 3, "SOUND": 4, "ENVELOPE": 14},
}


def regularise(tokens: Tokens, tokenised: bool = False) -> list[Token]:
    """With `tokenised`, the line is taken just as the ROM would take it, however unlikely its meaning."""
    return _StatementReader(tokens, tokenised).line()


class _StatementReader(ExpressionReader):
    def __init__(self, tokens: Tokens, tokenised: bool) -> None:
        super().__init__(tokens)
        self.tokenised = tokenised

    def line(self) -> list[Token]:
        while self.at < len(self.tokens):
            if self.next == THEN:
                raise LineFault("THEN does not follow a complete IF condition")
            if self.accept(*SEPARATORS):
                continue
            if self.at and (self.next.text == "DEF" or self.next.kind is Kind.DATA):
                if not self.tokenised:
                    raise LineFault("BASIC finds DEF and DATA only at the start of a line")
                if ELSE in self.tokens[self.at :]:
                    raise OddLine("a false IF finds the ELSE after this DEF")
                return self.tokens[: self.at]  # It skips the rest, as it would a REM.
            self._statement()
        return self.tokens

    def _at_end(self) -> bool:
        return self.next.text in SEPARATORS

    def _end_by_itself(self) -> None:
        if not self._at_end():
            self.tokens.insert(self.at, COLON)

    def _statement(self) -> None:
        first = self.next
        if first.text == "LET":
            del self.tokens[self.at]
            self._assignment()
        elif first.kind is Kind.MNEMONIC or first == ASSEMBLE:  # The lexer has checked these.
            while not self._at_end() and self.next != END_ASSEMBLY:
                self.take()
            self._end_by_itself()
        elif first.text in _FORMS:
            self.take()
            _FORMS[first.text](self)
        elif first.text in _ARGUMENT_COUNTS:
            self.take()
            wanted = _ARGUMENT_COUNTS[first.text]
            if wanted and (given := self.list_of(self.expression)) != wanted:
                raise LineFault(f"{first.text} takes {wanted} value{'s' * (wanted > 1)}, not {given}")
        elif first.text.startswith("PROC"):
            self._call_procedure()
        elif first.kind is Kind.JUMP and self.at and self.tokens[self.at - 1].text in ("THEN", "ELSE"):
            self.take()
        elif first.kind is Kind.JUMP and not first.text.isdigit():
            raise LineFault(f"the label .{first.text} needs a line of its own")
        elif first.kind in (Kind.COMMAND, Kind.DATA):
            self.take()
        else:
            self._assignment()
        if not self._at_end() and first.text != "IF" and self.tokens[self.at - 1] != COLON:
            raise self.missing("a colon")

    def _assignment(self) -> None:
        first = self.next
        if first.text in PSEUDO_VARIABLES or first.text == "EXT":
            self._pseudo_variable()
        elif self.at_variable():
            self.variable()
        if self.next.text != "=":
            if self.next.kind is Kind.OFFSET:
                raise self.missing("=")
            raise LineFault(f"BASIC has no statement like the one that starts with {describe(first)}")
        self._set_to()

    def _set_to(self) -> None:
        self.expect("=")
        self.tokens[self.at - 1] = ASSIGN
        self.expression()

    def _pseudo_variable(self) -> None:
        name = self.take()
        if name.text != "EXT" and name.value < FIRST_STATEMENT_BYTE:
            if self.tokenised:
                raise LineFault(f"{name.text} can be set only after a colon or THEN")
            self.tokens[self.at - 1] = name._replace(value=name.value + _ASSIGNMENT_FORM)
        if name.text in ("PTR", "EXT"):
            self.channel()

    def _call_procedure(self) -> None:
        self.take()
        self.arguments()

    def _def(self) -> None:
        if self.take().kind is not Kind.ROUTINE:
            raise LineFault("DEF needs PROC or FN and a name")
        if self.accept("("):
            self.list_of(self.variable)
            self.expect(")")
        self._end_by_itself()

    def _if(self) -> None:
        self.expression()
        if self.next == THEN or (self.next == COLON and self.at < len(self.tokens)):
            del self.tokens[self.at]
        elif self.next.text == "=" and THEN in self.tokens[self.at :][:4]:
            raise LineFault("THEN does not follow a complete IF condition")
        self.tokens.insert(self.at, THEN)
        self.take()

    def _on(self) -> None:
        if self.accept("ERROR"):
            if not self.accept("OFF"):
                self._end_by_itself()
            return
        self.expression()
        if self.next.text.startswith("PROC"):
            self.list_of(self._call_procedure)
        elif self.accept("GOTO", "GOSUB"):
            self.list_of(self._target)
        else:
            raise self.missing("GOTO, GOSUB or PROC")

    def _target(self) -> None:
        start = self.at
        if self.next.kind is Kind.JUMP:
            self.take()
            if self.next.text in ("+", "-", "*"):
                raise LineFault("a line number that is worked out must be in brackets")
            return
        self.expression()
        is_number = self.at == start + 1 and self.tokens[start].kind is Kind.INTEGER
        if is_number and not (self.tokenised and self.tokens[start].value > MAX_LINE_NUMBER):
            self.tokens[start] = Token(Kind.JUMP, str(self.tokens[start].value))

    def _restore(self) -> None:
        if not self._at_end():
            self._target()

    def _trace(self) -> None:
        if not self.accept("ON", "OFF"):
            if self.next.kind is Kind.JUMP:  # It is a limit, and there need be no such line.
                self.tokens[self.at] = Token(Kind.INTEGER, "", int(self.next.text))
            self.expression()

    def _for(self) -> None:
        self.variable()
        self._set_to()
        self.expect("TO")
        self.expression()
        if self.accept("STEP"):
            self.expression()

    def _variables(self) -> None:
        self.list_of(lambda: self.variable() if self.at_variable() else None)

    def _dim(self) -> None:
        self.list_of(self._dimension)

    def _dimension(self) -> None:
        if self.next.kind is Kind.ARRAY:
            self.take()
            self.arguments()
        else:
            self.variable()
            self.expression()

    def _call(self) -> None:
        self.expression()
        while self.accept(","):
            self.variable()

    def _bput(self) -> None:
        self.channel()
        self.expect(",")
        self.expression()

    def _vdu(self) -> None:
        while not self._at_end():
            self.expression()
            self.accept(",", ";", "|")

    def _print(self) -> None:
        self._items(self._printed_item, self.expression)

    def _printed_item(self) -> None:
        if self.at_packed_string() or not self.accept("~"):
            self.expression()
        if self.next.kind is Kind.OFFSET and not self.tokenised:  # It would print two numbers.
            raise self.missing("a variable")

    def _input(self) -> None:
        self.accept("LINE")
        self._items(lambda: self.take() if self.next.kind is Kind.STRING else self.variable(), self.variable)

    def _items(self, read_item: Callable[[], object], read_filed_item: Callable[[], None]) -> None:
        if self.next.text == "#":
            self.channel()
            while self.accept(","):
                read_filed_item()
            return
        while not self._at_end():
            if self.accept("TAB("):
                self.list_of(self.expression)
                self.expect(")")
            elif self.accept("SPC"):
                self.factor()
            elif not self.accept(",", ";", "'"):
                read_item()


_FORMS: dict[str, Callable[[_StatementReader], None]] = {
    **dict.fromkeys(("REPEAT", END_ASSEMBLY.text), _StatementReader._end_by_itself),
    **dict.fromkeys(("GOTO", "GOSUB"), _StatementReader._target),
    **dict.fromkeys(("LOCAL", "NEXT", "READ"), _StatementReader._variables),
    "BPUT": _StatementReader._bput,
    "CALL": _StatementReader._call,
    "CLOSE": _StatementReader.channel,
    "DEF": _StatementReader._def,
    "DIM": _StatementReader._dim,
    "FOR": _StatementReader._for,
    "IF": _StatementReader._if,
    "INPUT": _StatementReader._input,
    "ON": _StatementReader._on,
    "PRINT": _StatementReader._print,
    "RESTORE": _StatementReader._restore,
    "TRACE": _StatementReader._trace,
    "VDU": _StatementReader._vdu,
}
