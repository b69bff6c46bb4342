"""The layout of a book's file. The build passes the integers to the kernel, in lower case."""

import zlib

BOOK_SIGNATURE = b"TKBO"
BOOK_VERSION = 2
FIRST_WITH_A_SIEVE = 2

# No character's name has this, so a book and a character can be called alike.
BOOK_FILE_ENDING = ord("+")
BOOK_FILE_LETTERS = 6

# The header and the index are slots. Each slot, and each value in a row, adds up to SOUND_SUM.
SLOT_SIZE = 8
HEADER_SLOTS = 3
SOUND_SUM = 0xA5

# A slot is a fingerprint, then a row's place and how many more words a longer name has.
FINGERPRINT_SIZE = 4
PLACE_BITS = 21

SECTOR = 256
MOST_SIEVE_SECTORS = 4

THOUSANDS_MARK = 0x7F


def file_name(book_name: str) -> str:
    return book_name[:BOOK_FILE_LETTERS].upper() + chr(BOOK_FILE_ENDING)


def fingerprint(data: bytes, seed: int, so_far: int = 0) -> int:
    """CRC-32. The seed is added to every byte, since no starting value would part two keys that collide."""
    return zlib.crc32(bytes((byte + seed) & 0xFF for byte in data), so_far)


def column_code(column: str, seed: int) -> int:
    return fingerprint(column.encode("ascii"), seed) & 0xFF


def sound(data: bytes) -> bytes:
    """With the byte that brings its sum to SOUND_SUM."""
    return data + bytes([(SOUND_SUM - sum(data)) & 0xFF])
