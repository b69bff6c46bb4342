"""The layout of a story's file, of its progress, and of the instructions that kernel/story/ carries out.

The file is a head, which Load puts in a character's place, and then pages, which are read when they are
wanted. The head is a character's header and line about itself, a few numbers, and the header for progress.
In the BBC's memory, one person's progress may follow it.
A page's first two bytes bring its checksum to the story's seed EOR the page's number, so that a damaged page,
or one of another story, is never obeyed. Page 0 is the dictionary, and instructions run on through the rest.

An address is two bytes: the low byte of a page's number, then a place in it that is a multiple of 4, with the
number's high bits added. A jump is how many pages on from its own end, and a place. A list is of fields,
as in a character, and ends with an empty one. No field runs over the end of a page: NEXT_PAGE stands
in its place.

The build passes these numbers to BASIC and the kernel, in lower case.
"""

from enum import IntEnum, auto
from itertools import accumulate

from talkback.character import limits as character_limits
from talkback.character.formats import layout as character_layout
from talkback.story import limits

STORY_SIGNATURE = b"TKBS"
AT_STORY_LETTER, STORY_LETTER = 3, STORY_SIGNATURE[3]  # Where that differs from a character's.
STORY_VERSION = 1
PROGRESS_SIGNATURE = b"TKBP"
PROGRESS_VERSION = 1
PROGRESS_FILE_START = ord("=")  # No character's name has it. Six hex digits follow.

# ---- The head.
AT_STORY_VERSION = character_layout.HEADER_SIZE + character_layout.ABOUT_SIZE
AT_PAGE_SEED = AT_STORY_VERSION + 1
AT_HOT_PAGES = AT_PAGE_SEED + 2  # How many of the first pages any line may need.
AT_FRAMES_WANTED = AT_HOT_PAGES + 1  # Room for those, a room or topic, and one more.
AT_STORY_HAS = AT_FRAMES_WANTED + 1
HAS_ROOMS, HAS_BOOKS = 1, 2
AT_FLAG_BYTES = AT_STORY_HAS + 1  # How many progress has; 0 for 256.
AT_SAVED_CELLS = AT_FLAG_BYTES + 1  # The same, of cells.
AT_PROGRESS_HEADER = AT_SAVED_CELLS + 1
STORY_HEAD_SIZE = AT_PROGRESS_HEADER + character_layout.HEADER_SIZE
HEAD_PAGES = 1

# ---- Progress: a header, its owner's name in lower case, the memories, the flags, and the cells from `room`.
# The header's version, checksum, length and story's name stand where a character's do.
AT_SHAPE = 9  # A CRC-32 of all that gives the flags and cells their meaning.
AT_PERSON = character_layout.HEADER_SIZE
AT_REMEMBERED = AT_PERSON + character_limits.MAX_PLAYER_NAME + 1
AT_FLAGS = AT_REMEMBERED + limits.MEMORY_BYTES + 1  # A memory is &80 plus its name's number, and its words.

# The first cells, with their sizes. Things' places and numbers follow. A cell of two bytes is a
# number, or the address of a routine. All before `room` are cleared when a dialogue opens.
_CELL_SIZES = {
    "answered": 1, "ended": 1, "named": 1, "new_topic": 1, "misses": 1,
    "capitals": 1, "unswapped": 1, "unwanted": 1, "said_line": 2, "worked": 2, "waiting": 2,
    "hearing": 2, "topics": 2, "whens": 2, "commands": 2, "fresh": 2, "otherwise": 2, "why": 2,
    "scenery": 1, "it": 2, "it_whens": 2, "it_steps": 2, "it_name": 3,
    "topic": 1, "topic_about": 2, "topic_whens": 2, "topic_steps": 2, "topic_otherwise": 2,
    "kept_from": 2, "kept_count": 1,
    "room_steps": 2, "room_exits": 2, "room_whens": 2, "room_otherwise": 2, "room_scenery": 2,
    "room": 1, "begun": 1, "oops": 1, "things": 0,
}  # fmt: skip
CELLS = dict(zip(_CELL_SIZES, accumulate(_CELL_SIZES.values(), initial=0), strict=False))
CELLS_SIZE = CELLS["things"] + limits.MAX_THINGS + 2 * (limits.MAX_NUMBERS + 2)  # Two are built in.
MOST_PROGRESS = AT_FLAGS + limits.MAX_FLAGS // 8 + CELLS_SIZE - CELLS["room"]

WHERE_IT_IS = 255  # In place of a cell: the one that says where `it` is.
IS_HERE, IS_NOWHERE, IS_CARRIED = 253, 254, 255  # In place of a room's number, which counts from 1.

# ---- Pages.
PAGE_SIZE = 256
PAGE_START = 2  # After the check.
ALIGNMENT = 4
FIRST_ROUTINE = 1 + ALIGNMENT * PAGE_SIZE  # The address of the one that opens a dialogue.
NEXT_PAGE = 0xFF

# In text, each code from here up stands for two. Page 0 has all the first ones, then all the second.
FIRST_PAIR = 129


# An index is entries of three bytes: the keys of a routine, then INDEX_CALL and its address; last, INDEX_END.
INDEX_CALL, INDEX_END = 0x80, 0xFF

# A thing is a field: its cell, the addresses of its whens and its steps, and a list of its names.
THING_HEAD = 5

# In a phrase, a group is one of these letters after a #. An address follows the last two, in letters from
# a to p, four bits to each and the lowest first. #n is a number, as it is to a character.
ONE_WORD, WORD_LIST, BOOK_GROUP = ord("w"), ord("l"), ord("b")

# A sum is one of these and its operand, or a sign and two sums.
CONSTANT_SUM, NUMBER_SUM, DICE_SUM, HEARD_SUM = range(4)
LESS_BIT, EQUAL_BIT, GREATER_BIT = 1, 2, 4
JUMP_IF_TRUE = 0x80  # Added to a test. Without it, the jump that follows a test is taken if that fails.


class Op(IntEnum):
    """In the order of the table in kernel/story/routines.asm. Each comment gives what follows the code."""

    RETURN = 0
    LEAVE = auto()  # Returns from every routine.
    LEAVE_IF_ANSWERED = auto()
    JUMP = auto()  # A jump.
    CALL = auto()  # An address.
    ANSWER_WITH = auto()  # As CALL and then LEAVE_IF_ANSWERED.
    RUN = auto()  # A cell, which holds an address or 0.
    POKE = auto()  # A cell, a count, and that many bytes.
    PUT = auto()  # A cell and a byte.
    SET_FLAG = auto()  # A flag: its byte, and its bit.
    CLEAR_FLAG = auto()  # A flag.
    STORE = auto()  # A sum, the cell for it, and a cell to say whether it failed.
    SAY = auto()  # The number of its line, and text that ends with 0.
    TEXT = auto()  # Text that ends with 0.
    SAY_HEARD = auto()  # A list of one field, such as "1" or "2.capital".
    SAY_MEMORY = auto()  # A memory's first byte.
    SAY_SUM = auto()  # A sum.
    SAY_YOU = auto()
    SAY_IT = auto()
    OPEN_MEMORY = auto()  # Until REMEMBER or QUEUE, words go to the memory.
    REMEMBER = auto()  # A memory's first byte.
    QUEUE = auto()  # The same.
    FORGET = auto()  # The same.
    NAME_THING = auto()  # The address of a list of things.
    EACH_THING = auto()  # The address of a routine, and that of a list of things.
    SEARCH = auto()  # The address of an index.
    # The tests, each of which ends with a jump.
    IS = auto()  # A cell and a byte.
    FLAG = auto()  # A flag.
    MEMORY = auto()  # A memory's first byte.
    COMPARE = auto()  # Two sums, and the bits of the results that will do.
    PHRASES = auto()  # A list of Keywords.
    HAS_WORDS = auto()  # As SAY_HEARD.
