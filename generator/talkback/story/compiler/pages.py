"""Lays instructions out in pages, and fills in their addresses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from talkback.character.formats.bbc_form import checksum
from talkback.character.formats.layout import FIELD_MARK
from talkback.story.compiler import layout
from talkback.story.compiler.layout import ALIGNMENT, PAGE_SIZE, PAGE_START

_ENTRY_SIZE = 3


@dataclass(eq=False)
class Label:
    """A place in the pages. One that has an address is aligned, so nothing may run on into it."""

    has_address: bool = True
    at: int = 0


class Address(NamedTuple):
    label: Label | None
    size: int = 2  # Or 4, to spell it in letters.


class Jump(NamedTuple):
    label: Label


class Span(NamedTuple):
    """The page of `first`, and how many there are up to `last`."""

    first: Label
    last: Label


class Field(NamedTuple):
    pieces: Sequence[bytes | Address]


@dataclass(eq=False)
class Words:
    text: str
    packed: bytes = b""


class Index(NamedTuple):
    label: Label
    entries: Sequence[bytes | Address]


Item = bytes | Label | Address | Jump | Span | Field | Words | Index


class Pages:
    def __init__(self) -> None:
        self._data = bytearray(PAGE_SIZE + PAGE_START)  # Page 0 is kept for the dictionary.
        self._gaps: list[tuple[int, Address | Jump | Span]] = []

    @property
    def count(self) -> int:
        return _pages_to(len(self._data))

    def add(self, block: Sequence[Item]) -> None:
        for item in block:
            self._add(item)

    def add_apart(self, block: Sequence[Item]) -> int:
        """Starts a new page for it, if that spares a read. Gives how many pages it is on."""
        start, gaps = len(self._data), len(self._gaps)
        self.add(block)
        spread = self.count - start // PAGE_SIZE
        size = len(self._data) - start - PAGE_START * (spread - 1) + ALIGNMENT
        if spread > -(-size // (PAGE_SIZE - PAGE_START)):
            del self._data[start:], self._gaps[gaps:]
            self._write(bytes(-start % PAGE_SIZE * (start % PAGE_SIZE > ALIGNMENT)))
            start = len(self._data)
            self.add(block)
        return self.count - start // PAGE_SIZE

    def finished(self, dictionary: bytes) -> list[bytes]:
        """Each page, without its check."""
        data = self._data.ljust(self.count * PAGE_SIZE, b"\0")
        data[PAGE_START:PAGE_SIZE] = dictionary
        for at, gap in self._gaps:
            places = _places_from(
                at, 3 if isinstance(gap, Span) else 2 if isinstance(gap, Jump) else gap.size
            )
            for place, byte in zip(places, _filling(gap, places), strict=False):
                data[place] = byte
        return [bytes(data[at * PAGE_SIZE + PAGE_START : (at + 1) * PAGE_SIZE]) for at in range(self.count)]

    def _add(self, item: Item) -> None:
        if isinstance(item, bytes):
            self._write(item)
        elif isinstance(item, Words):
            self._write(item.packed)
        elif isinstance(item, Label):
            while item.has_address and len(self._data) % ALIGNMENT:
                self._write(b"\0")
            item.at = len(self._data)
        elif isinstance(item, Field):
            self._add_field(item.pieces)
        elif isinstance(item, Index):
            self._add_index(item)
        else:
            self._gaps.append((len(self._data), item))
            self._write(bytes(3 if isinstance(item, Span) else 2 if isinstance(item, Jump) else item.size))

    def _add_field(self, pieces: Sequence[bytes | Address]) -> None:
        """The matcher reads it where it lies, as far as the byte after it."""
        size = sum(len(piece) if isinstance(piece, bytes) else piece.size for piece in pieces)
        if (room := -len(self._data) % PAGE_SIZE) < size + 2:
            self._write(bytes([layout.NEXT_PAGE]) * room)
        self.add([bytes([FIELD_MARK + size]), *pieces])

    def _add_index(self, index: Index) -> None:
        """Its entries fill each page to the very end, so the BBC's loop has no other test to make."""
        while len(self._data) % PAGE_SIZE % (ALIGNMENT * _ENTRY_SIZE) != ALIGNMENT:
            self._write(b"\0")
        self._add(index.label)
        for entry in index.entries:
            self._write(bytes(ALIGNMENT - PAGE_START) * (len(self._data) % PAGE_SIZE == PAGE_START))
            self.add([bytes([layout.INDEX_CALL]), entry] if isinstance(entry, Address) else [entry])

    def _write(self, data: bytes) -> None:
        """It never stops at the start of a page, but after the room for its check."""
        done = 0
        while len(data) - done >= (room := -len(self._data) % PAGE_SIZE):
            self._data += data[done : done + room] + bytes(PAGE_START)
            done += room
        self._data += data[done:]


def _pages_to(end: int) -> int:
    return (end - PAGE_START - 1) // PAGE_SIZE + 1


def _places_from(at: int, count: int) -> list[int]:
    return [place for place in range(at, at + count + PAGE_START) if place % PAGE_SIZE >= PAGE_START][:count]


def _filling(gap: Address | Jump | Span, places: list[int]) -> Iterable[int]:
    if isinstance(gap, Span):
        first = gap.first.at // PAGE_SIZE
        return first % 256, first // 256, min(255, _pages_to(gap.last.at) - first)
    page, place = divmod(gap.label.at, PAGE_SIZE) if gap.label else (0, 0)
    if isinstance(gap, Jump):
        if (pages_on := page - places[-1] // PAGE_SIZE) > 255:
            raise OverflowError
        return pages_on, place
    address = page % 256, place | page // 256
    return (
        address
        if gap.size == 2
        else [ord("a") + (byte >> shift) % 16 for byte in address for shift in (0, 4)]
    )


def checked(page: bytes, wanted: int) -> bytes:
    """With two bytes before it that bring its checksum to `wanted`."""
    total, sum_of_sums = checksum(page)
    second = (sum_of_sums - wanted // 256) % 256  # It is counted 255 times, and the first 256.
    return bytes([(wanted - total - second) % 256, second]) + page
