"""Reads a book back from its file on a disc."""

import zlib

from talkback.character.books import layout, limits
from talkback.character.books.book import Book
from talkback.character.books.reader import make_book
from talkback.host.errors import TalkbackError

_HEADER_SIZE = layout.HEADER_SLOTS * layout.SLOT_SIZE
_AT_CHECKSUM, _AT_SOURCE = 16, 20
_MOST_BYTES_A_LETTER = 3


def is_book(data: bytes) -> bool:
    return data.startswith(layout.BOOK_SIGNATURE)


def decode_book(data: bytes, place: str) -> Book:
    """`place` starts any error."""
    return make_book(*source_of(data, place), place)


def source_of(data: bytes, place: str) -> tuple[str, str]:
    """The book's name and its CSV."""
    damaged = TalkbackError(f"{place}: this book is damaged. Add it to the disc again from its CSV")
    slots = [data[at : at + layout.SLOT_SIZE] for at in range(0, _HEADER_SIZE, layout.SLOT_SIZE)]
    if (
        len(data) < _HEADER_SIZE
        or not is_book(data)
        or any(layout.sound(slot[:-1]) != slot for slot in slots)
    ):
        raise damaged
    if data[len(layout.BOOK_SIGNATURE)] > layout.BOOK_VERSION:
        raise TalkbackError(f"{place}: this book needs a newer Talkback")
    if zlib.crc32(data[_HEADER_SIZE:]) != int.from_bytes(data[_AT_CHECKSUM:_AT_SOURCE], "little"):
        raise damaged
    packed = data[int.from_bytes(data[_AT_SOURCE : _HEADER_SIZE - 1], "little") :]
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(packed, _MOST_BYTES_A_LETTER * limits.MAX_FILE_SIZE).decode()
    except (zlib.error, UnicodeDecodeError):
        raise damaged from None
    if not unpacker.eof:
        raise damaged
    name, _, source = text.partition("\n")
    return name, source
