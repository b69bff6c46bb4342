"""The Python engine's lists of words and tables of swaps, packed for the kernel."""

from collections.abc import Iterable
from functools import reduce
from itertools import chain
from operator import or_

from talkback.character import fields, limits
from talkback.character.engine import grammar, spelling
from talkback.character.formats.bbc_form import encode_fields
from talkback.host.errors import TalkbackError

# The bits that are turned over in an entry's last letter: for a whole word, and for the start of one.
_LAST_OF_A_WORD, _LAST_OF_A_START = 0x80, 0xA0
LIST_SYMBOLS = {
    "last_of_a_word": _LAST_OF_A_WORD,
    "last_of_a_start": _LAST_OF_A_START,
    "bits_in_no_clause_start": 0xFF ^ reduce(or_, (ord(words[0]) for words in grammar.CLAUSE_STARTS)),
}
_LONGEST_LIST = 255
_ADD_AN_APOSTROPHE = 0x80


def word_tables() -> dict[str, bytes]:
    """By the name of the macro that gives each."""
    return {
        "scripted_swaps": encode_fields(chain(*grammar.SCRIPTED_SWAPS)),
        "subject_swap": encode_fields(grammar.SUBJECT_SWAP),
        **_spellings(),
        "subject_as_a_list": _packed(grammar.SUBJECT_SWAP[:1]),
        "words_before_an_object": _packed(grammar.WORDS_BEFORE_AN_OBJECT, grammar.MATCHED_AS_A_START),
        "words_after_an_object": _packed(grammar.WORDS_AFTER_AN_OBJECT),
        "words_before_a_time": _packed(grammar.WORDS_BEFORE_A_TIME),
        "titles": _packed(grammar.TITLES),
        "clause_starts": _packed(grammar.CLAUSE_STARTS),
        "i_words": _packed(sorted(fields.WORDS_WITH_A_CAPITAL)),
        "reserved_names": _packed(limits.RESERVED_NAMES),
    }


def _spellings() -> dict[str, bytes]:
    """Each wrong word is followed by the place, from 1, of its right one; or by _ADD_AN_APOSTROPHE."""
    right = b""
    for word in sorted(spelling.SPELLINGS.values(), key=len, reverse=True):
        right += b"" if _marked(word) in right else _marked(word)
    wrong = b"".join(
        _marked(word) + bytes([right.index(_marked(mended)) + 1])
        for word, mended in spelling.SPELLINGS.items()
    )
    wrong += b"".join(_marked(word) + bytes([_ADD_AN_APOSTROPHE]) for word in spelling.LACKING_AN_APOSTROPHE)
    if len(wrong) >= _LONGEST_LIST or len(right) >= _ADD_AN_APOSTROPHE:
        raise TalkbackError("engine/spelling.py has more letters than the kernel can count.")
    return {"wrong_spellings": wrong + b"\0", "right_spellings": right}


def _marked(word: str, bits: int = _LAST_OF_A_WORD) -> bytes:
    return word[:-1].encode("ascii") + bytes([ord(word[-1]) ^ bits])


def _packed(words: Iterable[str], starts_from: int = _LONGEST_LIST) -> bytes:
    """As word_in_list reads it. A word of `starts_from` letters or more need only start a word."""
    data = b""
    for word in words:
        data += _marked(word, _LAST_OF_A_START if len(word) >= starts_from else _LAST_OF_A_WORD)
    if len(data) >= _LONGEST_LIST:
        raise TalkbackError(f"The list that ends with {word!r} must be under {_LONGEST_LIST} letters.")
    return data + b"\0"
