"""The opening of a program: the statements that every run must come to, so that a fault there is certain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from talkback.basic.lines import Line, OddLine
from talkback.basic.tokens import ASSIGN, Kind, Tokens, keyword, statements

_BRANCHING = ("IF", "ON", "ELSE")
_DIVERTING = (
    *_BRANCHING,
    *("CALL", "CHAIN", "END", "ENDPROC", "EVAL", "FN", "GOSUB", "GOTO", "OSCLI", "PROC", "RETURN", "RUN"),
    *("STOP", "UNTIL", "USR"),
)
_POKES = ("?", "!", "$")  # A program can mend its own text.


def opening(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines, of which the last is cut short after the first statement that may lead elsewhere."""
    for line in lines:
        if line.is_definition:
            return
        if line.fault:
            if _fails_at_once(line):
                yield line
            return
        passed = 0
        for statement in statements(line.tokens):
            passed = list(line.tokens).index(statement[0], passed) + len(statement)
            if _may_divert(statement):
                if statement[0].text != "ON":
                    yield replace(line, tokens=line.tokens[:passed])
                return
        yield line


def _may_divert(statement: Tokens) -> bool:
    is_poke = ASSIGN in statement and any(token.text in _POKES for token in statement[:2])
    return is_poke or any(
        token.text in (*_DIVERTING, "[") or token.kind in (Kind.ROUTINE, Kind.COMMAND) for token in statement
    )


def _fails_at_once(line: Line) -> bool:
    body = line.written or b""
    words = _DIVERTING if b":" in body else _BRANCHING
    may_pass = b"[" in body or b"*" in body.partition(b":")[2][:2]
    return not (may_pass or isinstance(line.fault, OddLine) or any(keyword(w).value in body for w in words))
