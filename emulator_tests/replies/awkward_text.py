"""Seeded, awkward text. It draws on few words at a time, so that Keywords are often found or nearly found."""

from talkback.character import limits
from talkback.character.engine import grammar
from talkback.character.engine.swaps import program_swaps
from talkback.character.text import PRINTABLE

ORDINARY = (
    "boat", "boats", "die", "died", "soldier", "can you", "Kay", "a", "army", "young", "yes", "eyes",
    "123007", "3.5", "well-known", "-ish", "'tis", "dogs'", "i", "i'mmm", "Zz", "x" * 40,
    ". .", "?", "£5", "(a)", "_[", "{~",
)  # fmt: skip
SWAPPED = [old for old, _ in (*program_swaps(), *grammar.SCRIPTED_SWAPS)]
GAPS = [" "] * 14 + ["  ", ", ", ",", ". ", ".", "! ", "?", " . ", "-", "'", " - ", '"', "", "   ", ": "]
SYMBOLS = sorted(letter for letter in PRINTABLE if not letter.isalnum())


class AwkwardText:
    def __init__(self, chance):
        self.chance = chance
        self.words = chance.sample(ORDINARY, 6) + chance.sample(SWAPPED, 2)

    def one_in(self, number):
        return self.chance.randrange(number) == 0

    def word(self):
        chance = self.chance
        kind = chance.randrange(12)
        if kind < 6:
            return chance.choice(self.words)
        if kind < 9:
            return chance.choice(SWAPPED)
        if kind < 11:
            before = chance.choice(grammar.WORDS_BEFORE_AN_OBJECT) if self.one_in(2) else "so"
            after = chance.choice(grammar.WORDS_AFTER_AN_OBJECT) if self.one_in(3) else "go"
            return before + chance.choice(GAPS) + "you" + chance.choice(GAPS) + after
        return chance.choice(SYMBOLS)

    def recased(self, text):
        return self.chance.choice([str, str, str, str.lower, str.upper, str.title, str.swapcase])(text)

    def text(self, limit):
        """Untidy, but never blank. One in five is right at the limit."""
        at_limit = self.one_in(5)
        length = limit if at_limit else self.chance.randint(1, min(limit, 50))
        gaps = [",", "-", ""] if self.one_in(15) else [" "] if self.one_in(3) else GAPS
        text = " " * self.one_in(8) * (limit > 1)
        while not text.strip() or len(text) < length:
            text += self.word() + self.chance.choice(gaps)
        text = text[:limit]
        return self.recased(text.rstrip(" ").ljust(limit, "z") if at_limit else text)

    def line(self):
        return self.text(limits.MAX_LINE)

    def keyword_words(self):
        words = self.chance.choice(self.words)
        if self.one_in(5):
            words += self.chance.choice(GAPS) + self.chance.choice(self.words)
        if self.one_in(4):
            words = words[: self.chance.randint(1, len(words))]
        if self.one_in(12):
            words = self.chance.choice([*GAPS[16:21], *SYMBOLS]) + words * self.one_in(2)
        return self.recased(words) + " " * self.one_in(3)
