"""The layout of a character, in a BBC file and in the BBC's memory alike.

A header is followed by records: the pairs, then the Starters, then the memories, then END_MARK.
If ABOUT_BIT is set, one more record comes before them all: the partner's name, which may be nothing, and
the line about the character. It lies in the file's first sector, so the Load page can read it quickly.
A record is two fields: Keyword and Response, nothing and a Starter, or a memory's name and words.
Among the memories, nothing and a person's name is a heading: the memories after it are theirs.
A memory whose name starts with a capital is a note, which ends with the dialogue.
A field is one byte, FIELD_MARK plus its length, and then its text. Text is below 128, so the top
bit also tells the kernel where a field ends.

The build passes these numbers to BASIC and the kernel, in lower case.
"""

from talkback.character import limits

SIGNATURE = b"TKBK"
FIRST_VERSION = 1
SECOND_VERSION = 2  # It added headings, and the switches other than scripted.
FORMAT_VERSION = 3  # It added ABOUT_BIT. A file has this version only if it has that bit.

AT_VERSION = 4
AT_CHECKSUM = 5  # Two bytes, over everything from AT_LENGTH on: the sum, and the sum of the running sums.
AT_LENGTH = 7  # Of the whole file, low byte first.
AT_SWITCHES = 9  # The bits below.
AT_PAIRS = 10
AT_STARTERS = 11
AT_MEMORIES = 12
AT_NAME = 13  # Padded with carriage returns, so that BASIC reads it with $.
HEADER_SIZE = AT_NAME + limits.MAX_NAME + 1

SCRIPTED_BIT = 0x01
FORGETFUL_BIT = 0x02
ABOUT_BIT = 0x04
MORE_MARKS_BIT = 0x40
FORGIVING_BIT = 0x80
KNOWN_BITS = SCRIPTED_BIT | FORGETFUL_BIT | ABOUT_BIT | MORE_MARKS_BIT | FORGIVING_BIT

# Each by its name in TOML, which is its name in Character too.
SWITCHES = {
    "scripted": SCRIPTED_BIT,
    "more_marks": MORE_MARKS_BIT,
    "forgiving": FORGIVING_BIT,
    "forgetful": FORGETFUL_BIT,
}

FIELD_MARK = 0x80
END_MARK = 0xFF

RECORD_OVERHEAD = limits.RECORD_OVERHEAD
MEMORIES_SIZE = limits.MEMORIES_SIZE
ABOUT_SIZE = RECORD_OVERHEAD + limits.MAX_NAME + limits.MAX_ABOUT


def full_size(pairs: int) -> int:
    """Bytes in a character with this many pairs, all its Starters, and every field at its longest."""
    pair = RECORD_OVERHEAD + limits.MAX_KEYWORD + limits.MAX_RESPONSE
    starter = RECORD_OVERHEAD + limits.MAX_RESPONSE
    return HEADER_SIZE + ABOUT_SIZE + pairs * pair + limits.MAX_STARTERS * starter + 1
