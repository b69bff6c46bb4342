"""What Talkback says in place of a character."""

import string

from talkback.character.care.model import Concern
from talkback.character.text import tidy
from talkback.host.errors import TalkbackError

SPEAKER = "TALKBACK"
BEFORE_HELPLINE = (
    "I am only a computer game and cannot help, but this matters. Please tell a grown-up you trust, or call "
)
HELPLINE = "Childline on 0800 1111"
MAX_HELPLINE = 40  # With that the answer is as long as a spoken line may be.
KIND_WORDS = "That sounds hard. If it is real, please tell a grown-up you trust."
HOW_TO_SEND = "To send your line anyway, press RETURN."
SAD_ANSWER = f"{KIND_WORDS} {HOW_TO_SEND}"

# A child must read the number rightly, and MODE 7 shows several of the other symbols as something else.
_PUNCTUATION = ".,'-+()/:&#*"
_ALLOWED = frozenset(string.ascii_letters + string.digits + " " + _PUNCTUATION)


def answer_for(concern: Concern, helpline: str = HELPLINE) -> str:
    """Empty if there is no concern."""
    return {Concern.NONE: "", Concern.SAD: SAD_ANSWER, Concern.SERIOUS: answer_with(helpline)}[concern]


def answer_with(helpline: str) -> str:
    return f"{BEFORE_HELPLINE}{checked_helpline(helpline)}."


def checked_helpline(text: str) -> str:
    """The words that follow "or call" in the answer, tidied."""
    helpline = tidy(text).removesuffix(".")
    example = f'Give a name and a number, such as "{HELPLINE}".'
    if odd := next((character for character in helpline if character not in _ALLOWED), None):
        raise TalkbackError(
            f"The helpline cannot hold {odd!r}. Use the letters A to Z, digits, spaces and {_PUNCTUATION}"
        )
    if len(helpline) > MAX_HELPLINE:
        raise TalkbackError(
            f"The helpline has {len(helpline)} characters, and the most is {MAX_HELPLINE}. {example}"
        )
    if set(string.digits).isdisjoint(helpline):
        raise TalkbackError(f"The helpline has no number to call. {example}")
    return helpline
