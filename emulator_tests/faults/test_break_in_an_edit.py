"""BREAK at any moment of a change leaves both characters as they were, or as the change would leave them."""

import random
from dataclasses import replace

import pytest

from support.long_characters import LONGEST_PLAYER, fullest_character, long_text
from support.running_program import booted, file_of
from talkback.character.model import Character, Pair

RIGHT = "\x8d"
# Several pages long, so that a move turns pages. The stars are sound marks too.
ANN = Character(
    "ANN", ["Hello", "Again"], [Pair(f"word{n}*", long_text(f"Say {n}", 40 + n)) for n in range(12)]
)
BOB = replace(ANN, name="BOB")
KEEPER = replace(fullest_character("KEEPER", 8), starters=["Hello"])
WRONG_MARKS = replace(ANN, name="WRONG", pairs=[*ANN.pairs, Pair("a/", "b")])

# Who is in A, the keys that lead up to the change, and the one that makes it.
CHANGES = {
    "add": (ANN, "133cake\rYes please", "\r"),
    "insert": (ANN, "136cake\rYes please", "\r"),
    "lengthen": (ANN, f"134\r{long_text('Longer')}", "\r"),
    "shorten": (ANN, "134\rNo", "\r"),
    "new Keyword": (ANN, "134cake", "\r"),
    "delete": (ANN, "13", "5"),
    "undo": (ANN, "1355", "U"),
    "edit after deleting": (ANN, "13556cake\rYes please", "\r"),
    "move": (ANN, f"137{RIGHT * 7}", "\r"),
    "add Starter": (ANN, "143Good day", "\r"),
    "delete Starter": (ANN, "145", "1"),
    "edit B": (ANN, "1326cake\rYes please", "\r"),
    "rename": (ANN, "11ZEBEDEE", "\r"),
    "create": (None, "11ZEBEDEE", "\r"),
    "describe": (ANN, "16AA new line", "\r"),
    "switch": (ANN, "15", "A"),
    "refused switch": (WRONG_MARKS, "15", "A"),
    "drop": (ANN, "3", "A"),
    "remember": (KEEPER, f"522{LONGEST_PLAYER}\rNnote something new", "\r"),
}


def prepare(program, first, keys):
    program.load_only(*(each.name for each in (first or ANN, BOB)))
    if not first:
        program.bbc.feed("3A")
    program.bbc.feed(keys.encode("latin-1"))


def moments_of(program, key):
    """Makes the change. Gives the kernel's instructions that it ran, and the seconds that it took."""
    symbols = program.symbols
    program.bbc.watch_writes(range(symbols["select"], symbols["tidy"]))
    start = program.bbc.seconds
    program.bbc.feed(key)
    return sorted(program.bbc.executed), program.bbc.seconds - start


def outcomes(program, change, count):
    """The characters before and after the change, and after BREAK at `count` instructions and times."""
    first, keys, key = CHANGES[change]
    bbc, chance = program.bbc, random.Random(change)
    prepare(program, first, keys)
    before = program.characters
    addresses, seconds = moments_of(program, key)
    program.escape()
    after, found = program.characters, []
    times = [seconds * (number + chance.random()) / count for number in range(count)]
    for moment in [*chance.sample(addresses, min(count, len(addresses))), *times]:
        prepare(program, first, keys)
        bbc.queue_keys(key)
        if isinstance(moment, int):
            bbc.run_until_address(moment)
        else:
            bbc.run_for(moment)
        program.rejoin_after_break()
        found.append((moment, program.characters))
    return before, after, found


@pytest.mark.soak
@pytest.mark.parametrize(
    ("model", "build", "quick_count", "soak_count"),
    [("b", "standard", 2, 60), ("b-tube", "tube", 0, 6), ("master", "standard", 0, 6)],
)
def test_break_loses_at_most_that_change(images, soak, model, build, quick_count, soak_count):
    count = soak_count if soak else quick_count
    with booted(images, model, build, map(file_of, (ANN, BOB, KEEPER, WRONG_MARKS))) as program:
        for change in list(CHANGES)[:: 1 if soak else 3] if count else ["insert"]:
            before, after, found = outcomes(program, change, count or 2)
            assert (before != after) == (change != "refused switch"), change
            allowed = [before, after]
            if change == "remember":  # The old memory is forgotten first.
                allowed.append((replace(before[0], memories=before[0].memories[:-1]), BOB))
            assert [moment for moment, characters in found if characters not in allowed] == [], change


@pytest.mark.soak
@pytest.mark.parametrize("direction", ["down", "up"])
def test_break_while_full_characters_make_way_for_a_part(images, soak, direction):
    both = tuple(fullest_character(name, 42) for name in ("FIRST", "SECOND"))
    with booted(images, files=map(file_of, both)) as program:
        bbc = program.bbc
        program.load_only("FIRST", "SECOND")
        for delay in range(0, 100, 3 if soak else 40):
            bbc.feed("1" if direction == "down" else "521\rN")
            program.escape()
            bbc.feed("521\r" if direction == "down" else "")
            start = program.places[0]
            bbc.queue_keys("N" if direction == "down" else "1")
            bbc.run_until_address(program.symbols["plan_slide"])
            bbc.run_until_address(program.symbols["finish_change"])
            bbc.run_for(delay / 1000)
            program.rejoin_after_break()
            assert program.characters == both
            assert program.places[0] != start, "The move was not finished"


def test_break_while_the_change_is_being_finished_after_break(images):
    with booted(images, files=map(file_of, (ANN, BOB))) as program:
        bbc = program.bbc
        prepare(program, ANN, CHANGES["insert"][1])
        bbc.queue_keys("\r")
        for again in ("", "OLD\rGOTO 100\r", "OLD\rGOTO 100\r"):
            if again:
                bbc.press_break()
                bbc.queue_keys(again)
            while not bbc.peek(program.symbols["pending"])[0] & program.symbols["adding"] or again:
                bbc.run_until_address(program.symbols["finish_change"])
                again = ""
            bbc.run_for(0.004)
            assert bbc.peek(program.symbols["pending"]) != b"\0"
        program.rejoin_after_break()
        assert program.characters == (replace(ANN, pairs=[Pair("cake", "Yes please"), *ANN.pairs]), BOB)
