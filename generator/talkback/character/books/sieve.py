"""A book's sieve: one read of the disc tells the BBC that most words of a line start no name.

It is a Bloom filter of the keys' first words, with a sector for each column as far as they go round.
kernel/books/findings.asm reads it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from talkback.character.books import layout
from talkback.character.books.layout import SECTOR, SLOT_SIZE, fingerprint, sound

# With more words in a sector, over a quarter of all others would get through. So a big book's sieve is only
# for short words, which the commonest are.
_MOST_WORDS = 600
_EVERY_LENGTH = 255


class Sieve:
    def __init__(self, keys: Iterable[tuple[str, str]], index_mask: int) -> None:
        """Each key is a column and its words. An index that fits one sector needs no sieve."""
        self._words = {(column, words.partition(" ")[0]) for column, words in keys}
        self._sector_bits = index_mask // SECTOR % layout.MOST_SIEVE_SECTORS
        self._in_column = Counter(column for column, _ in self._words)

    def crowding(self, codes: Mapping[str, int]) -> int:
        """The most words that these codes for the columns would put in one sector."""
        loads: Counter[int] = Counter()
        for column, count in self._in_column.items():
            loads[codes[column] & self._sector_bits] += count
        return max(loads.values())

    def packed(self, codes: Mapping[str, int], seed: int) -> tuple[bytes, int]:
        """Its sectors, and the length below which words are in them."""
        if not self._sector_bits:
            return b"", 0
        sifted_below = self._sifted_below(codes)
        bits = bytearray(SECTOR * (self._sector_bits + 1))
        for column, word in self._words:
            # The BBC takes any s off the word that it has heard.
            for form in {word, word.removesuffix("s")} if len(word) < sifted_below else ():
                mark = fingerprint(bytes([codes[column]]) + form.encode("ascii"), seed).to_bytes(4, "little")
                slot = SECTOR * (codes[column] & self._sector_bits) + mark[0] // SLOT_SIZE * SLOT_SIZE
                for turns, choice in zip(mark, mark[1:], strict=False):
                    if byte := choice % SLOT_SIZE:
                        bits[slot + byte - 1] |= 1 << -turns % 8
        slots = (bytes(bits[at : at + SLOT_SIZE - 1]) for at in range(0, len(bits), SLOT_SIZE))
        return b"".join(map(sound, slots)), sifted_below

    def _sifted_below(self, codes: Mapping[str, int]) -> int:
        loads: Counter[int] = Counter()
        for column, word in sorted(self._words, key=lambda each: len(each[1])):
            sector = codes[column] & self._sector_bits
            loads[sector] += 1
            if loads[sector] > _MOST_WORDS:
                return len(word)
        return _EVERY_LENGTH
