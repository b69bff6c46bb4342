"""The better swaps of scripted characters. The build assembles these tables into the kernel."""

# Tried before the program's own table, first fit first.
SCRIPTED_SWAPS = (
    ("you are", "I am"),
    ("you were", "I was"),
    ("are you", "am I"),
    ("were you", "was I"),
    ("can you", "can I"),
    ("do you", "do I"),
    ("are", "are"),
)

# Tried next, but only where "you" is a subject. As an object it is left to the program's own table.
SUBJECT_SWAP = ("you", "I")

# "You" is an object when no word follows it directly, or when it stands next to one of these.
WORDS_BEFORE_AN_OBJECT = (
    "about", "ask", "at", "for", "from", "give", "hate", "help", "let", "like", "love", "make",
    "of", "on", "saw", "see", "tell", "than", "thank", "to", "told", "want", "with",
)  # fmt: skip
WORDS_AFTER_AN_OBJECT = (
    "a", "about", "again", "an", "and", "at", "because", "but", "for", "here", "if", "in", "my",
    "now", "on", "so", "some", "that", "the", "to", "too", "up", "very", "when", "with",
)  # fmt: skip
