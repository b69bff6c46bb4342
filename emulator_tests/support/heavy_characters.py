"""Valid characters that make each of the checker's searches as long as it can be."""

from itertools import product
from string import ascii_lowercase as LETTERS

from talkback.character.limits import TUBE_PAIRS
from talkback.character.model import Character, Pair

NAMES = ["".join(letters) for letters in product(LETTERS, repeat=3)]
WORDY = "you a " * 12


def _character(name, pairs, **switches):
    return Character(name, [WORDY], pairs[:TUBE_PAIRS], **{"scripted": True, **switches})


def groups_and_remarks(name):
    """Every Keyword is found, but only by the last word of its last group."""
    groups = [Pair("=g", "/".join("b" * 36)), Pair("=h", "/".join("c" * 35 + "a"))]
    remarks = [Pair(f"{'#g/' * 8}#h/{word}", f"* {WORDY[:66]} &") for word in NAMES[:TUBE_PAIRS]]
    return _character(name, groups + remarks)


def groups_never_heard(name):
    groups = [Pair(f"={letter}", "/".join(letter * 36)) for letter in "bcd"]
    pairs = [Pair(f"{'#b/#c/' * 4}{word}&#d", WORDY) for word in NAMES[:TUBE_PAIRS]]
    return _character(name, groups + pairs)


def thousands_of_names(name):
    names = iter(NAMES)
    pairs = [
        Pair(
            "".join(f"-{next(names)} " for _ in range(6)),
            "".join(f"+{next(names)}={next(names)}" for _ in range(8)) + "&",
        )
        for _ in range(TUBE_PAIRS)
    ]
    return _character(name, pairs)


def stems_that_repeat(name):
    stems = [Pair(f"{WORDY[:size]}*", WORDY) for size in range(1, 32)]
    return _character(name, stems * 4, scripted=False)


def words_nearly_found(name):
    """Each word of the group is tried, and fails, at every letter of the line."""
    group = Pair("=g", "/".join("a" * 36))
    pairs = [Pair(f"{'#g/' * 9}{word}", "Hm") for word in NAMES[100 : TUBE_PAIRS + 97]]
    return _character(name, [group, *pairs, Pair("@any", "a" * 70 + "&"), Pair(">@any", "a" * 72)])


def patterns_passed_round(name):
    """Inner groups are searched again at each retry, and the whole list again at each pass."""
    group = Pair("=g", "/".join(["#g", *"a" * 34]))
    pairs = [Pair(f"#g*#g*#g*#g {word}", "Hm") for word in NAMES[100 : TUBE_PAIRS + 98]]
    return _character(name, [group, *pairs, Pair("@any", f"{'a ' * 30}>")], more_marks=True)


def sums_and_gaps(name):
    pairs = [
        Pair(f"* a * you *&a/{word}", "%a=$1 %b=$2 %c=$3 $1$2$3 %d+1 " * 2 + "&")
        for word in NAMES[:TUBE_PAIRS]
    ]
    return _character(name, pairs, more_marks=True)


HEAVY = [
    patterns_passed_round,
    sums_and_gaps,
    groups_and_remarks,
    words_nearly_found,
    groups_never_heard,
    thousands_of_names,
    stems_that_repeat,
]
