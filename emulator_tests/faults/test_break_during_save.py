"""BREAK during a save leaves the old file or the new one, whole and loadable."""

from collections import Counter
from dataclasses import replace
from itertools import count

import pytest

from support.made_up import ANN, BOB, NEW
from support.running_program import booted, disc_of, file_of, program_files
from talkback.emulator import Machine
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc, read_disc

SPARE = "TALK-NW"
OLD = NEW
CHANGED = replace(OLD, pairs=OLD.pairs[1:])
MACHINES = [
    ("b", "standard"),
    ("master-adfs", "standard"),
    ("b-dfs090", "standard"),
    ("b-1770", "standard"),
    ("master", "standard"),
    ("b-tube", "tube"),
]
# No program can shield a filing system's rewriting of its own catalogue from BREAK. A save does it three
# times. DFS's seconds in all are measured; ADFS's are scaled from them, for seven sectors in place of two.
CATALOGUE_SECONDS = {"dfs": 0.15, "adfs": 0.45}
TORN_CATALOGUE = ("at 00/0", "at :0 00/0", "Broken directory", "Bad FS map", "at :0/00000")


def outcome_of_break(bbc, disc, seconds):
    """Saves CHANGED over OLD, with BREAK after that long. Gives None if the save has ended by then."""
    bbc.insert_disc(disc)
    bbc.boot()
    bbc.feed("2ANEW\r135")
    bbc.press("ESCAPE")
    bbc.feed("4A")
    assert "Replace it?" in bbc.screen, bbc.screen.text
    bbc.queue_keys("Y")
    if bbc.try_wait_for_input(seconds):
        assert "A: NEW" in bbc.screen and "unsaved" not in bbc.screen, bbc.screen.text
        return None
    bbc.press_break()
    if not bbc.try_wait_for_input(5):
        return "torn catalogue"
    bbc.feed("*CAT\r")
    if "TALKBAK" not in bbc.screen:
        assert any(words in bbc.screen for words in TORN_CATALOGUE), bbc.screen.text
        return "torn catalogue"

    bbc.boot()
    bbc.feed("2A")
    if "try again" in bbc.screen:
        bbc.feed(" 2A")
    assert "NEW" in bbc.screen and SPARE not in bbc.screen, bbc.screen.text
    bbc.feed("NEW\r13")
    sizes = {f"Pair 1 of {len(OLD.pairs)}": "old", f"Pair 1 of {len(CHANGED.pairs)}": "new"}
    return next((age for size, age in sizes.items() if size in bbc.screen), bbc.screen.text)


@pytest.mark.soak
@pytest.mark.parametrize(("model", "build"), MACHINES)
def test_break_at_any_moment(images, soak, model, build):
    step = 0.05 if soak else 0.9
    disc = make_disc([*program_files(images, build), file_of(OLD)], "MINE", bootable=True)
    system = "adfs" if "adfs" in model else "dfs"
    if system == "adfs":
        disc = copy_to_adfs(disc)
    outcomes = Counter()
    with Machine(model, allow_errors=True) as bbc:
        for number in count(1):
            if not (outcome := outcome_of_break(bbc, disc, number * step)):
                break
            outcomes[outcome] += 1
    print(model, dict(outcomes))
    assert set(outcomes) <= {"old", "new", "torn catalogue"}
    assert outcomes["old"] and outcomes["new"] if soak else outcomes
    assert outcomes["torn catalogue"] <= (CATALOGUE_SECONDS[system] / step + 3 if soak else 1)


def spare_of(character):
    return replace(file_of(character), name=SPARE)


def files_on(bbc):
    return {file.name: file.data for file in read_disc(bbc.read_disc())}


def contents(*characters):
    return {character.name: file_of(character).data for character in characters}


def test_load_finishes_a_save_that_only_lacked_its_renaming(program):
    program.bbc.insert_disc(disc_of(spare_of(NEW)))
    program.load("A", "NEW")
    assert program.characters == (NEW, BOB)
    assert files_on(program.bbc) == contents(NEW)


def test_saving_another_character_does_not_lose_that_one(program):
    program.bbc.insert_disc(disc_of(spare_of(NEW), file_of(replace(ANN, starters=()))))
    program.bbc.feed("4AY")
    assert files_on(program.bbc) == contents(NEW, ANN)


def test_a_leftover_spare_is_ignored_by_load_and_cleared_by_save(program):
    disc = disc_of(spare_of(CHANGED), file_of(OLD))
    program.bbc.insert_disc(disc, protected=True)
    program.load("A", "NEW")
    assert program.characters == (OLD, BOB)
    program.bbc.protect_disc(False)
    program.bbc.feed("4B")
    assert files_on(program.bbc) == contents(OLD, BOB)


@pytest.mark.parametrize("name", [b"A|MWIPE", b"* *", b":2.X", b"TALKBAK", b"ABCDEFGH", b""])
def test_a_wrong_name_in_a_spare_never_reaches_a_command(images, name):
    data = file_of(ANN).data
    disc = disc_of(BbcFile(SPARE, data[:13] + name.ljust(8, b"\r") + data[21:]))
    with booted(images) as program:
        program.bbc.insert_disc(disc)
        program.bbc.feed("2A")
        assert "Type the file name" in program.bbc.screen
        assert program.bbc.read_disc() == disc


def test_a_disc_with_room_for_one_copy_takes_the_save_only_after_a_warning(program):
    filler = BbcFile("FILLER", bytes(256 * 797))
    disc = disc_of(file_of(replace(ANN, starters=())), filler)
    program.bbc.insert_disc(disc)
    program.bbc.feed("4AY")
    assert "BREAK would ruin the file" in program.bbc.screen
    program.bbc.feed("N4AY")
    program.escape()
    assert program.bbc.read_disc() == disc
    program.bbc.feed("4AYY")
    assert files_on(program.bbc) == contents(ANN) | {"FILLER": filler.data}
    assert program.at_choice_page
    program.bbc.feed("1")
    program.escape()


@pytest.mark.parametrize(
    ("filler", "warns"), [("4F800", True), ("4F700", False)], ids=["no sector free", "one sector free"]
)
def test_so_does_an_adfs_disc(start, filler, warns):
    program = start("master", "standard")
    program.bbc.insert_disc(copy_to_adfs(disc_of(file_of(replace(ANN, starters=())))))
    program.bbc.feed(f"6*ADFS\r*CREATE FILLER {filler}\rGOTO 100\r4AY")
    assert ("BREAK would ruin the file" in program.bbc.screen) == warns
    program.bbc.feed("Y3A" if warns else "3A")
    program.load("A", "ANN")
    assert program.characters == (ANN, BOB)
