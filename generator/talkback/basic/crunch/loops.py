"""Proves that a program's FOR loops nest, which two of the crunching steps depend on."""

from collections.abc import Sequence

from talkback.basic.flow import LEAVING, jumps
from talkback.basic.lines import Line
from talkback.basic.tokens import Tokens, split, statements


def loops_nest(lines: Sequence[Line]) -> bool:
    """Whether every loop is entered at its top and left at its foot, so that each NEXT meets its own FOR."""
    open_loops: list[Tokens] = []  # The first two tokens of each FOR and REPEAT.
    for line in lines:
        if (line.targets or line.is_definition) and _in_for_loop(open_loops):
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


def _follow_loops(statement: Tokens, open_loops: list[Tokens]) -> bool:
    word = statement[0].text
    if word in ("FOR", "REPEAT"):
        open_loops.append(statement[:2])
    elif word == "NEXT":
        loop = open_loops.pop() if open_loops else None
        return loop is not None and loop[0].text == "FOR" and list(statement[1:]) in ([], [loop[1]])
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
