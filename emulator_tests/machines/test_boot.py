"""The title, and the files that the boot loads."""

from dataclasses import replace

import pytest

from support.made_up import ANN
from support.running_program import BOTH_BUILDS, RunningProgram, booted, disc_of, file_of, program_files
from talkback.build.files import EDITOR_FILE, TALK_FILE
from talkback.emulator import Machine

TITLE = "Make characters that talk back"
AT_THE_BOOT = {"core", "menus", "setup", "editor", "list", "talk", "ears"}


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_the_title_is_the_same_each_time_and_gives_way_to_the_choice_page(images, model, build):
    with Machine(model, disc=images.path(build)) as bbc:
        program, titles = RunningProgram(bbc, images.symbols(build)), []
        for keys in ('CHAIN "TALKBAK"', '6CHAIN "TALKBAK"'):
            bbc.feed(keys)
            bbc.queue_keys("\r")
            bbc.run_until_address(program.symbols["finish_sweep"])
            titles.append(bbc.screen.codes)
            assert TITLE in bbc.screen
            bbc.wait_for_input()
            assert program.at_choice_page and program.parts_in_memory == AT_THE_BOOT
        assert titles[0] == titles[1]


def test_a_copy_saved_with_a_new_swap_has_no_title_and_works(images):
    with booted(images, files=[file_of(ANN)]) as program:
        bbc = program.bbc
        bbc.feed('6 9500 DATA cat = dog\rSAVE "MINE"\r')
        bbc.power_cycle()
        bbc.feed('CHAIN "MINE"\r')
        program.load("A", "ANN")
        bbc.feed("522\rNcan you see my cat\r")
        assert "Perhaps I can see your dog" in bbc.screen


@pytest.mark.parametrize(
    ("name", "keys", "page"), [(EDITOR_FILE, "1", "Create"), (TALK_FILE, "2AANN\r522\rN", "type a")]
)
def test_a_file_of_the_wrong_length_is_left_until_its_part_is_needed(images, name, keys, page):
    good = [*program_files(images, "standard"), file_of(ANN)]
    long = [replace(file, data=file.data + b"\xaa" * 12_000) if file.name == name else file for file in good]
    with Machine("b", disc=disc_of(*long)) as bbc:
        bbc.feed(f'CHAIN "TALKBAK"\r{keys}')
        assert "Please put in the Talkback disc" in bbc.screen
        bbc.insert_disc(disc_of(*good))
        bbc.feed(" ")
        assert page in bbc.screen
