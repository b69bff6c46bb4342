"""The longest texts and the most deeply nested messages fit the memory that the build allows for them."""

from dataclasses import replace

import pytest

from endurance.monkey import UP
from endurance.soundness import check_budget
from support.long_characters import full_character, long_text
from support.running_program import BOTH_BUILDS, booted, disc_of, file_of
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import seal
from talkback.character.model import Character
from talkback.media.bbc_file import BbcFile

KEYWORD, TEXT = long_text("k", 31) + " ", long_text("t")
LINE, PLAYER = "hello " * 23 + "hello!", "Twelve chars"

# From the Choice page: the keys, and what they must lead to.
WITH_NOBODY = [("13", "no such character"), ("5", "no such character"), ("2ANOSUCH\r", "Not Found")]
WITH_A_ALONE = [
    ("132", "no such character"),
    ("142", "no such character"),
    ("3B", "no such character"),
]
WITH_BOTH = [
    ("11 \r", "starts with a letter"),
    ("11LONGERB\r", "has that name"),
    ("133", "room for only"),
    ("143", "room for only"),
    (f"134{KEYWORD}\r{TEXT}\r7", "Put it there"),
    ("1353\r", "Please type"),
    (f"136{KEYWORD}\r{TEXT}\r", "Look through"),
    (f"1441{TEXT}\r", "Add a Starter"),
    ("1451", "U brings it back"),
    ("14U", "Starters: 4"),
    (f"51{PLAYER}\rY3{LINE}\r", "Join in"),
    (f"522{PLAYER}\rY{LINE}\r", "type a line"),
    (f"522{PLAYER}\rY{LINE}\r{LINE}".encode() + UP, "SPACE goes on"),
    ("15A5B", "scripted"),
    ("134a$b\r", "must go in a Response"),
    ("134\r+toolongname\r", "needs a name"),
    ("134a/\r", "both sides"),
    ("15A34a$b\r\r", "Look through"),
    ("15A", "First change pair"),
    ("2AY1 2\r", "starts with a letter"),
    ("2AYLONGERB\r", "has that name"),
    ("2AYTEXT\r", "not a character"),
    ("2AYNEWER\r", "newer"),
    ("2AYMANY\r", "pairs"),
    ("2AYBIG\r", "too big"),
    ("4AY", "locked"),
    ("4BN3B", "Lose them?"),
    ("2BYMUTE\r51", "needs a Starter"),
    ("2BBROKEN\r", "damaged"),
]


def awkward_disc(program, first, second):
    good = file_of(Character("MUTE")).data

    def changed(at, value):
        return good[:at] + bytes([value]) + good[at + 1 :]

    others = {
        "MUTE": good,
        "TEXT": b"text",
        "NEWER": changed(layout.AT_VERSION, 9),
        "MANY": changed(layout.AT_PAIRS, 255),
        "BROKEN": changed(layout.AT_NAME, 0),
        "BIG": seal(good + bytes(20_000)),
    }
    return disc_of(
        *program.program_files,
        replace(file_of(first), locked=True),
        file_of(second),
        *map(BbcFile, others, others.values()),
    )


class Tour:
    """ESCAPE leaves the keys of that moment in keys$, and the next menu pushes them on the stack.
    So the worst depth is the one seen, with the longest leftover in place of the actual one.
    """

    def __init__(self, program):
        self.program = program
        self.clean_stack = program.stack_used
        self.depths = {}

    def visit(self, stops):
        program, symbols = self.program, self.program.symbols
        for keys, text in stops:
            leftover = program.stack_used - self.clean_stack
            program.bbc.watch_stack()
            program.bbc.feed(keys)
            assert text in program.bbc.screen, f"{keys!r}\n{program.bbc.screen}"
            program.escape()
            worst = program.deepest_stack - leftover + symbols["longest_keys"]
            self.depths[keys, text] = worst

    def check(self):
        check_budget(self.program)
        room = self.program.symbols["stack_room"]
        assert {stop: depth for stop, depth in self.depths.items() if depth > room} == {}


@pytest.mark.parametrize(("model", "build"), [*BOTH_BUILDS, ("b-basic1", "standard"), ("master", "standard")])
def test_every_page_and_message(images, model, build):
    with booted(images, model, build, printer=True) as program:
        tour, strings = Tour(program), program.string_space
        first, second = (
            full_character(name, program.symbols["max_pairs"]) for name in ("LONGERA", "LONGERB")
        )
        program.bbc.insert_disc(awkward_disc(program, first, second))
        tour.visit(WITH_NOBODY)
        program.load("A", "LONGERA")
        tour.visit([("13L", "too full for the list" if build == "tube" else "hides it"), *WITH_A_ALONE])
        program.load("B", "LONGERB")
        tour.visit(WITH_BOTH)
        program.bbc.protect_disc()
        tour.visit([("11OTHERAA\r", "OTHERAA"), ("4A", "write-protected")])
        assert program.string_space == strings, "A string has outgrown its space"
        tour.check()


def test_a_full_memory(images):
    """This message comes from deep in the editor, and only on a machine with a high PAGE."""
    with booted(images, "b-1770") as program:
        tour = Tour(program)
        pairs = max(count for count in range(42) if layout.full_size(count) <= program.room)
        program.bbc.insert_disc(disc_of(*program.program_files, file_of(full_character("LONGERA", pairs))))
        program.load("A", "LONGERA")
        tour.visit([(f"136{KEYWORD}\r{TEXT}\r", "memory is full")])
        tour.check()
