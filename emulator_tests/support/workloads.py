"""Characters and lines that make the search work hard."""

import re
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

from talkback.character import limits
from talkback.character.engine.matching import words_of
from talkback.character.engine.script import Script
from talkback.character.formats.toml_form import read_toml
from talkback.character.model import Character, Memory, Pair
from talkback.character.resources import SAMPLES
from talkback.character.rules import GAP, elements_of
from talkback.character.text import WORD, cut, tidy

STEM_LINE = "Can you tell me why my ship is drifting and what I am meant to do about it"
UNKNOWN_LINES = (
    "Seven purple zebras ambled across the lawn at dusk, munching the tulips",
    "Afterwards the vicar's aunt played a slow march on her enormous bassoon",
)
LONG_STEM_LINE = (
    "Can you tell me why my ship is drifting and what I am meant to do about it, "
    "since I was sure that you told me your engines were as good as mine?"
)
NEAR_MISS_LINE = ("The thing that they think is the thing that they thought. " * 3)[: limits.MAX_LINE]
DOTS = "." * limits.MAX_LINE
_LONG_RESPONSE = "number {:03} of a great many, and as long as any Response can ever be".rjust(71, "A")
CAVE_WALK = ("take lamp", "north", "east", "take teddy", "west", "north", "give teddy", "take gold")
_RAMBLING = "my zebras and their vicar's aunt were sure I'd told them about the enormous bassoon of mine"
_STARTERS = ["Go on"]


def sample(name):
    return read_toml(SAMPLES / f"{name}.toml")


def everyday(pairs):
    """Ordinary pairs that answer none of these lines, and last the stem."""
    usual = read_toml(Path(__file__).with_name("everyday.toml"))
    return replace(usual, pairs=[*usual.pairs[: pairs - 1], usual.pairs[-1]])


def near_misses(pairs, wrong_at=range(1, limits.MAX_KEYWORD)):
    """Each Keyword is a stretch of the line with one letter wrong, at each of these places in turn."""
    starts = [word.start() for word in WORD.finditer(NEAR_MISS_LINE)]
    stretches = [NEAR_MISS_LINE[start : start + limits.MAX_KEYWORD] for start in starts[:4]]
    places = islice(cycle(wrong_at), pairs)
    keywords = [words[:at] + "z" + words[at + 1 :] for words, at in zip(cycle(stretches), places)]
    return Character("NEAR", _STARTERS, _pairs_for(keywords))


def one_stem(pairs):
    return Character("STEM", _STARTERS, _pairs_for(["can you*"] * pairs))


def rows_of_dots(pairs):
    return Character("DOTS", _STARTERS, _pairs_for(["." * (limits.MAX_KEYWORD - 2) + "!."] * pairs))


def endless_groups(pairs):
    """Every Keyword names one group 11 times, and each of its 36 words is tried at all 144 dots."""
    group = Pair("=g", "/".join("N" * 36))
    return Character("GROUPS", _STARTERS, [*_pairs_for(["/".join(["#g"] * 11)] * (pairs - 1)), group], True)


def one_short_of_full(pairs):
    keywords = [f"keyword {number} ".ljust(limits.MAX_KEYWORD, "k") for number in range(pairs - 1)]
    starters = [_LONG_RESPONSE.format(number) for number in range(limits.MAX_STARTERS)]
    return Character("FULL", starters, _pairs_for(keywords))


def with_full_memories(character):
    actions = [rule.action for rule in Script(character).rules.values()]
    names = sorted({name for action in actions for name in action.memories_needed})
    return replace(character, memories=[Memory(name, "m" * limits.MAX_MEMORY) for name in names])


def long_lines_for(character):
    """Each Keyword's words, then random threes of them, then a walk; all run on to fill the line."""
    script = Script(character)
    triggers = dict.fromkeys(rule.trigger for rule in script.rules.values())
    singles = [" ".join(_words_for(script, part[-1]) for part in t.parts) for t in triggers]
    chance = Random(1)
    threes = [" ".join(chance.sample(singles, 3)) for _ in range(40)]
    openings = [*threes, *singles, "restart sorry", *(line for move in CAVE_WALK for line in ("", move))]
    alone = [
        words for words in singles if words and character.more_marks
    ]  # A pattern may have to fill the line.
    return alone + [cut(tidy(f"{opening} {_RAMBLING} {_RAMBLING}"), limits.MAX_LINE) for opening in openings]


def with_slips(lines):
    """Two letters change places in the first word of each line that is long enough to be forgiven."""
    long_word = re.compile(rf"\b([a-z]{{{limits.LONG_WORD - 3}}})([a-z])([a-z])([a-z])")
    return [long_word.sub(r"\1\3\2\4", line, count=1) for line in lines]


def _words_for(script, alternative):
    """Words that fit it, taking the last of any group."""
    words = []
    for element in elements_of(alternative):
        if isinstance(element, str):
            words.append(element)
        elif element == GAP:
            words.append("my old hat")
        elif element.symbol == "#":
            *_, last = "", *words_of(element, script.groups, script.more_marks)
            words.append(last if isinstance(last, str) else "12")
    return tidy(" ".join(words))


def _pairs_for(keywords):
    return [
        Pair(keyword, _LONG_RESPONSE.format(number).ljust(limits.MAX_RESPONSE, "!"))
        for number, keyword in enumerate(keywords)
    ]
