"""Turns what word processors and modern keyboards produce into what a BBC Micro can show."""

import re
import unicodedata

_PUNCTUATION = {
    "‘’‚‛′´ʼ‹›": "'",
    "“”„‟″«»": '"',
    "\u2010\u2011\u2012\u2013\u2212": "-",
    "…": "...",
    "\t\n": " ",
    "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff": "",  # These take up no room.
}
_TRANSLATION = {ord(letter): plain for letters, plain in _PUNCTUATION.items() for letter in letters}

# A hyphen joins words, and starts a mark, so a dash that parts words has to be given spaces.
_PARTING_DASH = re.compile(r"[\u2014\u2015]+|(?<!\w)\u2013|\u2013(?!\w)")
_OTHER_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")

# Unicode does not count these as a plain letter with an accent.
_OTHER_LETTERS = str.maketrans(
    dict(zip("ßæÆœŒøØłŁđĐðÐþÞı", "ss ae AE oe OE o O l L d D d D th Th i".split(), strict=True))  # noqa: SIM905
)


def plain_spaces(text: str) -> str:
    return _OTHER_SPACE.sub(" ", text)


def plain_punctuation(text: str) -> str:
    return _PARTING_DASH.sub(" - ", plain_spaces(text)).translate(_TRANSLATION)


def plain_letters(text: str) -> str:
    """Take off accents. Letters of other alphabets, and symbols, are left for the caller to refuse."""
    return text if text.isascii() else "".join(map(_plain_letter, text))


def _plain_letter(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter)
    plain = "".join(part for part in parts if not unicodedata.combining(part)).translate(_OTHER_LETTERS)
    return plain if plain.isascii() and (letter.isalpha() or not plain) else letter
