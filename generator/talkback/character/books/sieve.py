"""A book's sieve: one read of the disc tells the BBC that most words of a line start no name.

It is a Bloom filter of the keys' first words, with a sector for each column as far as they go round.
kernel/books/findings.asm reads it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, takewhile

from talkback.character.books import layout
from talkback.character.books.layout import SECTOR, SLOT_SIZE, fingerprint, sound
from talkback.character.common_words import common_words

# With more words in a sector, over a quarter of all others would get through. So a big book's sieve is only
# for short words, which the commonest are.
_MOST_WORDS = 600
_EVERY_LENGTH = 255
_SEEDS_TRIED = 24
_COMMON_WORDS_TRIED = 150

_Codes = Mapping[str, int]


class Sieve:
    def __init__(self, keys: Iterable[tuple[str, str]], index_mask: int) -> None:
        """Each key is a column and its words. An index that fits one sector needs no sieve."""
        first_words = {(column, words.partition(" ")[0]) for column, words in keys}
        self._words = sorted(first_words, key=lambda each: (len(each[1]), each))
        self._sector_bits = index_mask // SECTOR % layout.MOST_SIEVE_SECTORS
        self._in_column = Counter(column for column, _ in self._words)

    def best_seeds(self, codes_by_seed: Sequence[_Codes]) -> list[int]:
        """All of them. The first spread the columns evenly, and let the fewest common words through."""
        seeds = sorted(range(len(codes_by_seed)), key=lambda seed: self._crowding(codes_by_seed[seed]))
        if self._sector_bits:
            seeds[:_SEEDS_TRIED] = sorted(
                seeds[:_SEEDS_TRIED], key=lambda seed: self._leaks(codes_by_seed[seed], seed)
            )
        return seeds

    def packed(self, codes: _Codes, seed: int) -> tuple[bytes, int]:
        """Its sectors, and the length below which words are in them."""
        if not self._sector_bits:
            return b"", 0
        data = bytearray(SECTOR * (self._sector_bits + 1))
        bits, sifted_below = self._filled(codes, seed)
        for place, bit in bits:
            data[place] |= 1 << bit
        slots = (bytes(data[at : at + SLOT_SIZE - 1]) for at in range(0, len(data), SLOT_SIZE))
        return b"".join(map(sound, slots)), sifted_below

    def _crowding(self, codes: _Codes) -> int:
        """The most words in one sector."""
        loads: Counter[int] = Counter()
        for column, count in self._in_column.items():
            loads[codes[column] & self._sector_bits] += count
        return max(loads.values())

    def _leaks(self, codes: _Codes, seed: int) -> float:
        """Roughly how often a word of a sentence gets through. The names are looked for most."""
        bits, sifted_below = self._filled(codes, seed)
        return sum(
            1 / (rank + 10) / number
            for number, code in enumerate(codes.values(), 1)
            for rank, word in enumerate(common_words()[:_COMMON_WORDS_TRIED])
            if len(word) >= sifted_below or self._bits(code, word.removesuffix("s"), seed) <= bits
        )

    def _filled(self, codes: _Codes, seed: int) -> tuple[set[tuple[int, int]], int]:
        bits: set[tuple[int, int]] = set()
        sifted_below = self._sifted_below(codes)
        for column, word in takewhile(lambda each: len(each[1]) < sifted_below, self._words):
            for form in {word, word.removesuffix("s")}:  # The BBC takes any s off the word that it hears.
                bits |= self._bits(codes[column], form, seed)
        return bits, sifted_below

    def _bits(self, code: int, word: str, seed: int) -> set[tuple[int, int]]:
        """Up to three, all in one slot. Each is a byte's place and a bit's number."""
        mark = fingerprint(bytes([code]) + word.encode("ascii"), seed).to_bytes(4, "little")
        slot = SECTOR * (code & self._sector_bits) + mark[0] // SLOT_SIZE * SLOT_SIZE
        return {
            (slot + byte % SLOT_SIZE - 1, -turns % 8) for turns, byte in pairwise(mark) if byte % SLOT_SIZE
        }

    def _sifted_below(self, codes: _Codes) -> int:
        loads: Counter[int] = Counter()
        for column, word in self._words:
            sector = codes[column] & self._sector_bits
            loads[sector] += 1
            if loads[sector] > _MOST_WORDS:
                return len(word)
        return _EVERY_LENGTH
