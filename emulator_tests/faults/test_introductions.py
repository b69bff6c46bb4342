"""Load shows a file's line about itself before the file has been checked, so any bytes must be harmless."""

from dataclasses import replace

import pytest

from support.made_up import ANN, BOB, NEW
from support.running_program import disc_of, file_of
from talkback.character.formats.layout import HEADER_SIZE
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.bbc_file import BbcFile

DOWN = b"\x8e"
GOOD = file_of(replace(NEW, about="Just arrived", partner="BOB"))
HEADER = GOOD.data[:HEADER_SIZE]
# What follows the header, and the rows that are then shown from the file's name down.
ODD_FILES = [
    (b"", []),
    (b"\x83BO", ["Try it with BO"]),
    (b"\x80\x85H\x0c\x16\x02i\x07\x7f!", ["", "Hi!"]),
    (b"\xff" + b"x" * 300, ["Try it with xxxxxxx", "x" * 39, "x" * 33]),
]


def test_a_damaged_file_cannot_spoil_the_page(program):
    bbc = program.bbc
    files = [BbcFile(f"F{number}", HEADER + rest) for number, (rest, _) in enumerate(ODD_FILES)]
    bbc.insert_disc(disc_of(*files, GOOD))
    bbc.feed("2A")
    for file, (_, rows) in zip(files, ODD_FILES, strict=True):
        bbc.feed(DOWN)
        shown = [line.replace(file.name, "").strip() for line in bbc.screen.lines[20:24]]
        assert shown == rows + [""] * (4 - len(rows))
        assert "Load a character" in bbc.screen and "Press ESCAPE" in bbc.screen.lines[24]
    bbc.feed(DOWN + b"\r")
    assert program.character_bytes == (GOOD.data, file_of(BOB).data)


@pytest.mark.parametrize("model", ["master", "b-1770"])
def test_the_pointer_passes_over_an_adfs_directory(start, model):
    program = start(model, "standard")
    program.bbc.insert_disc(copy_to_adfs(disc_of(GOOD)))
    program.bbc.feed(b"6*ADFS\r*CDIR FOLDER\rGOTO 100\r2A" + DOWN * 2)
    assert "NEW Try it with BOB Just arrived" in program.bbc.screen
    program.escape()
    assert program.characters == (ANN, BOB)
