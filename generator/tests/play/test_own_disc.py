import pytest

from talkback.emulator.errors import EmulatorError
from talkback.keyscript.workbench import Images
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import make_disc, read_disc
from talkback.play.own_disc import OwnDisc


def disc(program, **characters):
    files = [BbcFile(name, data) for name, data in characters.items()]
    return make_disc([BbcFile("TALKBAK", program, locked=True), *files], "TEST")


def test_the_twin_gets_the_new_program_and_says_which_characters_it_does_not(tmp_path):
    (tmp_path / "my-talkback.ssd").write_bytes(disc(b"old", SAME=b"s", PIRATE=b"first", MINE=b"m"))
    (tmp_path / "talkback.ssd").write_bytes(disc(b"new", SAME=b"s", PIRATE=b"second", ADDED=b"a"))
    warnings = []
    own = OwnDisc.for_disc(tmp_path / "talkback.ssd", warn=warnings.append)
    assert {file.name: file.data for file in read_disc(own.image)} == {
        "TALKBAK": b"new",
        "SAME": b"s",
        "PIRATE": b"first",
        "MINE": b"m",
        "ADDED": b"a",
    }
    assert len(warnings) == 1 and "keeps its own PIRATE, " in warnings[0]


def test_a_twin_too_full_for_the_new_program_says_so(tmp_path):
    full = make_disc([BbcFile(f"F{number}", b"x") for number in range(31)], "FULL")
    (tmp_path / "my-talkback.ssd").write_bytes(full)
    (tmp_path / "talkback.ssd").write_bytes(disc(b"new"))
    warnings = []
    assert OwnDisc.for_disc(tmp_path / "talkback.ssd", warn=warnings.append).image == full
    assert "no room for the program as last built" in warnings[0]


def test_the_advice_for_missing_images_can_be_pasted(tmp_path):
    with pytest.raises(EmulatorError, match="--out '.*my images'`"):
        Images(tmp_path / "my images").path("standard")
