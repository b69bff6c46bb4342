"""Every limit on a character. The build passes these to BASIC and the kernel, in lower case."""

STANDARD_PAIRS = 42
TUBE_PAIRS = 121
PAIRS_IN_BUILD = {"standard": STANDARD_PAIRS, "tube": TUBE_PAIRS}
MAX_STARTERS = 4

MAX_NAME = 7
MAX_KEYWORD = 32
MAX_RESPONSE = 72
MAX_ABOUT = MAX_RESPONSE
MAX_LINE = 144
MAX_PLAYER_NAME = 12

# A character saved under one of these names would replace a program.
RESERVED_NAMES = ("TALKBAK", "PRINTCH")

MAX_FLAGS = 15
MAX_MEMORIES = 8  # For one person.
MAX_MEMORY = 32

# Everybody's memories share the bytes that one person's would take at their longest, with that person's name.
RECORD_OVERHEAD = 2
HEADING_SIZE = RECORD_OVERHEAD + MAX_PLAYER_NAME
MEMORIES_SIZE = HEADING_SIZE + MAX_MEMORIES * (RECORD_OVERHEAD + MAX_NAME + MAX_MEMORY)

# More marks and forgiving ears.
MAX_CAPTURES = 9
MAX_RETRIES = 8  # Of one alternative.
MAX_INNER_GROUPS = 8  # In one use of a group.
MAX_PASSES = 8  # In one reply.
MAX_NUMBER = 32767
LONG_WORD = 6  # The fewest letters in which a slip is forgiven.
VERY_LONG_WORD = 8  # The fewest in which a consonant may be wrong.
