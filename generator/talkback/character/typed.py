"""Turns what was typed on a modern keyboard into what could have been typed on the BBC."""

from collections.abc import Callable

from talkback.character import limits
from talkback.character.care import Concern, concern_in
from talkback.character.formats.typography import plain_letters, plain_punctuation
from talkback.character.text import PRINTABLE, cut, tidy


def plain(typed: str) -> str:
    """Without accents, curly quotes or long dashes."""
    return plain_letters(plain_punctuation(typed))


def as_the_bbc_hears(typed: str, warn: Callable[[str], None]) -> str:
    """A line for a Dialogue. One slip should not end a chat, so this warns where a file would be refused."""
    text = plain(typed)
    if concern_in(text) is Concern.SERIOUS:
        return text  # No character will hear it, and a cut could lose the part that matters.
    if not PRINTABLE.issuperset(text):
        warn("what the BBC cannot show was left out")
    text = tidy("".join(letter if letter in PRINTABLE else " " for letter in text))
    if len(text) > limits.MAX_LINE:
        warn(f"it was cut to fit {limits.MAX_LINE} characters")
    return cut(text, limits.MAX_LINE)
