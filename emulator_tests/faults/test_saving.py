"""A failed save keeps both characters, and a refused one keeps the earlier file too."""

from dataclasses import replace

import pytest

from support.made_up import ANN, BOB
from support.running_program import BOTH_BUILDS, disc_of, file_of, program_files
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import read_disc

# Each of these has a filing system with its own error texts.
FILING_SYSTEMS = [*BOTH_BUILDS, ("b-dfs090", "standard"), ("b-1770", "standard"), ("master", "standard")]
OLD_FILE = file_of(ANN)
FREE_SECTORS, CATALOGUE_ENTRIES = 798, 31
LONG_STARTERS = tuple(letter * 72 for letter in "abc")
LONGER_ANN = replace(ANN, starters=ANN.starters + LONG_STARTERS)


def lengthen_ann(program):
    """She then needs a second sector."""
    program.bbc.feed("14" + "".join(f"3{starter}\r" for starter in LONG_STARTERS))
    program.escape()


def refused(program, disc, keys, message, protected=False):
    program.bbc.insert_disc(disc, protected=protected)
    program.bbc.feed(keys)
    program.dismiss(message)
    assert program.bbc.read_disc() == disc, message
    assert program.unsaved == (True, False), message


def filler(sectors):
    return BbcFile("FILLER", bytes(256 * sectors))


@pytest.mark.parametrize(("model", "build"), FILING_SYSTEMS)
def test_a_disc_that_cannot_take_the_file(start, carry_on, model, build):
    program = start(model, build)
    lengthen_ann(program)
    crowd = [BbcFile(f"F{number}", b"x") for number in range(CATALOGUE_ENTRIES)]
    refused(program, disc_of(OLD_FILE), "4AY", "write-protected", protected=True)
    refused(program, disc_of(filler(FREE_SECTORS)), "4A", "disc is full")
    refused(program, disc_of(OLD_FILE, filler(FREE_SECTORS - 1)), "4AYY", "disc is full")
    refused(program, disc_of(*crowd), "4A", "disc is full")
    refused(program, disc_of(replace(OLD_FILE, locked=True)), "4AY", "locked file")
    assert program.characters == (LONGER_ANN, BOB)

    program.bbc.insert_disc(disc_of(OLD_FILE, *crowd[1:]))
    program.bbc.feed("4AYY")
    assert program.unsaved == (False, False), "A full catalogue still has room for a file that it lists"
    # With PAGE at &1F00 the editor and the dialogue take turns, and so need the Talkback disc.
    carry_on(program, program.program_files if model == "b-1770" else ())


def test_an_adfs_disc_that_cannot_take_the_file(start):
    program = start("master", "standard")
    lengthen_ann(program)
    program.bbc.insert_disc(copy_to_adfs(disc_of(OLD_FILE)))
    program.bbc.feed("6*ADFS\rGOTO 100\r")
    disc = program.bbc.read_disc()
    refused(program, disc, "4AY", "write-protected", protected=True)

    program.bbc.protect_disc(False)
    program.bbc.feed("6*ACCESS ANN LR\rGOTO 100\r")
    refused(program, program.bbc.read_disc(), "4AY", "locked file")

    program.bbc.feed("6*ACCESS ANN WR\r*CREATE FILLER 4F800\rGOTO 100\r")
    refused(program, program.bbc.read_disc(), "4AYY", "disc is full")

    program.bbc.feed("6*DELETE FILLER\rGOTO 100\r4AY3A2AANN\r")
    assert program.characters == (LONGER_ANN, BOB)


@pytest.mark.parametrize("locked", [True, False], ids=["as built", "unlocked by copying"])
def test_a_character_named_like_a_program_file(images, program, carry_on, locked):
    disc = disc_of(*(replace(file, locked=locked) for file in program_files(images, "standard")))
    for name in ("TALKBAK", "PRINTCH"):
        program.bbc.feed(f"11{name.lower()}\r")
        program.escape()
        refused(program, disc, "4A", "another name")
        assert program.characters == (replace(ANN, name=name), BOB)
    carry_on(program)


@pytest.mark.parametrize(("model", "build"), FILING_SYSTEMS)
def test_the_disc_is_changed_between_load_and_save(start, model, build):
    program = start(model, build)
    bbc = program.bbc
    lengthen_ann(program)
    letter = BbcFile("LETTER", b"Dear Gran\r" * 900)

    def contents():
        return {file.name: file.data for file in read_disc(bbc.read_disc())}

    bbc.insert_disc(disc_of(letter))
    bbc.feed("4A")
    assert contents() == {"LETTER": letter.data, "ANN": file_of(LONGER_ANN).data}

    # Somebody else's file has the same name, and the disc is changed again while the question is up.
    bbc.insert_disc(disc_of(replace(letter, name="ANN")))
    bbc.feed("4AN4A")
    assert "Replace it?" in bbc.screen
    assert contents() == {"ANN": letter.data}
    bbc.insert_disc(disc_of(file_of(BOB), letter))
    bbc.feed("Y")
    assert contents() == {"BOB": file_of(BOB).data, "LETTER": letter.data, "ANN": file_of(LONGER_ANN).data}
    assert program.at_choice_page
    assert program.characters == (LONGER_ANN, BOB)


def test_escape_leaves_the_message(program):
    """ESCAPE is switched off while a disc is written, and must come back even if that fails."""
    program.bbc.protect_disc()
    program.bbc.feed("4AY")
    assert "write-protected" in program.bbc.screen
    program.escape()
    assert program.characters == (ANN, BOB)


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (b"\xc7Disk fault 4B at 00/00", "is write-protected"),
        (b"\xc7Disk fault 18 at 00/00", "Check the disc"),
        (b"\xc5Disk fault", "may be write-protected"),
    ],
    ids=["Watford, protected", "Watford, faulty", "Opus, either"],
)
def test_other_makers_names_for_a_protected_disc(start, error, message):
    """Their ROMs cannot be shipped, so a routine on OSFILE's vector raises their errors."""
    program = start("b", "standard")
    bbc, vector, routine = program.bbc, 0x212, 0xB00
    unless_saving_go_on = b"\xc9\x00\xf0\x03\x4c" + bbc.peek(vector, 2)
    bbc.poke(routine, unless_saving_go_on + b"\0" + error + b"\0")
    bbc.poke(vector, routine.to_bytes(2, "little"))
    bbc.feed("4AY")
    program.dismiss(message)
