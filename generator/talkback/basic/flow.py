"""What can be told about the path of execution without running the program."""

from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.lines import Line
from talkback.basic.source_map import Origin
from talkback.basic.tokens import ASSIGN, NO_RETURN, Kind, Tokens, integer, keyword, split, statements

LEAVING = frozenset(("ENDPROC", ASSIGN.text, "GOTO", "RETURN", "END", "STOP", "RUN", "CHAIN"))
_NEVER = (keyword("FALSE"), integer(0))


def has(tokens: Tokens, word: str) -> bool:
    return any(token.text == word for token in tokens)


def jumps(tokens: Tokens) -> list[str]:
    """The targets of GOTO and GOSUB. RESTORE moves only the data pointer."""
    return [
        token.text
        for statement in statements(tokens)
        if statement[0].text != "RESTORE"
        for token in statement
        if token.kind is Kind.JUMP
    ]


def leaves(branch: Tokens) -> bool:
    """Whether the last statement of this run never goes on to the one after it."""
    if not branch or branch[-1].text == "THEN" or not (found := list(statements(branch))):
        return False
    first, *rest = found[-1]
    endless = first.text == "UNTIL" and len(rest) == 1 and rest[0] in _NEVER
    return first.text in LEAVING or first.kind is Kind.JUMP or first == NO_RETURN or endless


def reaches_next_line(tokens: Tokens) -> bool:
    branches = split(tokens, "ELSE")
    return has(tokens, "ON") or has(branches[-1], "IF") or not all(map(leaves, branches))


def trace(lines: Sequence[Line]) -> list[Line]:
    """Note on each line its PROC or FN, and whether execution can arrive there without a call."""
    jumped_to = {target for line in lines for target in jumps(line.tokens)}
    traced = []
    routine: str | None = None
    own_jumps: set[str] = set()
    flowing = True
    for line in lines:
        if line.is_definition:
            routine, own_jumps = line.tokens[1].text, set()
        elif not flowing and not own_jumps.intersection(line.targets):
            routine = None
        own_jumps.update(jumps(line.tokens))
        flowing = flowing or bool(jumped_to.intersection(line.targets))
        origin = Origin(line.place.file, line.place.first, line.place.last, routine)
        traced.append(replace(line, routine=routine, fallen_into=flowing, origins=(origin,)))
        if line.is_definition:  # Running into a DEF skips that line.
            flowing = flowing or reaches_next_line(line.tokens)
        elif line.tokens and not line.is_data:
            flowing = reaches_next_line(line.tokens)
    return traced


def routine_bodies(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Each routine's lines from its DEF on, less any DATA that lies among them."""
    bodies: dict[str, list[Line]] = {}
    for line in lines:
        if line.routine and not line.is_data:
            bodies.setdefault(line.routine, []).append(line)
    return bodies
