"""Finds the lines that ERL could never name. ESCAPE and "No room" can come anywhere, and do not count."""

from talkback.basic.lines import Line
from talkback.basic.tokens import ASSIGN, NO_RETURN, Kind, Tokens, is_resident, statements

_SAFE_WITH_INTEGERS = ("CLG", "CLS", "COLOUR", "DRAW", "END", "GCOL", "MOVE", "PLOT", "PRINT", "VDU")
_SAFE_AMONG_INTEGERS = (",", ";", "'", "TAB(", ")", "TRUE", "FALSE")


def cannot_fail(line: Line) -> bool:
    return line.is_data or all(map(_is_safe, statements(line.tokens)))


def _is_safe(statement: Tokens) -> bool:
    first, *rest = statement
    if first.text in _SAFE_WITH_INTEGERS:
        return _are_integers([each for each in rest if each.kind is not Kind.STRING or first.text != "PRINT"])
    if first.kind is Kind.VARIABLE and len(rest) == 2 and rest[0] == ASSIGN:
        return rest[1].kind is Kind.STRING if first.text.endswith("$") else _are_integers(rest[1:])
    is_plain_jump = statement[-1].kind is Kind.JUMP and first.text in ("GOTO", "RESTORE")
    return is_plain_jump or first == NO_RETURN or (first.text == "DEF" and len(rest) == 1)


def _are_integers(tokens: Tokens) -> bool:
    return all(
        token.kind is Kind.INTEGER or is_resident(token.text) or token.text in _SAFE_AMONG_INTEGERS
        for token in tokens
    )
