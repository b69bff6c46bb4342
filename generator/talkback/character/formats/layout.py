"""The layout of a character, in a BBC file and in the BBC's memory alike.

A header is followed by records: the pairs, then the Starters, then the memories, then END_MARK.
A record is two fields: Keyword and Response, nothing and a Starter, or a memory's name and words.
A field is one byte, FIELD_MARK plus its length, and then its text. Text is below 128, so the top
bit also tells the kernel where a field ends.

The build passes these numbers to BASIC and the kernel, in lower case.
"""

from talkback.character import limits

SIGNATURE = b"TKBK"
FORMAT_VERSION = 1

AT_VERSION = 4
AT_CHECKSUM = 5  # Two bytes, over everything from AT_LENGTH on: the sum, and the sum of the running sums.
AT_LENGTH = 7  # Of the whole file, low byte first.
AT_SCRIPTED = 9
AT_PAIRS = 10
AT_STARTERS = 11
AT_MEMORIES = 12
AT_NAME = 13  # Padded with carriage returns, so that BASIC reads it with $.
HEADER_SIZE = AT_NAME + limits.MAX_NAME + 1

FIELD_MARK = 0x80
END_MARK = 0xFF

RECORD_OVERHEAD = 2
MEMORIES_SIZE = limits.MAX_MEMORIES * (RECORD_OVERHEAD + limits.MAX_NAME + limits.MAX_MEMORY)


def full_size(pairs: int) -> int:
    """Bytes in a character with this many pairs, all its Starters, and every field at its longest."""
    pair = RECORD_OVERHEAD + limits.MAX_KEYWORD + limits.MAX_RESPONSE
    starter = RECORD_OVERHEAD + limits.MAX_RESPONSE
    return HEADER_SIZE + pairs * pair + limits.MAX_STARTERS * starter + 1
