"""Seeded characters that reach for the corners of the rules."""

from contextlib import suppress

from talkback.character import limits
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import encode
from talkback.character.model import Character, Memory, Pair
from talkback.character.more_marks import parser_for
from talkback.host.errors import TalkbackError

# Some are the start of others, and some are special after one symbol but not after another.
NAMES = ("a", "ab", "Longest", "b2", "start", "any", "all", "you", "allx", "yo")
OWNERS = ("YOU", "sam", "Samuel", "Sa", "Twelve chars")
MANY_NAMES = "abcdefghijklmnopqr"


def awkward_character(name, writer, most_pairs, **switches):
    text, chance = writer.text, writer.text.chance
    count = chance.choice([0, 1, 3, 6, 6, 10, 10, 16, 16, 25, most_pairs, most_pairs])
    pairs = writer.opening_pairs()
    while len(pairs) < count:
        keyword = chance.choice(pairs).keyword if pairs and text.one_in(3) else writer.keyword()
        try:
            pair = Pair(keyword[: limits.MAX_KEYWORD], writer.response(keyword)[: limits.MAX_RESPONSE])
            if switches["scripted"]:
                parser_for(switches.get("more_marks", False))(pair.keyword, pair.response)
        except TalkbackError:
            continue
        pairs.insert(chance.randint(0, len(pairs)), pair)
    starters = [writer.starter() for _ in range(chance.randint(1, limits.MAX_STARTERS))]
    held = chance.sample(NAMES, chance.choice([0, 0, 1, 3, limits.MAX_MEMORIES]))
    memories = [Memory(name, text.text(limits.MAX_MEMORY)) for name in held]
    if text.one_in(2):
        memories = crowd_of_memories(text)
    forgetful = text.one_in(5)
    # Python has no limit to a character's space, so room is left for every memory.
    while True:
        character = Character(name, starters, pairs, memories=memories, forgetful=forgetful, **switches)
        if len(encode(character)) + layout.MEMORIES_SIZE <= layout.full_size(most_pairs):
            return character
        pairs.pop()


def crowd_of_memories(text):
    """Several people's, often so many that one more pushes somebody's out."""
    memories = ()
    for _ in range(text.chance.choice([2, 6, 40])):
        owner = text.chance.choice(OWNERS)
        memory = Memory(text.chance.choice(NAMES), text.text(limits.MAX_MEMORY), owner)
        with suppress(TalkbackError):
            memories = Character("A", memories=(*memories, memory)).memories
    return memories


class PlainWriter:
    """Responses and Starters are often alike, so that the rule against repeats has work to do."""

    def __init__(self, text):
        self.text = text
        self.favourites = [text.text(limits.MAX_RESPONSE) for _ in range(2)]

    def opening_pairs(self):
        return []

    def keyword(self):
        return self.text.keyword_words() + self.text.chance.choice(["", "", "*", "*", "* ", "**"])

    def response(self, _keyword):
        return self.starter()

    def starter(self):
        text = self.text
        return text.chance.choice(self.favourites) if text.one_in(3) else text.text(limits.MAX_RESPONSE)


class ScriptWriter(PlainWriter):
    def __init__(self, text):
        super().__init__(text)
        self.chance = text.chance
        self.names = self.chance.sample(NAMES, 3)
        self.hoards = text.one_in(4)

    def opening_pairs(self):
        """A hoarder asks for more flags and memories than it may have, then tells which it was given."""
        if not self.hoards:
            return []
        names = self.chance.sample(MANY_NAMES, len(MANY_NAMES))
        flags, memories = "".join(f"+{name}" for name in names), "".join(f"={name}0" for name in names[:9])
        last, too_many = names[limits.MAX_FLAGS - 1 : limits.MAX_FLAGS + 1]
        return [
            Pair("@any", f"{flags}{memories}&"),
            Pair(f"+{last} -{too_many}", f"full ${names[2]}0 -{self.chance.choice(names)} +{too_many} &"),
        ]

    def mark(self, symbols):
        return self.chance.choice(symbols) + self.text.recased(self.chance.choice(self.names))

    def keyword(self):
        chance, text = self.chance, self.text
        if text.one_in(6):
            return self.mark("=") + " " * text.one_in(4)
        keyword = ">" * text.one_in(3) + " " * text.one_in(8)
        for _ in range(chance.choice([0, 0, 0, 1, 1, 2])):
            keyword += self.mark("@+--") + chance.choice([" ", " ", " ", ""])
        parts = [self._part() for _ in range(chance.choice([0, 1, 1, 1, 1, 1, 2, 2, 3]))]
        return keyword + chance.choice(["&", "& "]).join(parts) + "*" * text.one_in(5)

    def response(self, keyword):
        chance, text = self.chance, self.text
        if keyword.startswith("="):
            words = [text.keyword_words() for _ in range(chance.randint(1, 5))]
            return chance.choice(["/", " / "]).join(words)
        pieces = [
            chance.choice([text.word(), text.word(), "*", "*", "$you", self.mark("$"), self.mark("@+-==")])
            for _ in range(chance.choice([1, 2, 3, 4, 4, 9]))
        ]
        if text.one_in(10):
            pieces.insert(chance.randint(0, len(pieces)), chance.choice(["-all", "@start"]))
        if text.one_in(20):
            pieces = [f"-{self.names[0]}", f"${self.names[0]}"]  # It ends up saying nothing.
        body = "".join(piece + chance.choice([" ", " ", " ", "", "'s ", ", "]) for piece in pieces)
        return "!" * text.one_in(5) + body.rstrip() + "&" * text.one_in(3)

    def _part(self):
        text = self.text
        return self.chance.choice(["/", "/ "]).join(
            self.mark("#") + " " * text.one_in(4) if text.one_in(4) else text.keyword_words()
            for _ in range(self.chance.choice([1, 1, 2, 3]))
        )
