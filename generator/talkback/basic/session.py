"""Reads a listing as a session at the keyboard: its lines, and the commands typed before and after them."""

import re
from collections.abc import Iterator, Sequence

from talkback.basic.lines import MAX_LINE_NUMBER, Place, SourceError

PROMISE = re.compile(r"\s*#promise\s+(.*)")
_NUMBERED = re.compile(r"\s*([0-9]{1,9})(.*)", re.DOTALL)
_NEW = re.compile(r"\s*NEW\s*$")
_AUTO = re.compile(r"\s*(?:AUTO|AUT?\.)\s*([0-9]{0,5})\s*(?:,\s*([0-9]{1,3}))?\s*$")
_RUN = re.compile(r"\s*(?:RUN|RU\.)\s*$")
# No program can hold these.
_AT_THE_PROMPT = re.compile(r'\s*(?:(?:NEW|OLD|LISTO?|L\.|RENUMBER|REN\.)[\s\d,]*$|(?:SAVE|SA\.)\s*")')
_ESCAPE = "\x1b\u011b"


def is_listing(texts: Sequence[str]) -> bool:
    """Whether its program starts with a line number or AUTO, and it has no directive but #promise."""
    code = [text for _, text in _typed(texts)]
    has_directive = any(text.lstrip().startswith("#") for text in code)
    start = _start(code)
    return start < len(code) and _starts_numbering(code[start]) and not has_directive


def numbered_lines(name: str, texts: Sequence[str], notes: list[str]) -> Iterator[tuple[Place, int, str]]:
    """A line with no number follows the one before. Each command that is left out gets a note."""
    typed = list(_typed(texts))
    code = [text for _, text in typed]
    start = _start(code)
    end = start + _end(code[start:])
    number, step, last_index = 0, 0, 0  # The step is AUTO's.
    for at, (index, text) in enumerate(typed):
        place = Place(name, index, index)
        if not start <= at < end or _AT_THE_PROMPT.match(text):
            notes.append(f"{place}: {text.strip()} is taken as typed at the prompt, and is left out")
        elif auto := _AUTO.match(text):
            step = int(auto[2] or 10)
            number = int(auto[1] or 10) - step
        else:
            following = number + (step * (index - last_index) or 1)  # AUTO numbers a blank line too.
            found = _NUMBERED.match(text)
            number, text = (int(found[1]), found[2]) if found else (following, text)
            if number > MAX_LINE_NUMBER:
                raise SourceError(f"{place}: line numbers stop at {MAX_LINE_NUMBER}")
            yield place, number, text
        last_index = index


def _typed(texts: Sequence[str]) -> Iterator[tuple[int, str]]:
    for index, text in enumerate(texts, start=1):
        if text.startswith(">") and not _NUMBERED.match(text := text[1:]) and not _AUTO.match(text):
            continue  # *SPOOL catches the prompts too, and the commands typed at them.
        if text.strip(" \t\0\x1a" + _ESCAPE) and not PROMISE.match(text):
            yield index, text.lstrip(_ESCAPE)


def _starts_numbering(text: str) -> bool:
    return bool(_NUMBERED.match(text) or _AUTO.match(text))


def _start(code: Sequence[str]) -> int:
    """Where the program begins. Whatever comes before a NEW or an AUTO was no part of it."""
    first = next((at for at, text in enumerate(code) if _starts_numbering(text)), None)
    if first is None:
        return 0
    last = max(at for at, text in enumerate(code) if _starts_numbering(text))
    if cleared := [at for at in range(first, last) if _NEW.match(code[at])]:
        return cleared[-1] + _start(code[cleared[-1] :])
    is_prepared = _AUTO.match(code[first]) or any(map(_NEW.match, code[:first]))
    is_all_commands = all(text.lstrip()[0] == "*" or _AT_THE_PROMPT.match(text) for text in code[:first])
    return (
        first if is_prepared or (is_all_commands and _end(code[first:]) == _numbered_run(code[first:])) else 0
    )


def _numbered_run(code: Sequence[str]) -> int:
    return next((at for at, text in enumerate(code) if not _starts_numbering(text)), len(code))


def _end(code: Sequence[str]) -> int:
    """Where the program stops. RUN is a command unless the lines before it lack numbers too."""
    last = max((at for at, text in enumerate(code) if _starts_numbering(text)), default=-1)
    has_auto = any(map(_AUTO.match, code))
    for at in range(last + 1, len(code)):
        is_last_of_auto = has_auto and all(map(_AT_THE_PROMPT.match, code[at + 1 :]))
        is_run = _RUN.match(code[at]) and (is_last_of_auto or (at > 0 and _numbered_run(code) == at))
        if is_run or _AT_THE_PROMPT.match(code[at]):
            return at
    return len(code)
