"""Invents a book whose names overlap, a character that uses it in every way, and lines about it."""

import csv
import io
import random

from talkback.character.books.book import key_of
from talkback.character.books.reader import make_book
from talkback.character.model import Character, Pair

_WORDS = [
    "a",
    "ox",
    "oxs",
    "elk",
    "elks",
    "new",
    "news",
    "bus",
    "St",
    "o'er",
    "7",
    "1,200",
    "top",
    "York",
    "s",
]
_GAPS = [" ", " ", " ", "-", ". ", ", ", " '", "' ", " & "]
_KINDS = ["dog", "big cat", "big", "pet", "£5", "*", "$1", "a/b x", "Dogs"]
_DEFINITIONS = [("=b", "<first"), ("=some", "<FIRST pet / big cat"), ("=c", "<secondbook"), ("=g", "ox/top")]
_KEYWORDS = [
    "#b", "#some", "#c", "top #b", "<#b>", "#b #c", "#b * #b.kind", "#b&#b.kind", "#b #b.note", "#b.kind",
    "#c.size", "#b.name", "#g.kind", "#c/#b", "#some&#c", "* #b top", "#b #b.name", "#b.Size", "#g/#some",
]  # fmt: skip
_RESPONSES = [
    "$1.name!", "$1 is $1.kind.", "$1.size and $2.name", "$2.kind", "$1.Note", "$1.name, $1.note &",
    "=m=$1.size $m", "%n=$1.kind %n", "%n=$1.size+1 %n", "%n=3*$1.size %n", "%n=1+$1 %n", ">$1.kind", "$1.5",
]  # fmt: skip


def _phrase(chance, most):
    words = chance.choices(_WORDS, k=chance.randint(1, most))
    return "".join(word + chance.choice(_GAPS) for word in words[:-1]) + words[-1]


def _book(chance, name):
    names = list({key_of(name): name for name in (_phrase(chance, 4) for _ in range(45))}.values())
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["Name", "Kind (list)", "Size", "Note"])
    while names:
        own = [names.pop() for _ in range(min(len(names), chance.randint(1, 2)))]
        kinds = chance.sample(_KINDS, chance.randint(1, 3))
        size = chance.choice(["7", "1,200", "45,000", "-3", ""])
        note = chance.choice(["", "", _phrase(chance, 3), "long " * 23 + "note."])
        writer.writerow(["; ".join(own), "; ".join(kinds), size, note])
    return make_book(name, out.getvalue(), name)


def awkward_reader(seed):
    """The character, and lines to type to it."""
    chance = random.Random(seed)
    books = (_book(chance, "first"), _book(chance, "secondbook"))
    pairs = [Pair(keyword, chance.choice(_RESPONSES)) for keyword in chance.sample(_KEYWORDS, 6)]
    pairs += [Pair(*definition) for definition in _DEFINITIONS]
    chance.shuffle(pairs)
    character = Character("READER", ("Starter",), tuple(pairs), scripted=True, more_marks=True, books=books)
    pieces = [*_KINDS, "second largest", "two smallest", "45000", "pets", "zebra"]
    lines = [
        " ".join(
            chance.choice([_phrase(chance, 3), _phrase(chance, 2), chance.choice(pieces)]) for _ in range(3)
        )
        for _ in range(12)
    ]
    return character, [chance.choice([str, str, str.upper])(line) for line in lines]
