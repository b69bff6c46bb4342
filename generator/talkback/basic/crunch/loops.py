"""Proves that loops nest, which several of the crunching steps depend on."""

from collections.abc import Sequence

from talkback.basic.flow import LEAVING, jumps, routine_bodies
from talkback.basic.lines import Line
from talkback.basic.tokens import ASSIGN, Kind, Tokens, split, statements


def loops_nest(lines: Sequence[Line]) -> bool:
    """Whether every loop is entered at its top and left at its foot, so that each NEXT meets its own FOR."""
    open_loops: list[Tokens] = []  # The first two tokens of each FOR and REPEAT.
    for line in lines:
        if line.fault or ((line.targets or line.is_definition) and _in_for_loop(open_loops)):
            return False
        at_condition: list[Tokens] | None = None
        for branch in split(line.tokens, "ELSE"):
            for statement in statements(branch):
                if statement[0].text == "IF":
                    if not _same_for_loops(at_condition, open_loops):
                        return False
                    at_condition = list(open_loops)
                elif not _follow_loops(statement, open_loops):
                    return False
            if not _same_for_loops(at_condition, open_loops):
                return False
    return not _in_for_loop(open_loops)


def untidy_routines(lines: Sequence[Line]) -> set[str]:
    """Those that may leave a loop open or end another routine's, or whose own loops a call may upset."""
    bodies = routine_bodies(lines)
    named = {body[0].tokens[1].text: name for name, body in bodies.items()}  # Tokens may have been renamed.
    calls = {
        name: {named.get(token.text) for line in body for token in line.tokens if token.kind is Kind.ROUTINE}
        for name, body in bodies.items()
    }
    untidy = {name for name, body in bodies.items() if not keeps_to_its_own_loops(body)}
    while more := {name for name in bodies.keys() - untidy if calls[name] & untidy}:
        untidy |= more
    return untidy


def keeps_to_its_own_loops(body: Sequence[Line]) -> bool:
    open_loops: list[str] = []
    for line in body:
        if line.fault or (line.targets and open_loops):
            return False
        at_condition: list[str] | None = None
        for branch in split(line.tokens, "ELSE"):
            for statement in statements(branch):
                word = statement[0].text
                if word == "IF":
                    if at_condition not in (None, open_loops):
                        return False
                    at_condition = list(open_loops)
                elif word in ("FOR", "REPEAT"):
                    open_loops.append(word)
                elif word in ("NEXT", "UNTIL"):
                    for _ in split(statement, ","):
                        if open_loops[-1:] != ["FOR" if word == "NEXT" else "REPEAT"]:
                            return False
                        open_loops.pop()
                elif jumps(statement) or (open_loops and word in ("ENDPROC", ASSIGN.text)):
                    return False
            if at_condition not in (None, open_loops):
                return False
    return not open_loops


def _follow_loops(statement: Tokens, open_loops: list[Tokens]) -> bool:
    word = statement[0].text
    if word in ("FOR", "REPEAT"):
        open_loops.append(statement[:2])
    elif word == "NEXT":
        for name in split(statement[1:], ","):
            loop = open_loops.pop() if open_loops else None
            if loop is None or loop[0].text != "FOR" or list(name) not in ([], [loop[1]]):
                return False
    elif word == "UNTIL" and open_loops:
        return open_loops.pop()[0].text == "REPEAT"
    elif word in LEAVING or jumps(statement):
        return not _in_for_loop(open_loops)
    return True


def _in_for_loop(open_loops: list[Tokens]) -> bool:
    return any(loop[0].text == "FOR" for loop in open_loops)


def _same_for_loops(before: list[Tokens] | None, now: list[Tokens]) -> bool:
    """A condition must not decide whether a FOR loop is open."""
    if before is None:
        return True
    return [id(loop) for loop in before if loop[1:]] == [id(loop) for loop in now if loop[1:]]
