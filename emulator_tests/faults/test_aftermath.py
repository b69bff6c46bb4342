"""What the program shows and keeps after a job that did not finish."""

import pytest

from support.made_up import ANN, BOB, NEW
from support.running_program import disc_of, file_of
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.tape import make_uef


def test_rejoining_does_not_bring_back_an_abandoned_load(program):
    program.bbc.feed("2ANEW")
    program.bbc.queue_keys("\r")
    program.bbc.run_until_address(program.symbols["resize"])
    program.bbc.run_for(0.1)
    program.bbc.press("ESCAPE", wait=False)
    program.bbc.wait_for_input()
    assert program.characters == (None, BOB)
    program.bbc.feed("6GOTO 100\r")
    assert program.characters == (None, BOB)


def test_a_tape_search_shows_the_files_that_go_by(start):
    program = start("b", "standard")
    program.bbc.insert_tape(make_uef([file_of(BOB), file_of(ANN)]))
    program.bbc.feed("6*TAPE\rGOTO 100\r2ANEW")
    program.bbc.queue_keys("\r")
    assert program.bbc.try_wait_for_input(40) is None
    assert "Searching" in program.bbc.screen and "ANN" in program.bbc.screen


def test_another_adfs_disc_takes_a_save_without_being_mounted(start):
    program = start("master", "standard")
    program.bbc.insert_disc(copy_to_adfs(disc_of(file_of(NEW))))
    program.bbc.feed("6*ADFS\r*MOUNT 0\rGOTO 100\r")
    program.bbc.insert_disc(with_disc_id(copy_to_adfs(disc_of(file_of(BOB))), 7))
    program.bbc.run_for(10)
    program.bbc.feed("4A")
    program.bbc.feed("6*MOUNT\rGOTO 100\r3A3B2AANN\r2BBOB\r")
    assert program.characters == (ANN, BOB)


@pytest.mark.parametrize("model", ["master", "b-1770"])
@pytest.mark.parametrize("directory", ["$", "WORK"])
def test_a_copy_of_an_adfs_disc_keeps_its_own_files(start, model, directory):
    """Copies have one identifier, so ADFS does not see that the disc has been changed."""
    program = start(model, "standard")
    bbc, discs = program.bbc, []
    bbc.insert_disc(copy_to_adfs(disc_of()))
    bbc.feed("6*ADFS\r")
    for names in (["FIRST"], ["GRAN", "LETTER"]):
        bbc.insert_disc(copy_to_adfs(disc_of()))
        bbc.feed(f"*MOUNT 0\r*CDIR WORK\r*DIR {directory}\r")
        bbc.feed("".join(f"*SAVE {name} 8000+400\r" for name in names))
        discs.append(bbc.read_disc())
    bbc.feed("GOTO 100\r")
    bbc.insert_disc(discs[0])
    bbc.feed(f"4A6CLS\r*MOUNT 0\r*DIR {directory}\r*CAT\r")
    assert "FIRST" in bbc.screen and "ANN" in bbc.screen and "GRAN" not in bbc.screen, bbc.screen.text
    saved_at = bbc.read_disc().index(file_of(ANN).data)
    assert not any(discs[0][saved_at : saved_at + 256]), "It was saved over another file"


def test_an_adfs_disc_without_the_current_directory_is_left_alone(start):
    program = start("master", "standard")
    bbc, other = program.bbc, copy_to_adfs(disc_of(file_of(NEW)))
    bbc.insert_disc(copy_to_adfs(disc_of()))
    bbc.feed("6*ADFS\r*MOUNT 0\r*CDIR WORK\r*DIR WORK\rGOTO 100\r")
    bbc.insert_disc(other)
    before = bbc.read_disc()
    bbc.feed("4A")
    program.dismiss("Check the disc")
    assert bbc.read_disc() == before and program.characters == (ANN, BOB)


def test_the_farewell_page_warns_of_commands_that_use_the_memory(program):
    program.bbc.feed("6")
    assert "*COMPACT, *COPY, MODE and the like can wipe an unsaved character" in program.bbc.screen


def with_disc_id(image, disc_id):
    """ADFS tells discs apart by a number in the free space map's second sector, which has a checksum."""
    sector = bytearray(image[256:512])
    sector[0xFB] = disc_id
    total = 255
    for byte in reversed(sector[:255]):
        total = (total & 255) + (total >> 8) + byte
    sector[255] = total & 255
    return image[:256] + bytes(sector) + image[512:]
