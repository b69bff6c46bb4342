"""The BBC's own filing systems accept what the image writers make. Talkback itself plays no part."""

import random
import struct
from dataclasses import replace

import pytest
from oaknut.basic import tokenise

from talkback.emulator import BasicError, Machine
from talkback.media.bbc_file import BbcFile
from talkback.media.cassette import Tone, record
from talkback.media.disc import add_files, make_disc, read_disc
from talkback.media.tape import make_uef

DATA = BbcFile("DATA", random.Random(1).randbytes(700))
BUFFER = 0x5000


def reader(motor_control=True):
    """A BASIC program that reads DATA a byte at a time, which is slower than Talkback does it."""
    # Restarting the motor as soon as the OS stops it stands in for a recorder that ignores the relay.
    run_on = "REM" if motor_control else "IF ?&282<128 THEN *MOTOR 1"
    lines = [
        'file%=OPENUP("DATA")',  # This token is BASIC I's OPENIN.
        f"FOR place%=0 TO {len(DATA.data) - 1}",
        f"place%?{BUFFER}=BGET#file%",
        run_on,
        "NEXT",
        'PRINT "At the end: ";EOF#file%',
    ]
    source = "\n".join(f"{number} {line}" for number, line in enumerate(lines, 1))
    return BbcFile("READER", tokenise(source), 0xFFFF1900, 0xFFFF8023, locked=True)


def tape_at_true_speed(files):
    """jsbeeb plays each cycle of carrier tone for twice its time, which would hide too short a gap."""
    uef = make_uef(files)
    for cycles in sorted({sound.cycles for sound in record(files) if isinstance(sound, Tone)}):
        uef = uef.replace(struct.pack("<HIH", 0x110, 2, cycles), struct.pack("<HIH", 0x110, 2, cycles // 2))
    return uef


def run_reader(bbc):
    bbc.wait_for_text("At the end: -1", limit=50)
    return bbc.peek(BUFFER, len(DATA.data))


@pytest.mark.parametrize("model", ["b-tape", "master"])
@pytest.mark.parametrize("motor_control", [True, False])
def test_tape_leaves_time_for_bget(model, motor_control):
    with Machine(model, tape=tape_at_true_speed([reader(motor_control), DATA])) as bbc:
        bbc.queue_keys('*TAPE\rCHAIN "READER"\r')
        assert run_reader(bbc) == DATA.data


def test_a_programs_gaps_would_be_too_short_without_motor_control():
    tape = tape_at_true_speed([reader(motor_control=False), replace(DATA, load_address=BUFFER)])
    with Machine("b-tape", tape=tape) as bbc:
        bbc.queue_keys('CHAIN "READER"\r')
        with pytest.raises(BasicError, match="Block"):
            run_reader(bbc)


@pytest.mark.parametrize(("model", "tracks"), [("b-dfs090", 40), ("b", 80), ("master", 40)])
def test_dfs_boots_reads_and_saves_on_a_disc_that_was_added_to(model, tracks):
    files = [BbcFile("!BOOT", b'CHAIN "READER"\r', locked=True), replace(reader(), locked=False)]
    with Machine(model, disc=add_files(make_disc(files, "TEST", tracks), [DATA])) as bbc:
        bbc.boot()
        assert run_reader(bbc) == DATA.data
        bbc.feed(f"*SAVE w.copy {BUFFER:X}+{len(DATA.data):X}\r")
        *before, copy = read_disc(bbc.read_disc())
    assert before == [*files, DATA]
    assert (copy.name, copy.data) == ("w.copy", DATA.data)
