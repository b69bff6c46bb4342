"""The form of each # directive."""

import re

from talkback.basic.lines import LineFault

NAME = "[a-z_][a-z0-9_]*"
PARAMETER = NAME + "[%$]?"
COMMENT = r"(?:\s*:\s*REM\b.*)?"
_DIRECTIVES = {
    "include": (r'"([^"]+)"', '#include "file.bas"'),
    "const": (rf"({NAME})\s*=\s*(.+)", "#const lower_case_name = expression"),
    "macro": (
        rf"({NAME})\s*(?:\(\s*({PARAMETER}(?:\s*,\s*{PARAMETER})*)\s*\))?\s*([=:])(.*)",
        "#macro lower_case_name(parameters) = expression, or with : and statements",
    ),
    "if": (rf"(not\s+)?({NAME})", "#if name, or #if not name"),
    "line": (r"([0-9]{1,9})", "#line number"),
    "basic": ("([124])", "#basic 1, #basic 2 or #basic 4"),
    "promise": (r"([a-z, ]+?)", "#promise and what is promised"),
    "noreturn": (f"({NAME})", "#noreturn constant"),
    **{
        word: ("", f"#{word} by itself")
        for word in ("else", "endif", "keep", "endkeep", "noinline", "strict")
    },
}


def parse_directive(text: str) -> tuple[str, tuple[str, ...]]:
    word = re.split(r"\W", text[1:])[0]
    if word not in _DIRECTIVES:
        raise LineFault(f"there is no directive #{word}")
    pattern, usage = _DIRECTIVES[word]
    match = re.fullmatch(rf"#{word}\s*{pattern}{COMMENT}", text)
    if not match:
        raise LineFault(f"write {usage}")
    return word, match.groups("")
