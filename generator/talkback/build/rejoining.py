"""Makes the line that GOTO 100 goes to the tenth, so that RENUMBER leaves it its number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from talkback.basic.flow import reaches_next_line
from talkback.basic.lines import Line
from talkback.basic.tokens import Kind, Token, keyword

REJOINING_LINE = 100
_LINES_BEFORE = 9
_LEAST_MOVED = 3  # Fewer would not pay for the jump back.
_LABEL = "rejoining line"  # No source can have a space in one.


def with_start_moved_up(lines: Sequence[Line]) -> list[Line]:
    """The lines from 100 on take the place of empty ones, as far as one that never reaches the next."""
    at = next((at for at, line in enumerate(lines) if line.pinned_number == REJOINING_LINE), len(lines))
    end = at
    for index, line in enumerate(lines[at:_LINES_BEFORE], at):
        if line.is_kept or line.routine or (index > at and line.pinned_number is not None):
            break
        if not reaches_next_line(line.tokens):
            end = index + 1
    if end - at < _LEAST_MOVED:
        return list(lines)
    first = replace(lines[at], pinned_number=None, labels=(*lines[at].labels, (_LABEL, lines[at].place)))
    jump = replace(lines[at], labels=(), tokens=[keyword("GOTO"), Token(Kind.JUMP, _LABEL)])
    return [*lines[:at], first, *lines[at + 1 : end], jump, *lines[end:]]


def with_empty_lines(lines: Mapping[int, bytes]) -> dict[int, bytes]:
    earlier = [number for number in lines if number < REJOINING_LINE]
    free = range(max(earlier, default=0) + 1, REJOINING_LINE) if REJOINING_LINE in lines else ()
    wanted = free[: max(0, _LINES_BEFORE - len(earlier))]
    return {**lines, **{number: b"\r" + number.to_bytes(2, "big") + b"\4" for number in wanted}}
