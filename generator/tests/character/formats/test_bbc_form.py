import pytest

from talkback.character.formats import layout
from talkback.character.formats.bbc_form import decode, encode, seal
from talkback.character.model import Character, Pair
from talkback.host.errors import TalkbackError

SMALL = encode(Character("AL", ["Hi"], [Pair("a ", "£")]))


def changed(at, byte):
    return SMALL[:at] + bytes([byte]) + SMALL[at + 1 :]


def test_the_bytes():
    covered = b"\x1f\x00" + b"\x00\x01\x01\x00" + b"AL\r\r\r\r\r\r" + b"\x82a \x81`" + b"\x80\x82Hi" + b"\xff"
    weighted = sum(byte * (len(covered) - at) for at, byte in enumerate(covered))
    assert b"TKBK\x01" + bytes([sum(covered) % 256, weighted % 256]) + covered == SMALL


def test_a_full_character_takes_the_space_that_the_layout_says():
    full = Character(
        "ABCDEFG", ["s" * 72] * 4, [Pair("k" * 32, "r" * 72)] * 121, about="a" * 72, partner="HIJKLMN"
    )
    assert len(encode(full)) == layout.full_size(121)
    assert decode(encode(full), "FULL") == full


def test_every_flipped_bit_and_every_shortening_is_noticed():
    flipped = [changed(at, byte ^ 1 << bit) for at, byte in enumerate(SMALL) for bit in range(8)]
    for data in flipped + [SMALL[:length] for length in range(len(SMALL))]:
        with pytest.raises(TalkbackError, match="^AL "):
            decode(data, "AL")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a Talkback character: it is empty"),
        (b"\r\x00\x0a", "not a Talkback character"),
        (changed(layout.AT_VERSION, 4), "newer Talkback"),
        (changed(layout.AT_VERSION, 3), "not as Talkback stores them"),
        (SMALL[:9], "cut short"),
        (SMALL + b"\0", "32 bytes, and its header says 31"),
        (SMALL.replace(b"Hi", b"iH"), "checksum"),
        (seal(changed(layout.AT_PAIRS, 2)), "as many records"),
        (seal(changed(layout.AT_SWITCHES, 2)), "not as Talkback stores them"),
        (seal(SMALL.replace(b"AL", b"al")), "not as Talkback stores them"),
        (seal(SMALL.replace(b"\x82a ", b"\x82A ")), "not as Talkback stores them"),
        (seal(SMALL.replace(b"\x82Hi", b"\x83Hi")), "not as Talkback stores them"),
        (seal(SMALL.replace(b"\x80", b"\x81x")), "not as Talkback stores them"),
        (seal(SMALL[:-1] + b"\xfe"), "not as Talkback stores them"),
        (seal(SMALL.replace(b"Hi", b"H\x1b")), "control code"),
        (seal(SMALL.replace(b"\x82Hi", b"\xc9" + b"x" * 73)), "the most is 72"),
        (seal(changed(layout.AT_SWITCHES, 1).replace(b"a ", b"a/")), "wrong mark in pair 1"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(data, message):
    with pytest.raises(TalkbackError, match=message):
        decode(data, "AL")
