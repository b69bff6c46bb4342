"""Each machine is what its name says, and its discs, memory and clock can be trusted."""

import pytest

from support.double_sided import interleave
from talkback.emulator import MODELS, EmulatorError, Machine
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc, read_disc

BOOT_DISC = make_disc([BbcFile("!BOOT", b'PRINT "boo";"ted"\r')], "TEST")
# The banner, PAGE, HIMEM, and the year in BASIC's copyright message.
FACTS = {
    "b": ("Acorn DFS", 0x1900, 0x7C00, "1982"),
    "b-dfs090": ("Acorn DFS", 0x1900, 0x7C00, "1982"),
    "b-1770": ("1770 DFS", 0x1F00, 0x7C00, "1982"),
    "b-basic1": ("Acorn DFS", 0x1900, 0x7C00, "1981"),
    "b-tape": ("32K BASIC", 0xE00, 0x7C00, "1982"),
    "b-tube": ("TUBE 6502", 0x800, 0x8000, "1982"),
    "master": ("1770 DFS", 0xE00, 0x7C00, "1984"),
    "master-shadow": ("1770 DFS", 0xE00, 0x8000, "1984"),
    "master-noscroll": ("1770 DFS", 0xE00, 0x7C00, "1984"),
    "master-adfs": ("Acorn ADFS", 0xE00, 0x7C00, "1984"),
    "master-tube": ("TUBE 6502", 0x800, 0x8000, "1984"),
}
# LDX #0, then 256 turns of DEX and BNE; STX &70; STX &2100; RTS.
COUNT_DOWN = bytes.fromhex("a200 ca d0fd 8670 8e0021 60")


@pytest.mark.parametrize("model", MODELS)
def test_the_machine_is_as_described_and_its_seed_is_basics_own(model):
    banner, page, himem, year = FACTS[model]
    with Machine(model) as bbc:
        bbc.feed("PRINT ~PAGE,~HIMEM:REPORT:PRINT\rA=RND(-77):A%=RND\r")
        for text in (banner, f"{page:X} {himem:X}", year):
            assert text in bbc.screen
        bbc.set_seed(77)
        bbc.feed("B%=RND\r")
        assert bbc.peek(0x404, 4) == bbc.peek(0x408, 4) != bytes(4)

        bbc.feed('CLS:PRINT TAB(39,24);"X";:A=GET\r')
        assert bbc.screen.lines[24 if model == "master-noscroll" else 23].endswith("X")


@pytest.mark.parametrize(("model", "version"), [("b", "DFS 1.20"), ("b-dfs090", "DFS 0.90")])
def test_the_dfs_version(model, version):
    with Machine(model) as bbc:
        bbc.feed("*HELP\r")
        assert version in bbc.screen


@pytest.mark.parametrize("model", ["b", "b-1770", "b-tube"])
def test_a_save_reaches_the_copy_but_never_the_file(model, tmp_path):
    file = tmp_path / "short.ssd"
    file.write_bytes(BOOT_DISC[:768])
    with Machine(model, disc=file) as bbc:
        bbc.boot()
        assert "booted" in bbc.screen
        data = bytes(range(256)) * 12
        bbc.poke(0x3000, data)
        bbc.feed("*SAVE DATA 3000+C00\r")
        assert [each.data for each in read_disc(bbc.read_disc())][1:] == [data]
    assert file.read_bytes() == BOOT_DISC[:768]


def test_a_swapped_disc_is_noticed_at_once():
    with Machine(disc=BOOT_DISC) as bbc:
        bbc.boot()
        bbc.insert_disc(make_disc([BbcFile("OTHER", b"x")], "SECOND"))
        bbc.feed("*CAT\r")
        assert "OTHER" in bbc.screen


def test_a_double_sided_disc_is_read_back():
    image = interleave(BOOT_DISC, make_disc([], "BACK"))
    with Machine(disc=image) as bbc:
        bbc.feed("*SAVE :2.$.FAR 3000+1000\r")
        assert [file.name for file in read_disc(bbc.read_disc(), "x.dsd")] == ["!BOOT", ":2.FAR"]


@pytest.mark.parametrize(("model", "host_cycles"), [("b", 1288), ("b-tube", 1288 / 1.5)])
def test_cycles_and_writes_are_those_of_the_language_processor(model, host_cycles):
    with Machine(model) as bbc:
        bbc.wait_for_input()
        bbc.poke(0x2000, b"\x78" + COUNT_DOWN[:-1] + b"\x58\x60")  # With interrupts off.
        bbc.watch_writes(range(0x2000, 0x2010))
        bbc.queue_keys("CALL &2000\r")
        bbc.run_until_address(0x2001)
        assert bbc.run_until_address(0x200B) == pytest.approx(host_cycles, abs=0 if model == "b" else 14)
        bbc.wait_for_input()
        assert bbc.written == {0x70, 0x2100}


@pytest.mark.parametrize("model", ["b", "b-basic1", "master", "b-tube"])
def test_the_lowest_stack_pointer_is_exact(model):
    with Machine(model) as bbc:
        bbc.feed("10 PROCa(30):END\r20 DEF PROCa(N%):IF N% PROCa(N%-1) ELSE A%=!4 AND &FFFF\r30 ENDPROC\r")
        bbc.watch_stack()
        bbc.feed("RUN\r")
        # Working out the expression that reads the pointer pushes one or two integers more.
        assert 0 <= bbc.peek_word(0x404) - bbc.lowest_stack <= 8
        assert bbc.lowest_stack < bbc.peek_word(6) - 300


def test_a_reused_process_gives_the_same_run():
    def cycles_to_boot():
        with Machine(disc=BOOT_DISC) as bbc:
            bbc.boot()
            return bbc.cycles

    first = cycles_to_boot()
    with Machine("master-tube", disc=BOOT_DISC) as other:
        other.boot()
        other.hold("A")
    assert cycles_to_boot() == first


@pytest.mark.parametrize(
    ("misuse", "complaint"),
    [
        (lambda bbc: bbc.read_disc(), "no disc"),
        (lambda bbc: bbc.insert_disc(bytes(700_000)), "700000 bytes"),
        (lambda bbc: bbc.insert_tape(b"RIFF"), "not a UEF"),
        (lambda bbc: bbc.peek(0xFFFF, 2), "64K"),
        (lambda bbc: bbc.set_seed(0), "A seed is from 1"),
        (lambda bbc: bbc.type("é"), "has no 'é'"),
        (lambda bbc: bbc.press("HOME"), "no key called 'HOME'"),
        (lambda bbc: Machine("electron"), "no machine called 'electron'"),
    ],
)
def test_misuse_is_explained(misuse, complaint):
    with Machine() as bbc, pytest.raises(EmulatorError, match=complaint):
        misuse(bbc)
