"""The tape images, read back by decoders that share no code with the writer."""

import io
import random
import re
import struct
import wave

import pytest

from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.tape import make_uef, make_wav

PROGRAM = BbcFile("TALKBAK", random.Random(1).randbytes(600), 0xFFFF1900, 0xFFFF8023, locked=True)
DATA = BbcFile("ASTRO", bytes(range(256)) * 2)
FILES = [PROGRAM, DATA, BbcFile("EMPTY", b""), BbcFile("TENLETTERS", b"\x00")]


def crc(data):
    register = 0
    for byte in data:
        register ^= byte << 8
        for _ in range(8):
            register = (register << 1 ^ (0x1021 if register & 0x8000 else 0)) & 0xFFFF
    return register


def chunks(uef):
    assert uef[:12] == b"UEF File!\x00\x0a\x00"
    stream = io.BytesIO(uef[12:])
    while header := stream.read(6):
        kind, length = struct.unpack("<HI", header)
        body = stream.read(length)
        assert len(body) == length
        yield kind, body


def blocks_in_uef(uef):
    """Each block, with the seconds of carrier tone before it."""
    carrier = 0
    for kind, body in chunks(uef):
        if kind == 0x0100:
            yield carrier, body
        carrier = struct.unpack("<H", body)[0] / 2400 if kind == 0x0110 else 0


def blocks_in_wav(data):
    """As `blocks_in_uef`, by timing the half-waves as the BBC's serial ULA does."""
    with wave.open(io.BytesIO(data)) as wav:
        assert (wav.getnchannels(), wav.getsampwidth()) == (1, 1)
        rate, samples = wav.getframerate(), wav.readframes(wav.getnframes())
    levels = samples.translate(b"-" * 128 + b"0" + b"+" * 127)
    names = {(b"-", 1200): "L", (b"+", 1200): "l", (b"-", 2400): "S", (b"+", 2400): "s"}
    halves = "".join(
        " " if run[0] == ord("0") else names[run[:1], round(rate / (2 * len(run)))]
        for run in re.findall(rb"-+|\++|0+", levels)
    )
    bits = halves.replace("Ll", "0").replace("SsSs", "1")
    assert set(bits) == set("01 ")
    for carrier, frames in re.findall(r"(1+)((?:0[01]{8}1)*)", bits):
        if frames:
            yield len(carrier) / 1200, bytes(int(byte[::-1], 2) for byte in re.findall(r"0(.{8})1", frames))


def files_in(blocks):
    data, expected_number = b"", 0
    for _, block in blocks:
        assert block[0] == 0x2A
        name, rest = block[1:].split(b"\0", 1)
        load, run, number, length, flags, spare = struct.unpack("<IIHHBI", rest[:17])
        assert crc(name + b"\0" + rest[:19]) == 0
        body = rest[19:]
        assert (number, spare, len(body), crc(body)) == (expected_number, 0, length and length + 2, 0)
        assert flags in ((0x00, 0x80) if length == 256 else (0x80,) if length else (0xC0,))
        data, expected_number = data + body[:length], number + 1
        if flags & 0x80:
            yield name.decode(), data, load, run
            data, expected_number = b"", 0
    assert expected_number == 0


def test_uef_has_only_well_formed_chunks_and_starts_with_its_origin():
    (first_kind, origin), *rest = chunks(make_uef(FILES))
    assert (first_kind, origin) == (0x0000, b"Talkback\0")
    assert {(kind, len(body)) for kind, body in rest if kind != 0x0100} == {(0x0110, 2), (0x0116, 4)}
    assert [struct.unpack("<f", body) for kind, body in rest if kind == 0x0116] == [(2.0,)] * len(FILES)


def test_uef_holds_the_files_in_order_and_none_is_run_only():
    expected = [(file.name, file.data, file.load_address, file.exec_address) for file in FILES]
    assert list(files_in(blocks_in_uef(make_uef(FILES)))) == expected


def test_header_is_the_one_a_real_machine_recorded():
    # The header of the capture in BeebWiki's "Example UEF file".
    recorded = "2A 534C4F4144 00 0019FFFF 0019FFFF 0000 6D00 80 00000000 FA14"
    [(_, block)] = blocks_in_uef(make_uef([BbcFile("SLOAD", bytes(109), 0xFFFF1900, 0xFFFF1900)]))
    assert block[:26] == bytes.fromhex(recorded)
    assert len(block) == 0x89


def test_wav_decodes_to_the_same_blocks_and_tones_as_the_uef():
    heard = list(blocks_in_wav(make_wav(FILES)))
    assert len(heard) == 7
    assert heard == list(blocks_in_uef(make_uef(FILES)))


def test_data_files_leave_longer_between_blocks_than_programs():
    tones = [seconds for seconds, _ in blocks_in_uef(make_uef([PROGRAM, DATA]))]
    assert tones == [5.1, 0.9, 0.9, 5.1, 2.5]


def test_tone_follows_the_last_byte():
    assert [kind for kind, _ in chunks(make_uef([DATA]))][-2:] == [0x0100, 0x0110]


@pytest.mark.parametrize("name", ["", "ELEVENCHARS", "A B", 'A"', "A\0", "É"])
def test_names_that_tape_cannot_hold_are_refused(name):
    with pytest.raises(TalkbackError, match="not a tape file name"):
        make_uef([BbcFile(name, b"x")])
