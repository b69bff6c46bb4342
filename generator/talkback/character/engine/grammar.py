"""The better swaps of scripted characters. The build assembles these tables into the kernel."""

# Tried before the program's own table, first fit first.
SCRIPTED_SWAPS = (
    ("you are", "I am"),
    ("you aren't", "I'm not"),
    ("you were", "I was"),
    ("you weren't", "I wasn't"),
    ("I wasn't", "you weren't"),
    ("are you", "am I"),
    ("were you", "was I"),
    ("weren't you", "wasn't I"),
    ("was I", "were you"),
    ("wasn't I", "weren't you"),
    ("can you", "can I"),
    ("do you", "do I"),
    ("are", "are"),
)

# Tried next, but only where "you" is a subject. As an object it is left to the program's own table.
SUBJECT_SWAP = ("you", "I")

# "You" is an object when no word follows it directly, or when it stands next to one of these.
# A word before it may run on from an entry of four letters or more: "missed", "without".
MATCHED_AS_A_START = 4
WORDS_BEFORE_AN_OBJECT = (
    "about", "annoy", "ask", "at", "beat", "bring", "by", "call", "for", "from", "gave", "give", "hate",
    "help", "hit", "hug", "hurt", "keep", "let", "like", "love", "made", "make", "meet", "miss", "need",
    "of", "on", "saw", "see", "show", "teach", "tell", "than", "to", "told", "trust", "want", "with",
)  # fmt: skip
WORDS_AFTER_AN_OBJECT = (
    "a", "about", "again", "all", "an", "and", "as", "at", "back", "because", "but", "by", "down", "every",
    "for", "from", "here", "if", "in", "is", "lots", "more", "much", "my", "now", "off", "on", "or", "out",
    "so", "some", "that", "the", "there", "this", "to", "today", "too", "up", "very", "when", "with", "your",
)  # fmt: skip

# After one of these, or a digit, "am" is the morning.
WORDS_BEFORE_A_TIME = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "thirty",
)  # fmt: skip

# The full stop after one of these ends no sentence.
TITLES = ("mr", "mrs", "ms", "dr", "st", "prof")

# A gap that nothing closes ends before one of these.
CLAUSE_STARTS = ("but", "because", "so i", "and i", "and i'm", "and it", "and you", "and then")
