"""The slowest inputs that we can construct. Each aims at one loop of the kernel."""

from dataclasses import replace
from itertools import cycle, islice, product
from string import ascii_lowercase, digits

from talkback.character import limits
from talkback.character.engine.swaps import plain_tail, program_swaps
from talkback.character.model import Character, Pair

# A dot and an "n" share a chain, so ".." is tried at every place, and fails at each character in turn.
DOTS_AND_LETTERS = ".n" * (limits.MAX_LINE // 2)
SWAPPED_WORDS = ("".join(f"{letter} i " for letter in ascii_lowercase[9:]) + "i " * 72)[: limits.MAX_LINE - 1]
YOU_AND_YOU = " ".join(["you"] * (limits.MAX_LINE // 4))
_STARTERS = ["Go on"]


def restless_guard(pairs):
    return Character("GUARD", _STARTERS, [Pair("..", "No")] * pairs)


def stale_stems(pairs):
    """Every Keyword is a different stem in the line, and every finished Response is the same."""
    line, swaps = SWAPPED_WORDS, program_swaps()
    whole = "So" + plain_tail(line, 0, swaps)
    stale = []
    for end in range(1, limits.MAX_LINE, 2):
        response = whole.removesuffix(plain_tail(line, end, swaps))
        stems = (line[start:end] for start in range(end - 1, max(end - limits.MAX_KEYWORD, -1), -2))
        stale += [Pair(f"{stem}*", response) for stem in stems if line.index(stem) + len(stem) == end]
        if len(stale) >= pairs:
            return Character("STALE", _STARTERS, stale[:pairs])
    raise ValueError(f"the line has only {len(stale)} such stems")


def many_groups(pairs):
    """Nearly every pair is a group of 24 words like restless_guard's, and each group is named once."""
    names = ["".join(letters) for letters in product(ascii_lowercase, digits)]
    keywords = -(-pairs // 9)
    groups = [Pair(f"={name}", "/".join([".."] * 24)) for name in names[: pairs - keywords]]
    users = [Pair("/".join(f"#{name}" for name in names[8 * n : 8 * n + 8]), "No") for n in range(keywords)]
    return Character("GROUPS", _STARTERS, users + groups, True)


def retried_groups():
    """One Keyword, whose group holds eight like many_groups's. It is found, and fails, nine times."""
    names = ascii_lowercase[: limits.MAX_INNER_GROUPS]
    inner = [Pair(f"={name}", "/".join([".."] * 24)) for name in names]
    outer = Pair("=z", "".join(f"#{name}/" for name in names) + ".n")
    return Character("RETRIES", _STARTERS, [Pair("#z!", "No"), outer, *inner], True, more_marks=True)


def endless_passing(pairs):
    """Every pair is a remark full of sums, and the last passes the line on as often as it may."""
    sums = remarks(pairs - 1, "%a=181" + "*181/181" * 8 + "&")
    return replace(sums, pairs=[*sums.pairs, Pair("@any", ">")], more_marks=True)


def remarks(pairs, response):
    """Every pair is a remark under a Keyword of its own, so all are carried out."""
    names = ("".join(letters) for letters in product(ascii_lowercase, digits))
    return Character("REMARKS", _STARTERS, [Pair(f"-{n}", response) for n in islice(names, pairs)], True)


def all_tails(pairs):
    return remarks(pairs, "*" * (limits.MAX_RESPONSE - 1) + "&")


def all_memories(pairs):
    stores = islice(cycle(ascii_lowercase[: limits.MAX_MEMORIES]), (limits.MAX_RESPONSE - 1) // 2)
    return remarks(pairs, "".join(f"={name}" for name in stores) + "&")
