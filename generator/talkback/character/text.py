"""Words, and how they are found in a line. Plain and scripted characters share these rules."""

import re
import string
from functools import lru_cache

WORD_CHARACTERS = frozenset(string.ascii_letters + string.digits + "'-")
_IN_WORD = "[A-Za-z0-9'-]"
WORD = re.compile(f"{_IN_WORD}+")
NUMBER = re.compile("-?[0-9]+(?:,[0-9]{3,})*")

# The BBC has the pound sign where ASCII has the backtick.
PRINTABLE = frozenset(map(chr, range(0x20, 0x7F))) - {"`"} | {"£"}


def tidy(text: str) -> str:
    """Trim, and make each run of spaces one."""
    return " ".join(filter(None, text.split(" ")))


def cut(text: str, limit: int) -> str:
    """Cut at the last space that lets the text fit, or else at the limit."""
    if len(text) <= limit:
        return text
    space = text.rfind(" ", 0, limit + 1)
    return text[: space if space > 0 else limit]


def in_word(text: str, at: int) -> bool:
    """Whether there is a word character at this place, which may lie beyond either end."""
    return 0 <= at < len(text) and text[at] in WORD_CHARACTERS


def past_word(text: str, at: int) -> int:
    """This place, or the end of the word that a match ending here ends inside."""
    rest = WORD.match(text, at - 1) if in_word(text, at - 1) else None
    return rest.end() if rest else at


def find(words: str, line: str) -> int | None:
    """Where the tail starts after the first match of a Keyword's words, or None if they are not found."""
    span = locate(words, line.lower())
    return past_word(line, span[1]) if span else None


def locate(words: str, lowered: str, start: int = 0) -> tuple[int, int] | None:
    """The start and end of the first match of a Keyword's words, in a line that is in lower case."""
    found = _expression(words).search(lowered, start)
    return found.span() if found else None


@lru_cache(maxsize=16384)  # As many words as two characters can hold.
def _expression(words: str) -> re.Pattern[str]:
    wanted = words.rstrip(" ").lower()
    # Looking back after the words, not before them, lets the search leap to their first letter.
    before = f"(?<!{_IN_WORD}.{{{len(wanted)}}})" if in_word(wanted, 0) else ""
    after = f"(?!{_IN_WORD})" if words.endswith(" ") and in_word(wanted, len(wanted) - 1) else ""
    return re.compile(re.escape(wanted) + before + after)


def lowered_if_shouted(line: str) -> str:
    """A line with no lower-case letter was typed with CAPS LOCK on, so its capitals mean nothing."""
    return line.lower() if line == line.upper() else line


def count_of(number: int, thing: str, things: str = "") -> str:
    """Such as "1 pair" or "2 pairs"."""
    return f"{number} {thing if number == 1 else things or thing + 's'}"
