"""Turns bytes into text, and says when the result may be wrong."""

import math
import re

from charset_normalizer import from_bytes

# UTF-16 and UTF-32 need their byte order mark. Any bytes at all are Latin-1.
_CERTAIN = ("utf_8", "utf_16", "utf_32")
_GUESSED = {"cp1252": "Windows-1252", "latin_1": "Latin-1"}
# Windows and the Mac agree on the pound sign.
_TELLING_WORD = re.compile(r"[A-Za-z0-9]{0,20}[^\0-\x7f£](?:[A-Za-z0-9]|[^\0-\x7f]){0,20}")


def decode(data: bytes) -> tuple[str, str]:
    """The text, with any UTF-8 byte order mark, and its encoding."""
    # With a sample of one byte, the library takes the first encoding that is valid. With more it judges
    # which reading looks most like prose, and prefers "Â£5" to "£5".
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=[*_CERTAIN, *_GUESSED],
        preemptive_behaviour=False,
    )[0]
    return data.decode(match.encoding), match.encoding


def doubt_about(text: str, encoding: str) -> str | None:
    """What to tell the user, if the file's bytes could as well mean other letters."""
    if encoding not in _GUESSED or not (found := _TELLING_WORD.search(text)):
        return None
    word = "".join(letter if letter.isprintable() else "?" for letter in found[0])
    return f'it was read as {_GUESSED[encoding]}, which gives "{word}". If that is wrong, save it as UTF-8'
