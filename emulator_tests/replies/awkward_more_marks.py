"""Seeded characters with more marks, and the lines that set them off. They reach for the rules' corners."""

import re

from replies.awkward_characters import ScriptWriter
from replies.awkward_text import AwkwardText
from talkback.character import limits
from talkback.character.engine import grammar, spelling
from talkback.character.model import Pair

NUMBERS = (
    "0",
    "1",
    "2",
    "7",
    "-3",
    "-0",
    "007",
    "12",
    "181",
    "182",
    "256",
    "32767",
    "-32767",
    "32768",
    "99999",
)
WRITTEN_NUMBERS = ("1,000", "12,345,678", "1,23", "2,5000", "1.5", ".5", "1/2", "3:30", "-1,200")
LONG_WORDS = ("friend", "teacher", "holiday", "my sister", "banana", "o'clocks", "football", "because")
PLURAL_WORDS = ("cat", "fox", "puppy", "bus", "toy", "go", "a hat")
GRAMMAR_WORDS = (
    *(f"{title}." for title in grammar.TITLES),
    *(f"{time} am" for time in ("7", *grammar.WORDS_BEFORE_A_TIME[::4])),
    *grammar.CLAUSE_STARTS,
    *("'my", "me'", "'you'", "''I", "missed you go", "asked you go", ";", ":"),
)


class ForgivableText(AwkwardText):
    """Also numbers, chat spellings, plurals, slips, and what the grammar looks out for."""

    def __init__(self, chance):
        super().__init__(chance)
        self.words = chance.sample(self.words, 3) + chance.sample(LONG_WORDS + PLURAL_WORDS, 3)
        self.patterns, self.group_words = [], ["a"]  # The writer adds to these.

    def line(self):
        """Most are made to fit a pattern, or nearly."""
        if not self.patterns or self.one_in(4):
            return super().line()
        fitting = re.sub(r"\^.|#\w+|[\w']+|[*<>/&]", self._filled, self.chance.choice(self.patterns))
        if self.one_in(4):
            fitting = fitting.replace(" ", self.chance.choice([", ", ",", ' "', " ('", ". "]), 2)
        before, after = (self.text(20) * self.one_in(2) for _ in range(2))
        return f"{before} {fitting} {after}"[: limits.MAX_LINE].strip() or "a"

    def _filled(self, found):
        element = found[0]
        if element[0] == "#":
            element = self.chance.choice(NUMBERS + WRITTEN_NUMBERS if element == "#n" else self.group_words)
        elif element[0] in "*<>/&^":
            return f" {self.text(16)} " if element == "*" else element[1:] or " "
        return self._misspelt(element) if self.one_in(3) else element

    def word(self):
        chance = self.chance
        kind = chance.randrange(12)
        if kind < 2:
            return chance.choice(NUMBERS + WRITTEN_NUMBERS)
        if kind == 2:
            return chance.choice(list(spelling.RESPELLINGS))
        if kind == 3:
            return chance.choice(GRAMMAR_WORDS)
        return self._misspelt(chance.choice(self.words)) if kind < 7 else super().word()

    def _misspelt(self, word):
        at = self.chance.randrange(len(word))
        before, letter, following, after = word[:at], word[at], word[at + 1 : at + 2], word[at + 2 :]
        slips = [following + letter, following, "e" + letter + following, "x" + following, "'" + following]
        slips.append("o" + following)
        slipped = before + self.chance.choice(slips) + after
        return self.chance.choice([word + "s", word + "es", word[:-1] + "ies", slipped + "s", *[slipped] * 4])


class MoreMarksWriter(ScriptWriter):
    """Use it with ForgivableText. Some of what it writes has faults, and must be passed over."""

    def opening_pairs(self):
        """Groups are defined, so that patterns have something to find."""
        return super().opening_pairs() + [Pair(f"={name}", self._group_words()) for name in self.names]

    def keyword(self):
        chance, text = self.chance, self.text
        if text.one_in(4):
            return super().keyword()
        conditions = [self._condition() for _ in range(chance.choice([0, 0, 0, 0, 1, 1, 2]))]
        alternatives = [self._pattern() for _ in range(chance.choice([0, 1, 1, 1, 1, 2, 2, 3]))]
        words = "".join(chance.choice("//&") + alternative for alternative in alternatives)[1:]
        text.patterns += [words] * bool(words)
        return ">" * text.one_in(4) + "".join(conditions) + words

    def response(self, keyword):
        chance, text = self.chance, self.text
        if keyword.startswith("="):
            return self._group_words()
        if text.one_in(4):
            return super().response(keyword)
        pieces = [self._piece() for _ in range(chance.choice([1, 2, 2, 3, 4, 7]))]
        if text.one_in(5):
            pieces.insert(chance.randint(0, len(pieces)), ">")
        body = "".join(piece + chance.choice([" ", " ", " ", " ", "", ", "]) for piece in pieces)
        return "!" * text.one_in(8) + body.rstrip() + "&" * text.one_in(3)

    def _group_words(self):
        kinds = [lambda: self.text.keyword_words().strip("#/").lstrip() or "a"] * 5 + [self._group]
        words = [self.chance.choice(kinds)()[:13] for _ in range(self.chance.randint(1, 5))]
        self.text.group_words += [word for word in words if word[0] != "#"]
        return "/".join(words)

    def _group(self):
        return "#n" if self.text.one_in(3) else self.mark("#")

    def _condition(self):
        comparison = self.mark("%") + self.chance.choice("<=>") + self._operand([self.mark("%")])
        return self.chance.choice([comparison, comparison, self.mark("@+-"), "@start", "+oops"]) + " "

    def _pattern(self):
        chance, text = self.chance, self.text
        kinds = [text.keyword_words] * 3 + [self._group] * 3 + [lambda: "*"] * 3 + [self._escaped]
        elements = [
            chance.choice(kinds)() + " " * text.one_in(2) for _ in range(chance.choice([1, 2, 2, 3, 4]))
        ]
        return "<" * text.one_in(8) + "".join(elements) + ">" * text.one_in(8)

    def _escaped(self):
        return "^" + self.chance.choice("*/&^>-,.a$")

    def _piece(self):
        kinds = [self.text.word, self._capture, self._capture, self._sum, self._sum, self._escaped]
        marks = ["*", self.mark("%"), self.mark("%"), self.mark("$@+-="), "-oops"]
        return self.chance.choice(marks) if self.text.one_in(3) else self.chance.choice(kinds)()

    def _capture(self):
        return "$" + self.chance.choice("1111111111222349")

    def _sum(self):
        chance, target = self.chance, self.mark("%%=")
        if self.text.one_in(4):
            return f"{target}={chance.choice(['*', self._capture(), self.mark('$'), '$you'])}"
        signs = [chance.choice("==+-*/"), *chance.choices("+-*/", k=chance.choice([0, 0, 1, 2]))]
        others = [self.mark("%"), self.mark("%%$"), self._capture()]
        return target + "".join(sign + self._operand(others) for sign in signs) + f" %{target[1:]}"

    def _operand(self, others):
        return self.chance.choice(NUMBERS if self.text.one_in(2) else others)
