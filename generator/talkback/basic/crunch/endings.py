"""Marks the calls that never come back, so that later steps treat each as they would END."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from talkback.basic.crunch.loops import untidy_routines
from talkback.basic.flow import has, jumps, reaches_next_line, routine_bodies, trace
from talkback.basic.lines import Line
from talkback.basic.tokens import COLON, NO_RETURN, SEPARATORS, Kind, Token, Tokens, integer, keyword


def mark_endings(lines: Sequence[Line], addresses: Collection[int]) -> list[Line]:
    """`addresses` are of machine code that the source says never returns."""
    calls: set[tuple[Token, ...]] = {(keyword("CALL"), integer(address)) for address in addresses}
    while True:
        marked = trace([replace(line, tokens=_marked(line, calls)) for line in lines])
        untidy = untidy_routines(marked)
        found = {
            (Token(Kind.ROUTINE, name),)
            for name, body in routine_bodies(marked).items()
            if name.startswith("PROC") and name not in untidy and _never_returns(body)
        }
        if found <= calls:
            return _without_idle_exits(marked)
        calls |= found


def _never_returns(body: Sequence[Line]) -> bool:
    for line in body:
        if jumps(line.tokens) or any(has(line.tokens, word) for word in ("ON", "GOTO", "GOSUB", "RETURN")):
            return False
        if has(line.tokens, "ENDPROC"):
            return False
        if not reaches_next_line(line.tokens):
            return True
    return False


def _marked(line: Line, calls: Collection[tuple[Token, ...]]) -> Tokens:
    if line.is_kept:
        return line.tokens
    result: list[Token] = []
    start = 0
    for index, token in enumerate((*line.tokens, COLON)):
        if token.text in SEPARATORS:
            statement = tuple(line.tokens[start:index])
            result += (
                (*statement, COLON, NO_RETURN) if statement in calls or statement[:1] in calls else statement
            )
            result.append(token)
            start = index + 1
    return result[:-1]


def _without_idle_exits(lines: Sequence[Line]) -> list[Line]:
    """Drops each ENDPROC that has a line to itself and cannot be reached."""
    return [
        line
        for line in lines
        if line.fallen_into or line.targets or line.is_kept or list(line.tokens) != [keyword("ENDPROC")]
    ]
