"""On tape, nothing says how long a file is or whether it is there at all."""

import struct
from itertools import groupby

import pytest

from support.made_up import ANN, BOB, NEW
from support.running_program import file_of
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import seal
from talkback.media.bbc_file import BbcFile
from talkback.media.cassette import CARRIER_HZ
from talkback.media.tape import make_uef

GOOD = file_of(NEW).data
UEF_HEADER_SIZE, CARRIER_CHUNK = 12, 0x110
SERIAL_CONTROL, MOTOR_ON = 0x282, 0x80  # The OS keeps a copy of the register here.
GLANCE = 0.02


@pytest.fixture(
    params=[("b", "standard"), ("master", "standard"), ("b-tube", "tube")], ids=lambda run: run[0]
)
def program(request, start):
    program = start(*request.param)
    program.bbc.feed("6*TAPE\rGOTO 100\r")
    program.bbc.limit = 600
    return program


def play(program, data, **addresses):
    program.bbc.insert_tape(make_uef([BbcFile("NEW", data, **addresses)]))
    program.bbc.feed("2ANEW\r")


def escape_after(program, keys, seconds):
    program.bbc.queue_keys(keys)
    assert program.bbc.try_wait_for_input(seconds) is None
    program.bbc.press("ESCAPE", wait=False)
    program.bbc.wait_for_input(10)
    assert program.at_choice_page, program.bbc.screen.text


def loads_a_good_tape(program):
    play(program, GOOD)
    return program.at_choice_page and program.characters == (NEW, BOB)


def test_bad_files(program):
    for data, message in [(b"", "not a character"), (b"x" * 600, "not a character"), (GOOD[:9], "damaged")]:
        play(program, data)
        program.dismiss(message)
        assert program.characters == (ANN, BOB)
    play(program, GOOD[:300])
    program.dismiss("damaged")
    assert program.characters == (None, BOB)

    # A drop-out, which the tape system itself notices.
    program.bbc.insert_tape(make_uef([file_of(NEW)]).replace(b"Response 9", b"Response 8", 1))
    program.bbc.feed("2ANEW\r")
    program.dismiss("try again")
    assert loads_a_good_tape(program)


def test_a_long_file_stays_in_its_place(start):
    program = start("b-1770", "standard")
    bbc = program.bbc
    bbc.feed("6*TAPE\rGOTO 100\r")
    bbc.limit = 600
    kernel, excess = program.kernel, b"\xaa" * 30_000

    play(program, seal(GOOD.ljust(program.room + 1)) + excess)
    program.dismiss("too big")
    assert program.characters == (ANN, BOB)

    # B lies straight after the room that is made for A.
    play(program, seal(GOOD.ljust(program.room, b"\x55")) + excess)
    assert bbc.peek(program.places[0] + program.room - 1) == b"\x55", "It was not read to its end"
    program.dismiss("damaged")
    assert program.characters == (None, BOB)

    # Its load address is no more to be trusted than its length.
    play(program, GOOD + excess, load_address=program.symbols["kernel_start"])
    assert (program.characters, program.kernel) == ((NEW, BOB), kernel)


def test_escape_during_a_search_and_a_load(program):
    program.bbc.insert_tape(make_uef([file_of(NEW)]))
    escape_after(program, "2ANOBODY\r", 40)
    assert program.characters == (ANN, BOB)

    program.bbc.insert_tape(make_uef([file_of(NEW)]))
    program.bbc.feed("2ANEW")
    escape_after(program, "\r", 22)
    assert program.bbc.peek(program.places[0] + layout.AT_NAME, 3) == b"NEW", "The load had not begun"
    assert program.characters == (None, BOB)
    assert loads_a_good_tape(program)


def test_escape_before_and_during_a_save(program):
    bbc = program.bbc
    bbc.feed("11ANNIE\r")
    program.escape()
    characters = program.characters
    bbc.insert_tape()
    bbc.record_tape()
    bbc.feed("4A")
    assert "RECORD then RETURN" in bbc.screen
    program.escape()
    bbc.feed("4A")
    escape_after(program, "\r", 5.5)
    assert (program.characters, program.unsaved) == (characters, (True, False))

    bbc.insert_tape()
    bbc.record_tape()
    bbc.feed("4A\r3A")
    bbc.rewind_tape()
    program.load("A", "ANNIE")
    assert program.characters == characters


@pytest.mark.parametrize("model", ["b", "master"])
def test_a_saved_character_can_be_read_without_motor_control(start, model):
    """A recorder that runs on must not reach the next block while Talkback is busy with the last."""
    program = start(model, "standard")
    bbc = program.bbc
    program.load("A", "NEW")
    bbc.feed("6*TAPE\rGOTO 100\r")
    bbc.insert_tape()
    bbc.record_tape()
    bbc.feed("4A\r3A2ANEW")
    *_, last_gap, _trailer = tones(bbc.read_tape())

    bbc.rewind_tape()
    bbc.queue_keys("\r")
    motor = []
    while len(motor) < 60 / GLANCE and not bbc.try_wait_for_input(GLANCE):
        motor.append(bbc.peek(SERIAL_CONTROL)[0] >= MOTOR_ON)
    _before, *stops, _after = [len(list(run)) * GLANCE for running, run in groupby(motor) if not running]
    assert program.characters == (NEW, BOB)
    assert max(stops) < last_gap / 2


def tones(uef):
    """How long each stretch of carrier tone lasts, in seconds."""
    at = UEF_HEADER_SIZE
    while at < len(uef):
        kind, length, cycles = struct.unpack_from("<HIH", uef, at)
        if kind == CARRIER_CHUNK:
            yield cycles / CARRIER_HZ
        at += 6 + length
