"""Lets a routine that ends by calling another run on into it instead.

A list entry can point into the middle of a line, so the other is still a routine for the rest of its callers.
"""

from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.encoding import MAX_LINE_BYTES, encode
from talkback.basic.tokens import COLON, ELSE, NO_RETURN, OPEN, Kind, Token, keyword
from talkback.build.overlays import LINE_HEADER_SIZE, Text

_ENDPROC = keyword("ENDPROC")


def without_tail_calls(texts: Sequence[Text]) -> list[Text]:
    runs: list[list[Text]] = []  # Each of these must stay in one piece.
    for text in texts:
        if text.is_run_into:
            runs[-1].append(text)
        else:
            runs.append([text])
    for run in list(runs):
        while run and (found := _tail_call(run[-1])):
            name, size = found
            called = next((other for other in runs if other and other[0].token == name), run)
            caller = replace(run[-1], after=run[-1].after[:-size])
            if called is run or _has_parameters(called[0]) or not _fit_a_line([*run[:-1], caller, *called]):
                break
            run[-1:] = caller, replace(called[0], is_run_into=True), *called[1:]
            called.clear()
    return [text for run in runs for text in run]


def _tail_call(text: Text) -> tuple[Token, int] | None:
    """The PROC that is the last thing a routine does, and how many bytes calling it and returning take.

    The routine must never reach the line after its last, since that will now be a line of the PROC's.
    """
    *_, last = text.tokens.values()
    match last[-3:]:
        case [call, colon, ending] if colon == COLON and ending in (_ENDPROC, NO_RETURN):
            statements = [call, COLON, _ENDPROC] if ending == _ENDPROC else [call]
        case _:
            return None
    separator = last[-4:-3]  # None if the call starts its line.
    if text.routine.runs_on or call.kind is not Kind.ROUTINE or list(separator) not in ([], [COLON], [ELSE]):
        return None
    # The compiler may have left the separator out, and another statement might need it.
    return (call, len(encode(statements))) if text.after.endswith(encode([*separator, *statements])) else None


def _has_parameters(text: Text) -> bool:
    heading, *_ = text.tokens.values()
    return OPEN in heading[2:3]


def _fit_a_line(texts: Sequence[Text]) -> bool:
    """BASIC keeps its place in a line in one byte."""
    data, start = b"".join(text.before + text.after for text in texts) + b"\r", 0
    while 0 <= (end := data.find(b"\r", start)) - start <= MAX_LINE_BYTES:
        start = end + LINE_HEADER_SIZE
    return end < 0
