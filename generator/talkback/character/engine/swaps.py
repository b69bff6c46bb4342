"""The swap table, read from the BBC program's own DATA lines, and the plain tails that are made with it."""

import re
from functools import cache

from talkback.character import limits
from talkback.character.resources import BASIC_SOURCE
from talkback.character.text import WORD, in_word, lowered_if_shouted, tidy
from talkback.host.errors import TalkbackError

Swaps = tuple[tuple[str, str], ...]

# What can be looked for. The "cat -" that `cat -> dog` leaves cannot.
_SWAPPABLE = re.compile(r"(?=[A-Za-z0-9'-]).*[A-Za-z0-9'.!?]")


def parse_swaps(source: str, name: str = "swaps.bas") -> Swaps:
    """`DATA a > b` swaps one way, and `DATA a = b` both ways. What the BBC leaves out is an error."""
    swaps: list[tuple[str, str]] = []
    for number, line in enumerate(source.splitlines(), 1):
        if line.lstrip().startswith("DATA"):
            for item in line.lstrip().removeprefix("DATA").split(","):
                swaps += _ways_of(tidy(item).strip('"'), swaps, f"{name}:{number}")
    return tuple(swaps)


def _ways_of(item: str, earlier: list[tuple[str, str]], place: str) -> list[tuple[str, str]]:
    sides = [tidy(side) for side in re.split("[>=]", item)]
    if len(sides) != 2 or not all(sides) or not _SWAPPABLE.fullmatch(sides[0]):
        raise TalkbackError(f"{place}: a swap is words, then > or =, then words")
    if len(item) > limits.MAX_KEYWORD:
        raise TalkbackError(f"{place}: a swap can have at most {limits.MAX_KEYWORD} characters")
    left, right = sides
    ways: list[tuple[str, str]] = []
    for old, new in [(left, right), (right, left)] if "=" in item else [(left, right)]:
        hidden = any(
            old.lower().startswith(words.lower()) and not in_word(old, len(words))
            for words, _ in earlier + ways
        )
        if _SWAPPABLE.fullmatch(old) and not hidden:
            ways.append((old, new))
    if not ways:
        raise TalkbackError(f'{place}: an earlier swap takes "{left}" first, so move this one above it')
    return ways


@cache
def program_swaps() -> Swaps:
    path = BASIC_SOURCE / "swaps.bas"
    return parse_swaps(path.read_text(encoding="utf-8"), str(path))


def plain_tail(line: str, start: int, swaps: Swaps) -> str:
    """The rest of the line, swapped, with the space or punctuation that joins it to a Response."""
    tail = _swapped(lowered_if_shouted(line)[start:], swaps)
    return " " + tail if in_word(line, start) else tail


def _swapped(tail: str, swaps: Swaps) -> str:
    lowered, result, done = tail.lower(), "", 0
    for word in WORD.finditer(tail):
        at = word.start()
        for old, new in swaps if at >= done else ():
            if lowered.startswith(old.lower(), at) and not in_word(tail, at + len(old)):
                result += tail[done:at] + new
                done = at + len(old)
                break
    return result + tail[done:]
