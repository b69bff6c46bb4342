import random
from itertools import pairwise

import pytest
from oaknut.dfs import ACORN_DFS_80T_SINGLE_SIDED, DFS
from oaknut.discimage import DiscFormat

from support.double_sided import interleave
from talkback.host.errors import TalkbackError
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import DiscFullError, add_files, make_disc, read_disc, remove_files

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
    disc = DFS.from_buffer(
        memoryview(image), DiscFormat(ACORN_DFS_80T_SINGLE_SIDED.surface_specs, "watford-dfs")
    )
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


def slots(image):
    """Each file's start sector and length in sectors, in the catalogue's order."""
    rows = [image[at : at + 8] for at in range(0x108, 0x108 + image[0x105], 8)]
    return [((row[6] & 3) << 8 | row[7], -(-(row[4] | row[5] << 8) // 256)) for row in rows]


def test_no_file_reaches_past_the_start_of_the_one_listed_before_it():
    chance, image, files = random.Random(3), make_disc([], "T", tracks=2), {}
    for _ in range(400):
        name = chance.choice("ABCDEFGH")
        if name in files and chance.random() < 0.4:
            image = remove_files(image, [files.pop(name).name])
        else:
            file = BbcFile(name, chance.randbytes(chance.choice([0, 0, 1, 500, 500])))
            image, files[name] = add_files(image, [file], replace=True), file
        assert all(start + length <= above for (above, _), (start, length) in pairwise(slots(image)))
        assert set(read_disc(image)) == set(files.values())


def test_scattered_room_is_brought_together():
    files = [BbcFile(f"F{n}", bytes([n]) * 256 * length) for n, length in enumerate([100, 98, 0, 100, 100])]
    big = BbcFile("BIG", b"b" * 200 * 256)
    image = add_files(remove_files(make_disc(files, "T", 40), ["F0", "f3"]), [big])
    assert read_disc(image) == [files[1], files[2], files[4], big]


@pytest.mark.parametrize(("before", "after"), [(0x08, 0x09), (0x09, 0x10), (0x99, 0x00), (0x1A, 0x21)])
def test_the_cycle_number_counts_in_bcd(before, after):
    image = patched(DISC, 0x104, bytes([before]))
    assert add_files(image, [NEW])[0x104] == remove_files(image, ["ASTRO"])[0x104] == after


@pytest.mark.parametrize("title", [b"AB" + bytes(10), b"\x81RED\x82 \0green", b"A  \0 \0\0\0\0  \0"])
def test_the_title_keeps_every_byte(title):
    image = patched(patched(DISC, 0, title[:8]), 0x100, title[8:])
    for changed in (add_files(image, [NEW]), remove_files(image, ["ASTRO"])):
        assert changed[:8] + changed[0x100:0x104] == title


@pytest.mark.parametrize("files", [[], FILES])
@pytest.mark.parametrize("sectors", [350, 391, 399, 400, 799, 820])
def test_the_disc_keeps_its_size_and_is_filled_exactly(sectors, files):
    length = -(-sectors // 10) * TRACK
    image = patched(make_disc(files, "T"), 0x106, (0x3000 + sectors).to_bytes(2))[:length].ljust(
        length, b"\0"
    )
    rest = BbcFile("REST", b"r" * 256 * (sectors - (30 if files else 2)))
    added = add_files(image, [rest])
    assert (len(added), added[0x106:0x108], read_disc(added)) == (length, image[0x106:0x108], [*files, rest])
    with pytest.raises(DiscFullError):
        add_files(added, [BbcFile("OVER", b"x")])


@pytest.mark.parametrize(
    "padding", [bytes(256), b"\xe5" * 256, b"junk" * 64, bytes(TRACK), bytes(80 * TRACK)], ids=len
)
def test_a_file_that_looks_like_a_second_side_is_only_a_file(padding):
    copy = BbcFile("COPY", bytes(8 * 256) + DISC[:512])
    image = make_disc([copy], "T") + padding
    added = add_files(image, [NEW], source="a.ssd")
    assert (len(added), read_disc(added[: 80 * TRACK])) == (len(image), [copy, NEW])


def test_one_side_that_is_called_a_dsd_is_not_doubled():
    added = add_files(DISC, [NEW], source="a.dsd")
    assert (len(added), read_disc(added, "a.ssd")) == (len(DISC), [*FILES, NEW])


def test_removing_from_the_second_side_spares_the_first():
    image = remove_files(interleave(DISC, DISC), [":2.ASTRO", ":2.!BOOT"], "a.dsd")
    assert [file.name for file in read_disc(image, "a.dsd")] == ["!BOOT", "TALKBAK", "ASTRO", ":2.TALKBAK"]
