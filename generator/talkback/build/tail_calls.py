"""Lets a routine that ends by calling another run on into it instead.

A list entry can point into the middle of a line, so the other is still a routine for the rest of its callers.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from talkback.basic.encoding import MAX_LINE_BYTES
from talkback.build.overlays import Text

# After a colon, an ELSE or a line's header: a PROC with no arguments, and ENDPROC unless it never returns.
_TAIL_CALL = re.compile(rb"(?:[:\x8b]|\r...)(?P<call>(?P<name>\xf2[0-9@-Z_-z]+)(?::\xe1)?)\Z", re.DOTALL)


def without_tail_calls(texts: Sequence[Text]) -> list[Text]:
    runs: list[list[Text]] = []  # Each of these must stay in one piece.
    for text in texts:
        if text.is_run_into:
            runs[-1].append(text)
        else:
            runs.append([text])
    for run in list(runs):
        while run and not run[-1].routine.runs_on and (found := _TAIL_CALL.search(run[-1].after)):
            called = next((other for other in runs if other and other[0].name == found["name"]), run)
            caller = replace(run[-1], after=run[-1].after[: found.start("call")])
            if (
                called is run
                or called[0].after.startswith(b"(")
                or not _fit_a_line([*run[:-1], caller, *called])
            ):
                break
            run[-1:] = caller, replace(called[0], is_run_into=True), *called[1:]
            called.clear()
    return [text for run in runs for text in run]


def _fit_a_line(texts: Sequence[Text]) -> bool:
    """BASIC keeps its place in a line in one byte."""
    lines = re.split(rb"\r...", b"".join(text.before + text.after for text in texts), flags=re.DOTALL)
    return max(map(len, lines)) <= MAX_LINE_BYTES
