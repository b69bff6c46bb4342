"""Each kind of field as the rules store it. What cannot be stored raises TalkbackError."""

import re
import unicodedata

from talkback.character import limits
from talkback.character.text import PRINTABLE, WORD, tidy
from talkback.host.errors import TalkbackError

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*")
WORDS_WITH_A_CAPITAL = frozenset({"i", "i'm", "i've", "i'll", "i'd"})
_LONGEST_QUOTE = 40


def quoted(text: str) -> str:
    """A user's text for a message: short, and with nothing in it that a terminal would obey."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
    return '"' + "".join(letter if letter.isprintable() else "?" for letter in shown) + '"'


def code_and_name(letter: str) -> str:
    return f"U+{ord(letter):04X} {unicodedata.name(letter, '').lower()}".strip()


def stored_name(name: str, what: str = "the name") -> str:
    name = name.strip(" ")
    if not name:
        raise TalkbackError(f"{what} is blank")
    if not _NAME.fullmatch(name):
        raise TalkbackError(
            f"{what} {quoted(name)} must start with a letter, and have only letters and digits"
        )
    return _within(limits.MAX_NAME, name.upper(), what)


def reserved(name: str) -> str:
    """What to say about one of the RESERVED_NAMES."""
    return f"{name} is the name of a program file, so the character needs another"


def stored_keyword(keyword: str) -> str:
    _require_printable(keyword, "the Keyword")
    words = tidy(keyword).lower()
    if words in ("", "*"):
        raise TalkbackError(
            "the Keyword is only a *: put words before it" if words else "the Keyword is blank"
        )
    if keyword.endswith(" ") and not words.endswith("*"):
        words += " "
    words = WORD.sub(lambda word: word[0].capitalize() if word[0] in WORDS_WITH_A_CAPITAL else word[0], words)
    return _within(limits.MAX_KEYWORD, words, "the Keyword")


def stored_text(text: str, what: str, limit: int = limits.MAX_RESPONSE) -> str:
    """A Response, a Starter, a memory's words, or something that a person types."""
    _require_printable(text, what)
    text = tidy(text)
    if not text:
        raise TalkbackError(f"{what} is blank")
    return _within(limit, text, what)


def stored_about(about: str) -> str:
    """A blank one means that there is none."""
    return stored_text(about, "the line about it", limits.MAX_ABOUT) if about.strip(" ") else ""


def stored_partner(partner: str) -> str:
    """A blank one means that there is none."""
    return stored_name(partner, "the partner's name") if partner.strip(" ") else ""


def _require_printable(text: str, what: str) -> None:
    if not PRINTABLE.issuperset(text):
        letter = next(letter for letter in text if letter not in PRINTABLE)
        code = code_and_name(letter)
        shown = f"{letter} ({code})" if letter.isprintable() else f"a control code ({code})"
        raise TalkbackError(f"{what} has {shown}, which the BBC cannot show")


def _within(limit: int, text: str, what: str) -> str:
    if len(text) > limit:
        raise TalkbackError(f"{what} {quoted(text)} is {len(text)} characters long; the most is {limit}")
    return text
