"""Drops the lines that do nothing."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from talkback.basic.flow import reachable, trace
from talkback.basic.lines import Line


def drop_unused_routines(lines: Sequence[Line], called_from_outside: Collection[str]) -> list[Line]:
    """Any DATA among their lines stays, as READ may come to it."""
    live = lines_that_may_run(lines, called_from_outside)
    return trace(
        [
            line
            for at, line in enumerate(lines)
            if at in live or line.is_data or not (line.routine or line.fault)
        ]
    )


def lines_that_may_run(lines: Sequence[Line], called_from_outside: Collection[str]) -> set[int]:
    """Their indexes. The user may go to any line outside a routine from the prompt."""
    starts = [index for index, line in enumerate(lines) if _stays(line)]
    return reachable(lines, called_from_outside, starts, restoring=True)


def _stays(line: Line) -> bool:
    is_code = bool(line.tokens) and not (line.is_data or line.fault)
    return is_code and (line.routine is None or line.is_kept)


def drop_empty_lines(lines: Sequence[Line]) -> list[Line]:
    """The labels of each pass to the line after it."""
    result: list[Line] = []
    for line in reversed(lines):
        is_fixed = line.is_kept or line.pinned_number is not None
        if line.tokens or is_fixed or (not result and (line.labels or line is lines[0])):
            result.append(line)
        elif line.labels:
            result[-1] = replace(result[-1], labels=line.labels + result[-1].labels)
    return trace(result[::-1])
