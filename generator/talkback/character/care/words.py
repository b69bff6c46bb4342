"""Finds what the care check knows of each word of a line, exactly as kernel/talk/care/words.asm does.

The BBC has room for only two bytes a word, so the words themselves are not kept. The table is an XOR filter:
a word's hash picks one cell in each of its pages, and those cells, XORed together, give its entry.
"""

import re
from typing import NamedTuple

STEM_LENGTH = 4
ENDING_LETTERS = "degins"  # Enough for -s, -ed, -en and -ing, and for many a doubtful vowel.

PAGES = 5
CELLS_IN_A_PAGE = 128  # Of two bytes each.
PAGE_STEP = 105  # The pages overlap, so that the table can be as large as the BBC has room for.

# An entry's low byte is its kind, and its high byte is the place of its weight in WEIGHTS. An unlisted word
# gives two bytes at random, and by chance those of about one such word in 40 are both in range.
KIND_COUNT = 108
WEIGHTS = (-12, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 5, 7, 10, 14, 20)
UNLISTED = 0


class Entry(NamedTuple):
    kind: int = UNLISTED
    weight: int = 0


class Word(NamedTuple):
    spelling: str  # In lower case, without its ending and its doubled letters.
    is_parted: bool  # More than spaces come after it.


def words_in(line: str) -> list[Word]:
    words = []
    for word, gap in re.findall("([a-z]+)([^a-z]*)", re.sub("['\u2018\u2019]", "", line.lower())):
        stem = word[:STEM_LENGTH] + re.sub(f"[{ENDING_LETTERS}]", "", word[STEM_LENGTH:])
        words.append(Word(re.sub(r"(.)\1+", r"\1", stem), bool(gap.strip(" "))))
    return words


def cells_of(spelling: str, salt: int) -> tuple[list[int], int]:
    """The number of each of the word's cells, and the fingerprint that is XORed with them."""
    state = [salt] * 3
    for letter in spelling.encode("ascii"):
        _stir(state, letter)
    fingerprint = state[0] | state[1] << 8
    return [page * PAGE_STEP + _stir(state, PAGES - page) // 2 for page in range(PAGES)], fingerprint


def look_up(spelling: str, table: bytes, salt: int) -> Entry:
    cells, found = cells_of(spelling, salt)
    for cell in cells:
        found ^= table[2 * cell] | table[2 * cell + 1] << 8
    place, kind = divmod(found, 256)
    return Entry(kind, WEIGHTS[place]) if kind < KIND_COUNT and place < len(WEIGHTS) else Entry()


def _stir(state: list[int], byte: int) -> int:
    """Mixes a byte into the hash by adding and rotating, which a 6502 does quickly. Gives a new byte."""
    byte ^= state[0]
    for at in (2, 1, 0):
        byte = (byte + state[at]) & 0xFF
        state[at] = byte = (byte << 1 | byte >> 7) & 0xFF
    return byte
