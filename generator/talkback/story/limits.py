"""Every limit on a story. Its name and the line about it have a character's limits."""

MAX_ROOMS = 250
MAX_TOPICS = 250
MAX_THINGS = 100  # Scenery is not counted.
MAX_NUMBERS = 40
MAX_MEMORY_NAMES = 127
MAX_FLAGS = 2048  # Each offer, `then` line and topic has one of its own.

# A memory takes its length and one more. The oldest are forgotten to make room.
MEMORY_BYTES = 255

MAX_PHRASE = 120  # Characters in a phrase, in a group's word, or in all the names of one thing.
MAX_BOOK_GROUPS_SIZE = 200  # Characters after the colons of all the groups that are books.
MAX_GROUP = 2000  # Words.
MAX_DICE = 250  # In `random`, and lines in one chain of `or`.
MAX_SIGNS = 12  # In one sum.
MAX_TESTS = 24  # In one `if`.
MAX_NESTING = 20
MAX_GO_TO_CHAIN = 6  # Rooms or topics that lead straight on to another.
MOST_MISSES = 2  # After that many uses of `otherwise`, a fresh topic comes up.

MAX_FILES = 300
MAX_LINES = 30_000
MAX_TEXT_SIZE = 1_000_000  # Of all its files.
MAX_COMPILED_SIZE = 199 * 1024  # What an empty disc of 80 tracks holds.
