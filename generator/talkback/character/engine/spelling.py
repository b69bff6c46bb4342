"""What forgiving ears put right in a typed line. The build assembles these tables into the kernel."""

from talkback.character import limits
from talkback.character.text import WORD, cut, lowered_if_shouted

SPELLINGS = (
    ("u", "you"), ("ur", "your"), ("r", "are"), ("y", "why"),
    ("wat", "what"), ("wot", "what"), ("wats", "what's"), ("wen", "when"), ("hav", "have"),
    ("cos", "because"), ("coz", "because"), ("cuz", "because"),
    ("pls", "please"), ("plz", "please"), ("thx", "thanks"),
    ("dunno", "don't know"), ("idk", "I don't know"), ("wanna", "want to"), ("gonna", "going to"),
    ("yeah", "yes"), ("yep", "yes"), ("nope", "no"), ("nah", "no"),
    ("hiya", "hi"), ("hey", "hi"),
    ("luv", "love"), ("skool", "school"), ("fav", "favourite"),
)  # fmt: skip

# None of these is a common word without its apostrophe, as "ill", "were" and "its" are.
APOSTROPHES = (
    "I'm", "I've", "you're", "he's", "she's", "they're", "that's", "what's", "who's", "where's",
    "don't", "doesn't", "didn't", "can't", "won't", "isn't", "aren't", "wasn't", "haven't",
)  # fmt: skip

RESPELLINGS = (*SPELLINGS, *((word.replace("'", "").lower(), word) for word in APOSTROPHES))
_RIGHT_SPELLING = dict(RESPELLINGS)


def respelt(line: str) -> str:
    line = WORD.sub(lambda word: _RIGHT_SPELLING.get(word[0].lower(), word[0]), lowered_if_shouted(line))
    return cut(line, limits.MAX_LINE)
