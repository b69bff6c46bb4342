"""Compiles a book to the file that the BBC consults. docs/formats.md has the layout."""

import zlib
from collections import defaultdict, deque
from dataclasses import dataclass

from talkback.character.books import layout, limits
from talkback.character.books.book import THOUSANDS_COMMA, Book, Row, key_of
from talkback.character.books.layout import SECTOR, SLOT_SIZE, column_code, fingerprint, sound
from talkback.character.books.sieve import Sieve
from talkback.host.errors import TalkbackError

_GAPS_KEPT = 200
_SLOTS_IN_A_SECTOR = SECTOR // SLOT_SIZE
_FULLNESS = 0.8
_AS_HEARD = ""
_END_OF_ROW = sound(bytes(2))

_Key = tuple[str, str]


@dataclass
class _Entry:
    row: Row | None = None
    more_words: int = 0


def compile_book(book: Book) -> bytes:
    if len(book.index) > limits.MAX_LOOK_UPS:
        raise _too_big(book, f"{len(book.index):,} names and values to look up", f"{limits.MAX_LOOK_UPS:,}")
    entries = _entries(book)
    slot_count = layout.HEADER_SLOTS + round(len(entries) / _FULLNESS) + 1
    if SLOT_SIZE * slot_count >= SECTOR:  # The sieve starts one sector after the last home.
        slot_count += -slot_count % _SLOTS_IN_A_SECTOR
    size = SLOT_SIZE * slot_count
    sieve = Sieve(entries, _mask(size))
    seed, codes, slots = _spread(book, list(entries), slot_count, sieve)
    sieve_data, sifted_below = sieve.packed(codes, seed)
    if sieve_data:
        slots += [None] * (slot_count + _SLOTS_IN_A_SECTOR - len(slots))
    rows = _Rows(book, codes, SLOT_SIZE * len(slots) + len(sieve_data))

    def slot(held: tuple[int, _Key] | None) -> bytes:
        if held is None:
            return sound(bytes(SLOT_SIZE - 1))
        entry = entries[held[1]]
        place = places[held[1]] if entry.row else 0
        return sound(_bytes(held[0], 4) + _bytes(place | entry.more_words << layout.PLACE_BITS, 3))

    # In the table's order, so that the first row with some cells lends them to those that follow.
    places = {key: rows.place(key, entry.row) for key, entry in entries.items() if entry.row}
    if rows.end >> layout.PLACE_BITS:
        raise _too_big(book, f"{rows.end:,} bytes", f"{1 << layout.PLACE_BITS:,}")
    index = b"".join(map(slot, slots[layout.HEADER_SLOTS :]))
    body = index + sieve_data + rows.data + zlib.compress(f"{book.name}\n{book.source}".encode(), 9)
    return (
        sound(layout.BOOK_SIGNATURE + bytes([layout.BOOK_VERSION, seed, codes[book.columns[0]]]))
        + sound(_bytes(_mask(size), 3) + bytes([sifted_below]) + _bytes(size, 3))
        + sound(_bytes(zlib.crc32(body), 4) + _bytes(rows.end, 3))
        + body
    )


def _entries(book: Book) -> dict[_Key, _Entry]:
    """The BBC looks up one word, and is told how many more to take for the next name that starts with it."""
    entries = {key: _Entry(row) for key, row in book.index.items()}
    pending: dict[_Key, list[list[str]]] = defaultdict(list)
    for column, key in book.index:
        if len(words := key.split()) > 1:
            pending[column, words[0]].append(words)
    while pending:
        (column, start), longer = pending.popitem()
        # Finding this entry stops the BBC from trying the singular, so the entry has to stand for that too.
        entry = entries.setdefault((column, start), _Entry(book.index.get((column, start.removesuffix("s")))))
        count = min(map(len, longer))
        entry.more_words = count - len(start.split())
        for words in longer:
            if len(words) > count:
                pending[column, " ".join(words[:count])].append(words)
    return entries


def _spread(
    book: Book, keys: list[_Key], slot_count: int, sieve: Sieve
) -> tuple[int, dict[str, int], list[tuple[int, _Key] | None]]:
    """The best seed that tells all columns and keys apart, the columns' codes, and the slots."""
    size = SLOT_SIZE * slot_count
    choices = [{column: column_code(column, seed) for column in book.columns} for seed in range(256)]
    for seed in sieve.best_seeds(choices):
        codes = choices[seed]
        if len({0, *codes.values()}) <= len(codes):
            continue
        marks = {_settled(bytes([codes[key[0]]]) + key[1].encode("ascii"), seed, size): key for key in keys}
        if len(marks) < len(keys):
            continue
        slots: list[tuple[int, _Key] | None] = [None] * slot_count
        free = layout.HEADER_SLOTS
        for mark in sorted(marks, key=lambda mark: mark & _mask(size)):
            free = max(free, (mark & _mask(size)) // SLOT_SIZE)
            slots[free : free + 1] = [(mark, marks[mark])]
            free += 1
        if len(slots) < slot_count + _SLOTS_IN_A_SECTOR:
            return seed, codes, [*slots, None]
    raise TalkbackError(f"{book.name}.csv: its names cannot be told apart. Change a heading, and try again")


def _settled(data: bytes, seed: int, size: int) -> int:
    """A fingerprint is stirred until it falls within the index, which spares the 6502 a division."""
    mark = fingerprint(data, seed)
    while mark & _mask(size) >= size:
        mark = fingerprint(b"\0", seed, mark)
    return mark


def _mask(size: int) -> int:
    return (1 << size.bit_length()) - SLOT_SIZE


class _Rows:
    """The rows' bytes. Those that differ only in a name which can be said as it was heard are one."""

    def __init__(self, book: Book, codes: dict[str, int], start: int) -> None:
        self._names, self._codes, self._start = book.columns[0], codes, start
        self._places: dict[bytes, int] = {}
        self._gaps: deque[int] = deque(maxlen=_GAPS_KEPT)  # Each runs from here to the end of its sector.
        self.data = bytearray()

    @property
    def end(self) -> int:
        return self._start + len(self.data)

    def place(self, key: _Key, row: Row) -> int:
        cells = b"".join(
            self._value(name, value) for name in row if name != self._names for value in row[name]
        )
        if self._names not in row:
            return self._stored(cells + _END_OF_ROW, 0)
        name = row[self._names][0]
        named = self._value(self._names, name)
        if name != key_of(name) or " " in name:
            return self._stored(named + cells + _END_OF_ROW, 0)
        shared = self._value(self._names, _AS_HEARD) + cells + _END_OF_ROW
        if shared not in self._places:
            self._stored(named + shared, len(named))
        return self._places[shared] if key == (self._names, name) else self._stored(named + shared, 0)

    def _stored(self, data: bytes, shared_from: int) -> int:
        if data not in self._places:
            at = self._room_for(len(data))
            self.data[at - self._start : at - self._start + len(data)] = data
            self._places[data] = at
            self._places[data[shared_from:]] = at + shared_from
        return self._places[data]

    def _room_for(self, size: int) -> int:
        """Within one sector, since a row is read several times and the filing system holds only one."""
        for at in self._gaps:
            if size <= -at % SECTOR:
                self._gaps.remove(at)
                self._gaps.append(at + size)
                return at
        if size <= SECTOR < self.end % SECTOR + size:
            self._gaps.append(self.end)
            self.data += bytes(-self.end % SECTOR)
        return self.end

    def _value(self, column: str, value: str) -> bytes:
        text = THOUSANDS_COMMA.sub(chr(layout.THOUSANDS_MARK), value).replace("£", "`").encode("ascii")
        return sound(bytes([self._codes[column], len(text)]) + text)


def _bytes(number: int, size: int) -> bytes:
    return number.to_bytes(size, "little")


def _too_big(book: Book, has: str, most: str) -> TalkbackError:
    return TalkbackError(
        f"{book.name}.csv: it makes {has}; the most is {most}. Leave out some rows or columns"
    )
