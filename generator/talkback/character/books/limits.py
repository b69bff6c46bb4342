"""Every limit on a book."""

MAX_BOOKS = 4  # For one character.
MAX_FILE_SIZE = 4_000_000
MAX_ROWS = 50_000
MAX_COLUMNS = 16
MAX_CELL = 120
MAX_BOOK_NAME = 20

# A longer cell is said, but a row is not found by it.
MAX_ROW_NAME = 48
MAX_ROW_NAME_WORDS = 8
MAX_LOOK_UPS = 200_000

# There is a route between each two.
MAX_TOWNS = 60
