"""Characters with every field at its longest."""

from dataclasses import replace

from talkback.character import limits
from talkback.character.formats import bbc_form
from talkback.character.model import Character, Memory, Pair

LONGEST_PLAYER = "Twelve chars"
_FILLER = " the quick brown fox jumps over the lazy dog and then runs all the way home"


def long_text(start, length=limits.MAX_RESPONSE):
    return (start + _FILLER)[: length - 1] + "z"


def long_pair(number):
    """Its Response holds the next pair's Keyword, so two such characters count upwards together."""
    return Pair(_keyword(number), long_text(_keyword(number + 1)))


def full_character(name, pairs):
    starters = [long_text(f"{_keyword(1)} {number}") for number in range(limits.MAX_STARTERS)]
    about = long_text("About", limits.MAX_ABOUT)
    return Character(name, starters, map(long_pair, range(1, pairs + 1)), about=about, partner="PARTNER")


def plain_of_size(name, size):
    """With 42 pairs, and a file of just so many bytes."""

    def with_text(length):
        each, longer = divmod(length, limits.STANDARD_PAIRS)
        lengths = [each + (number < longer) for number in range(limits.STANDARD_PAIRS)]
        pairs = [
            Pair(long_text(f"word {number:02}", total * 4 // 13), long_text("Say", total - total * 4 // 13))
            for number, total in enumerate(lengths)
        ]
        return Character(name, ["Hello"], pairs)

    return with_text(size - (len(bbc_form.encode(with_text(1500))) - 1500))


def _keyword(number):
    return long_text(f"k{number:03}", limits.MAX_KEYWORD)


def fullest_character(name, pairs):
    """Scripted, so that it can hold every memory too. Hearing "note ..." makes it replace the last."""
    memories = [
        Memory(f"memory{number}", long_text("m", limits.MAX_MEMORY), LONGEST_PLAYER)
        for number in range(limits.MAX_MEMORIES)
    ]
    full = full_character(name, pairs)
    noting = Pair(
        long_text("note/k", limits.MAX_KEYWORD - 1) + "*",
        long_text("Noted", limits.MAX_RESPONSE - 9) + " =memory7",
    )
    return replace(full, scripted=True, memories=memories, pairs=(*full.pairs[:-1], noting))
