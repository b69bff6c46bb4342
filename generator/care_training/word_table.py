"""Works out the XOR filter that character/care/words.py reads."""

from collections.abc import Mapping
from functools import reduce
from operator import xor
from struct import pack

from talkback.character.care import words
from talkback.character.care.words import Entry

CELLS = (words.PAGES - 1) * words.PAGE_STEP + words.CELLS_IN_A_PAGE
MOST_WORDS = CELLS - 12  # With fewer cells to spare, most salts give equations with no solution.
_SALTS_TO_COMPARE = 24


def best_table(entries: Mapping[str, Entry], unlisted: Mapping[str, float]) -> tuple[bytes, int]:
    """The table, and the salt with which the unlisted words are least often taken for listed ones."""
    tables = [(table, salt) for salt in range(_SALTS_TO_COMPARE) if (table := _solve(entries, salt))]

    def harm(choice: tuple[bytes, int]) -> float:
        found = ((words.look_up(word, *choice), uses) for word, uses in unlisted.items())
        return sum(uses * (3 + abs(entry.weight)) for entry, uses in found if entry != Entry())

    return min(tables, key=harm)


def _solve(entries: Mapping[str, Entry], salt: int) -> bytes | None:
    """Gaussian elimination. A word is an equation, with a bit for each cell that goes into its XOR."""
    by_top_cell: dict[int, tuple[int, int]] = {}
    for spelling, entry in entries.items():
        cells, fingerprint = words.cells_of(spelling, salt)
        row = reduce(xor, (1 << cell for cell in cells))
        value = fingerprint ^ (entry.kind | words.WEIGHTS.index(entry.weight) << 8)
        while known := by_top_cell.get(row.bit_length() - 1):
            row, value = row ^ known[0], value ^ known[1]
        if not row:
            return None
        by_top_cell[row.bit_length() - 1] = row, value

    table = [0] * CELLS
    for top, (row, value) in sorted(by_top_cell.items()):
        while row := row & ~(1 << row.bit_length() - 1):
            value ^= table[row.bit_length() - 1]
        table[top] = value
    return pack(f"<{CELLS}H", *table)
