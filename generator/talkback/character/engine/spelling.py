"""What forgiving ears put right in a typed line. The build assembles these tables into the kernel."""

from talkback.character import limits
from talkback.character.text import WORD, cut, lowered_if_shouted

SPELLINGS = {
    "u": "you", "ur": "your", "r": "are", "y": "why",
    "wat": "what", "wot": "what", "wats": "what's", "wen": "when", "hav": "have",
    "cos": "because", "coz": "because", "cuz": "because",
    "pls": "please", "plz": "please", "thx": "thanks",
    "dunno": "don't know", "idk": "I don't know", "wanna": "want to", "gonna": "going to",
    "yeah": "yes", "yep": "yes", "nope": "no", "nah": "no",
    "hiya": "hi", "hey": "hi",
    "luv": "love", "skool": "school", "fav": "favourite",
    "im": "I'm", "ive": "I've", "youre": "you're", "theyre": "they're",
}  # fmt: skip

# It goes before the last letter. None of these is a common word without it, as "ill", "were" and "its" are.
LACKING_AN_APOSTROPHE = (
    "hes", "shes", "thats", "whats", "whos", "wheres",
    "dont", "doesnt", "didnt", "cant", "wont", "isnt", "arent", "wasnt", "havent",
)  # fmt: skip

RESPELLINGS = SPELLINGS | {word: f"{word[:-1]}'{word[-1]}" for word in LACKING_AN_APOSTROPHE}


def respelt(line: str) -> str:
    return cut(WORD.sub(lambda word: _mended(word[0]), lowered_if_shouted(line)), limits.MAX_LINE)


def _mended(word: str) -> str:
    if word.lower() in LACKING_AN_APOSTROPHE:
        return f"{word[:-1]}'{word[-1]}"
    return SPELLINGS.get(word.lower(), word)
