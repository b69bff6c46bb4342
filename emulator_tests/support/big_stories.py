"""An adventure and a companion of any size, whose rooms and topics are alike at every size."""

import random
from functools import cache
from itertools import product

from talkback.story import parse_story

_PROSE = [
    "a",
    "the",
    "of",
    "and",
    "is",
    "in",
    "on",
    "to",
    "with",
    "under",
    "behind",
    "beside",
    "old",
    "cold",
    "small",
    "great",
    "dusty",
    "broken",
    "wooden",
    "iron",
    "green",
    "narrow",
    "floor",
    "wall",
    "window",
    "ceiling",
    "shelf",
    "table",
    "path",
    "river",
    "garden",
    "stair",
    "candle",
    "shadow",
    "smell",
    "sound",
    "wind",
    "rain",
    "morning",
    "somebody",
    "nothing",
    "stands",
    "lies",
    "leads",
    "hangs",
    "creaks",
    "drips",
    "looks",
    "seems",
    "waits",
    "glitters",
    "here",
    "there",
    "above",
    "below",
    "always",
    "never",
    "quite",
    "very",
    "I",
    "you",
    "think",
    "like",
    "know",
    "would",
    "rather",
    "once",
    "tried",
    "because",
    "but",
    "when",
    "that",
    "it",
    "was",
    "have",
    "my",
    "your",
    "best",
    "friend",
    "really",
]
_SYLLABLES = [first + vowel for first in "bcdfghjklmnprstvw" for vowel in "aou"]


@cache
def word(number):
    """Each number has a word of its own, which no forgiven slip turns into another."""
    return _made_up_words()[number]


@cache
def _made_up_words():
    words = ["".join(each) + "k" for each in product(_SYLLABLES[::3], _SYLLABLES[1::3], _SYLLABLES[2::3])]
    words = [each for each in words if len(set(each[:5:2])) == 3 and each[2] < each[4]]
    random.Random(1).shuffle(words)
    return words


def _prose(chance, length):
    words = []
    while len(" ".join(words)) < length:
        words.append(chance.choice(_PROSE))
    return " ".join(words).capitalize() + "."


def adventure_text(rooms):
    """Each room has about 700 characters. Two in five have a thing. East leads on, and north far away."""
    chance, lines = random.Random(1), ["story QUEST", "when score", "  say You have {score}."]
    for at in range(rooms):
        lines += [f"room r{at}", f"  say Room {at}. {_prose(chance, 240)}"]
        lines += [f"  east to r{(at + 1) % rooms}", f"  north to r{(at + rooms // 3) % rooms}"]
        for name in ("shelf, shelves", "window, glass", "floor, boards"):
            lines += [f"  scenery {name}", f"    say {_prose(chance, 60)}"]
        for phrases in ("listen, smell", "open * window, break * glass", "dig, search * floor"):
            lines += [
                f"  when {phrases}",
                f"    if not done{at}",
                f"      set done{at}",
                "      add 1 to score",
            ]
            lines += [f"    say {_prose(chance, 60)}"]
    for at in range(rooms * 2 // 5):
        lines += [f"thing {word(at)}, old {word(at)}", f"  in r{at * 5 // 2}", f"  say {_prose(chance, 60)}"]
    return "\n".join(lines)


def companion_text(topics):
    """Each topic has about 600 characters and three about words. There are six top phrases to five topics."""
    chance, lines = random.Random(1), ["story FRIEND", "otherwise", "  say Tell me more."]
    for at in range(topics):
        lines += [f"topic t{at}", f"  about {', '.join(word(3 * at + each) for each in range(3))}"]
        lines += [
            f"  offer Topic {at}. {_prose(chance, 60)}",
            "    when yes, I do",
            f"      say {_prose(chance, 50)}",
        ]
        lines += ["    when *", "      remember {1} as answer", f"      say {{answer}}? {_prose(chance, 40)}"]
        lines += [f"  offer {_prose(chance, 70)}" for _ in range(2)]
        for phrases in ("favourite, best, like most", "why, how come", "I have *, I had *"):
            lines += [f"  when {phrases}", f"    say {_prose(chance, 70)}"]
    for at in range(topics * 2 // 5):
        name = word(800 + at)
        lines += [f"when are you {name}, you are {name}, what is {name}", f"  say {_prose(chance, 60)}"]
    return "\n".join(lines)


@cache
def adventure(rooms):
    return parse_story(adventure_text(rooms))


@cache
def companion(topics):
    return parse_story(companion_text(topics))
