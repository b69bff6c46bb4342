"""Each fault strikes a program that holds ANN as A and BOB as B, and must leave it usable."""

from contextlib import ExitStack

import pytest

from support.made_up import ANN, BOB, NEW
from support.running_program import BOTH_BUILDS, booted, disc_of, file_of
from talkback.media.disc import read_disc


@pytest.fixture
def start(images):
    """`start(model, build)` gives the program, with ANN, BOB and NEW on its disc."""
    with ExitStack() as machines:

        def start(model, build):
            files = map(file_of, (ANN, BOB, NEW))
            program = machines.enter_context(booted(images, model, build, files))
            program.load("A", "ANN")
            program.load("B", "BOB")
            return program

        yield start


@pytest.fixture(params=BOTH_BUILDS, ids=lambda run: run[1])
def program(request, start):
    return start(*request.param)


@pytest.fixture
def carry_on():
    """Shows that the program can still load, edit, save and talk, once it is given a good disc."""

    def carry_on(program, program_files=()):
        bbc = program.bbc
        bbc.insert_disc(disc_of(*program_files, file_of(NEW)))
        bbc.feed("2AY" if program.unsaved[0] else "2A")
        bbc.feed("NEW\r143Still here\r")
        program.escape()
        bbc.feed("4AY522\rNword 3\r")
        assert "NEW: Response 3" in bbc.screen
        program.escape()
        assert program.characters[0].starters == (*NEW.starters, "Still here")
        assert [file.data for file in read_disc(bbc.read_disc()) if file not in program_files] == [
            program.character_bytes[0]
        ]

    return carry_on
