import random

import pytest
from oaknut.dfs import ACORN_DFS_80T_SINGLE_SIDED, DFS
from oaknut.dfs.formats import WATFORD_DFS_80T_SINGLE_SIDED

from support.double_sided import interleave
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc

TRACK = 2560
BOOT = BbcFile("!BOOT", b'CHAIN "TALKBAK"\r', locked=True)
PROGRAM = BbcFile("TALKBAK", random.Random(1).randbytes(6000), 0xFFFF1900, 0x8023, locked=True)
ASTRO = BbcFile("ASTRO", random.Random(2).randbytes(700))
FILES = [BOOT, PROGRAM, ASTRO]
USED = 27 * 256 + 700
NEW = BbcFile("NEW", b"new" * 1000)
DISC = make_disc(FILES, "TALKBACK")


def patched(image, at, data):
    return image[:at] + data + image[at + len(data) :]


@pytest.mark.parametrize(("tracks", "size_bytes"), [(40, b"\x31\x90"), (80, b"\x33\x20")])
def test_image_is_full_length_bootable_and_declares_its_size(tracks, size_bytes):
    image = make_disc(FILES, "TALKBACK", tracks)
    assert len(image) == tracks * TRACK
    assert image[0x106:0x108] == size_bytes
    assert image[:32] == b"TALKBACKASTRO  $TALKBAK\xa4!BOOT  \xa4"
    assert image[512:].startswith(BOOT.data)
    assert read_disc(image) == FILES
    assert image == make_disc(FILES, "TALKBACK", tracks)


def test_data_disc_does_not_boot():
    assert make_disc([], "DATA", bootable=False)[0x106] == 0x03


@pytest.mark.parametrize("tracks", [40, 80])
@pytest.mark.parametrize("length", [USED, 40 * TRACK, 80 * TRACK, 80 * TRACK + 128, 160 * TRACK])
def test_short_and_padded_images_are_read_and_come_back_full_length(tracks, length):
    image = make_disc(FILES, "T", tracks)[:USED].ljust(length, b"\xe5")
    assert read_disc(image, "a.ssd") == FILES
    added = add_files(image, [NEW])
    assert read_disc(added) == [*FILES, NEW]
    assert len(added) == max(length, tracks * TRACK)


@pytest.mark.parametrize(
    ("source", "tracks", "join"),
    [
        ("a.dsd", 40, interleave),
        ("A.DSD", 80, interleave),
        ("short.dsd", 80, lambda *sides: interleave(*sides)[: 6 * TRACK]),
        ("misnamed.ssd", 80, interleave),
        ("a.ssd", 40, bytes.__add__),
        ("a.ssd", 80, bytes.__add__),
        ("a.dsd", 80, bytes.__add__),
    ],
)
def test_both_sides_are_read_and_adding_spares_the_second(source, tracks, join):
    image = join(make_disc(FILES, "ONE", tracks), make_disc([BbcFile("W.bomb", PROGRAM.data)], "TWO", tracks))
    second = BbcFile(":2.W.bomb", PROGRAM.data)
    assert read_disc(image, source) == [*FILES, second]
    assert read_disc(add_files(image, [NEW], source=source), source) == [*FILES, NEW, second]


@pytest.mark.parametrize("filler", [b"\0", b"\xe5"])
def test_dsd_with_an_unformatted_second_side(filler):
    assert read_disc(interleave(DISC, filler * len(DISC)), "a.dsd") == FILES


def test_colour_codes_in_a_title_are_no_fault():
    assert read_disc(patched(DISC, 0, b"\x0c\x81RED\x82")) == FILES


def test_watford_catalogue_is_read_but_never_written():
    image = bytearray(80 * TRACK)
    image[0x106:0x108] = image[0x306:0x308] = b"\x03\x20"
    image[0x200:0x208] = b"\xaa" * 8
    disc = DFS.from_buffer(memoryview(image), WATFORD_DFS_80T_SINGLE_SIDED)
    files = [BbcFile(f"F{n}", bytes([n])) for n in range(40)]
    for file in files:
        disc.path(f"$.{file.name}").write_bytes(file.data)
    assert read_disc(bytes(image)) == files
    with pytest.raises(TalkbackError, match="Watford"):
        add_files(bytes(image), [NEW])


def test_control_codes_in_names_are_not_passed_on():
    assert read_disc(patched(DISC, 8, b"\x1b[2J\x9b\x7f\xc1\x07"))[-1].name == "?.?[2J??A"


def test_replacing_ignores_case_and_needs_permission():
    with pytest.raises(TalkbackError, match="already has a file called astro"):
        add_files(DISC, [BbcFile("astro", b"x")])
    replaced = add_files(DISC, [BbcFile("astro", b"x")], replace=True)
    assert read_disc(replaced) == [BOOT, PROGRAM, BbcFile("astro", b"x")]
    assert DFS.from_buffer(memoryview(bytearray(replaced)), ACORN_DFS_80T_SINGLE_SIDED).validate() == []
    with pytest.raises(TalkbackError, match="TALKBAK is locked"):
        add_files(DISC, [BbcFile("TALKBAK", b"x")], replace=True)


def test_full_catalogue_still_allows_replacing():
    full = make_disc([BbcFile(f"F{n}", b"x") for n in range(31)], "FULL")
    assert BbcFile("F3", b"y") in read_disc(add_files(full, [BbcFile("F3", b"y")], replace=True))
    with pytest.raises(TalkbackError, match="no room for NEW, as the catalogue is full"):
        add_files(full, [NEW])


def test_padding_is_not_room_on_a_40_track_disc():
    image = make_disc([BbcFile("BIG", bytes(397 * 256))], "FULL", 40).ljust(80 * TRACK, b"\0")
    assert len(read_disc(add_files(image, [BbcFile("FITS", bytes(256))]))) == 2
    with pytest.raises(TalkbackError, match="no room for OVER"):
        add_files(image, [BbcFile("OVER", bytes(257))])


@pytest.mark.parametrize("name", ["", "EIGHTISH", "A B", "A*", "A#", "a:b", 'A"', "AB.C", "É", "A\n"])
def test_names_that_dfs_commands_cannot_use_are_refused(name):
    with pytest.raises(TalkbackError, match="not a DFS file name"):
        make_disc([BbcFile(name, b"x")], "T")


@pytest.mark.parametrize(
    ("image", "message"),
    [
        pytest.param(b"", "only 0 bytes", id="empty"),
        pytest.param(bytes(80 * TRACK), "not a DFS disc image", id="unformatted"),
        pytest.param(b"Some text.\n" * 999, "not a DFS disc image", id="text"),
        pytest.param(DISC * 6, "over 1 MB", id="huge"),
        pytest.param(DISC[: USED - 1], "ASTRO runs past the end", id="cut short"),
        pytest.param(patched(DISC, 0x10F, b"\x01"), "ASTRO lies outside", id="in the catalogue"),
        pytest.param(patched(DISC, 0x10E, b"\x03\x1f"), "ASTRO lies outside", id="off the end"),
        pytest.param(patched(DISC, 0x10F, b"\x04"), "TALKBAK overlaps ASTRO", id="overlap"),
    ],
)
def test_damage_is_named(image, message):
    for action in (lambda: read_disc(image, "a.ssd"), lambda: add_files(image, [NEW], source="a.ssd")):
        with pytest.raises(TalkbackError, match=f"^a.ssd.*{message}"):
            action()


def test_random_damage_gives_an_error_or_loses_nothing():
    chance = random.Random(6)
    originals = {"a.ssd": DISC, "a.dsd": interleave(DISC, DISC)}
    refused = 0
    for _ in range(1000):
        source = chance.choice(list(originals))
        image = bytearray(originals[source])
        for _ in range(chance.randint(1, 5)):
            image[chance.choice([0, 256, TRACK, TRACK + 256]) + chance.randrange(32)] = chance.randrange(256)
        image = bytes(image[: chance.choice([None, None, chance.randrange(8 * TRACK)])])
        try:
            before = read_disc(image, source)
            assert all(file.name.isprintable() for file in before)
            added = add_files(image, [NEW], source=source)
        except TalkbackError:
            refused += 1
        else:
            assert {*read_disc(added, source)} == {*before, NEW}
    assert 200 < refused < 800
