"""Works out the XOR filter that character/care/words.py reads.

The filter has a few more cells than words, so many tables give every listed word its entry. They differ in
which unlisted words they take for listed ones, and this looks for the one whose mistakes matter least.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import xor
from struct import pack

import numpy as np
from numpy.typing import NDArray

from talkback.character.care import words
from talkback.character.care.words import Entry

CELLS = (words.PAGES - 1) * words.PAGE_STEP + words.CELLS_IN_A_PAGE
_FREE_CELLS = 16
MOST_WORDS = CELLS - _FREE_CELLS
_SWEEPS = 3
_BITS = range(15, 5, -1)  # The lower ones only choose among kinds.

# The harm of taking an unlisted word for each pair of bytes.
_HARM = np.zeros((256, 256))
_HARM[: len(words.WEIGHTS), : words.KIND_COUNT] = [
    [4 + max(each, 0) ** 2 / 4 - min(each, 0)] for each in words.WEIGHTS
]


def best_table(
    entries: Mapping[str, Entry], unlisted: Mapping[str, float], salts: Iterable[int]
) -> tuple[bytes, int]:
    """The table and the salt that do least harm to the unlisted words, which are given with their uses."""
    choices = [(*found, salt) for salt in salts if (found := _least_harmful(entries, unlisted, salt))]
    _, table, salt = min(choices)
    return table, salt


def _least_harmful(
    entries: Mapping[str, Entry], unlisted: Mapping[str, float], salt: int
) -> tuple[float, bytes] | None:
    if not (solved := _solve(entries, salt)):
        return None
    table, followed = solved
    hashed = [words.cells_of(spelling, salt) for spelling in unlisted]
    cells = np.array([each for each, _ in hashed])
    found = np.bitwise_xor.reduce(table[cells], axis=1) ^ [fingerprint for _, fingerprint in hashed]
    follows = np.bitwise_xor.reduce(followed[cells], axis=1)
    uses, harm = np.array([*unlisted.values()]), _HARM.ravel()

    # Each bit of the cells is a filter of its own, so all settings of one bit of the free cells can be tried.
    for bit in [*_BITS] * _SWEEPS:
        gains = uses * (harm[found ^ 1 << bit] - harm[found])
        flipped = _signed_sums(np.bincount(follows, gains, 1 << _FREE_CELLS)).argmax()
        table ^= (np.bitwise_count(followed & flipped) & 1).astype(int) << bit
        found ^= (np.bitwise_count(follows & flipped) & 1).astype(int) << bit
    return float(uses @ harm[found]), pack(f"<{CELLS}H", *table)


def _signed_sums(values: NDArray[np.generic]) -> NDArray[np.float64]:
    """The Walsh-Hadamard transform: for each mask, the sum with the values that it would flip negated."""
    sums = values.astype(float)
    for _ in range(_FREE_CELLS):
        sums = np.concatenate([sums[::2] + sums[1::2], sums[::2] - sums[1::2]])
    return sums


def _solve(entries: Mapping[str, Entry], salt: int) -> tuple[NDArray[np.int64], NDArray[np.int64]] | None:
    """Gaussian elimination. A word is an equation, with a bit for each cell that goes into its XOR.

    Gives one table, and for each cell a mask of the free cells that it must change with.
    """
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

    table, followed = [0] * CELLS, [0] * CELLS
    for number, cell in enumerate(sorted(set(range(CELLS)) - by_top_cell.keys())[-_FREE_CELLS:]):
        followed[cell] = 1 << number
    for top, (row, value) in sorted(by_top_cell.items()):
        while row := row & ~(1 << row.bit_length() - 1):
            value ^= table[row.bit_length() - 1]
            followed[top] ^= followed[row.bit_length() - 1]
        table[top] = value
    return np.array(table), np.array(followed)
