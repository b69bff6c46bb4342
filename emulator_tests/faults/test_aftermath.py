"""What the program shows and keeps after a job that did not finish."""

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


def test_a_changed_adfs_disc_is_explained(start):
    program = start("master", "standard")
    program.bbc.insert_disc(copy_to_adfs(disc_of(file_of(NEW))))
    program.bbc.feed("6*ADFS\r*MOUNT 0\rGOTO 100\r")
    program.bbc.insert_disc(with_disc_id(copy_to_adfs(disc_of(file_of(BOB))), 7))
    program.bbc.run_for(10)
    program.bbc.feed("4A")
    program.dismiss("type *MOUNT")
    program.bbc.feed("6*MOUNT\rGOTO 100\r4A3A2AANN\r")
    assert program.characters == (ANN, BOB)


def with_disc_id(image, disc_id):
    """ADFS tells discs apart by a number in the free space map's second sector, which has a checksum."""
    sector = bytearray(image[256:512])
    sector[0xFB] = disc_id
    total = 255
    for byte in reversed(sector[:255]):
        total = (total & 255) + (total >> 8) + byte
    sector[255] = total & 255
    return image[:256] + bytes(sector) + image[512:]
