import pytest

from talkback.emulator.errors import EmulatorError
from talkback.keyscript.workbench import Images
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc, remove_files
from talkback.play.own_disc import OwnDisc


def disc(program, **characters):
    files = [BbcFile(name, data) for name, data in characters.items()]
    return make_disc([BbcFile(name, program, locked=True) for name in ("TALKBAK", "CODE")] + files, "TEST")


def changed(image, **files):
    """None deletes a file."""
    image = remove_files(image, [name for name in files if name in contents(image)])
    return add_files(image, [BbcFile(name, data) for name, data in files.items() if data is not None])


def contents(image):
    return {file.name: file.data for file in read_disc(image)}


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def play(tmp_path, warnings):
    """Starts a game, after a build if one is given."""

    def start(built=None):
        if built:
            (tmp_path / "talkback.ssd").write_bytes(built)
        return OwnDisc.for_disc(tmp_path / "talkback.ssd", warn=warnings.append)

    return start


def save(own, **files):
    own.keep(changed(own.image, **files))


def test_with_no_new_build_the_twin_is_as_the_player_left_it(play, warnings):
    own = play(disc(b"old", JOKER=b"j", ASTRO=b"a"))
    save(own, TALKBAK=b"edited", JOKER=None, ASTRO=b"mine")
    assert (play().image, warnings) == (own.image, [])


def test_a_new_build_changes_only_what_the_player_did_not(play, warnings):
    own = play(disc(b"old", AS_WAS=b"1", EDITED=b"1", BOTH=b"1", GONE=b"1", DROPPED=b"1"))
    save(own, EDITED=b"mine", BOTH=b"mine", GONE=None, MINE=b"mine")
    own = play(disc(b"new", AS_WAS=b"2", EDITED=b"1", BOTH=b"2", GONE=b"2", ADDED=b"2"))
    assert contents(own.image) == {
        **dict.fromkeys(["TALKBAK", "CODE"], b"new"),
        **dict.fromkeys(["AS_WAS", "ADDED"], b"2"),
        **dict.fromkeys(["EDITED", "BOTH", "MINE"], b"mine"),
        "DROPPED": b"1",
    }
    assert len(warnings) == 1 and "keeps its own BOTH, " in warnings[0]
    save(own, ADDED=None)
    assert "ADDED" not in contents(play().image)


def test_an_edited_program_is_never_mixed_with_a_new_one(play, warnings):
    save(play(disc(b"old")), TALKBAK=b"edited")
    assert contents(play(disc(b"new", ADDED=b"a")).image) == {
        "TALKBAK": b"edited",
        "CODE": b"old",
        "ADDED": b"a",
    }
    assert "you have changed TALKBAK" in warnings[0]


def test_a_twin_with_no_ledger_is_copied_before_it_gets_the_new_program(play, warnings, tmp_path):
    (tmp_path / "my-talkback.ssd").write_bytes(old := disc(b"old", PIRATE=b"first"))
    own = play(disc(b"new", PIRATE=b"second", ADDED=b"a"))
    assert contents(own.image) == {"TALKBAK": b"new", "CODE": b"new", "PIRATE": b"first", "ADDED": b"a"}
    assert (tmp_path / "changed-1-my-talkback.ssd").read_bytes() == old
    assert "changed-1-my-talkback.ssd" in warnings[0] and "keeps its own PIRATE, " in warnings[1]


def test_a_twin_too_full_for_the_new_program_says_so(play, warnings, tmp_path):
    full = make_disc([BbcFile(f"F{number}", b"x") for number in range(31)], "FULL")
    (tmp_path / "my-talkback.ssd").write_bytes(full)
    assert play(disc(b"new", ADDED=b"a")).image == full
    assert "no room for the program as last built" in warnings[0] and "the new ADDED" in warnings[1]


def test_two_games_on_one_disc_keep_each_others_saves(play):
    first, second = play(disc(b"p", OLD=b"o", OLDER=b"o")), play()
    save(first, ONE=b"1", OLD=None)
    save(second, TWO=b"2", OLDER=b"new")
    save(first, ONE=b"again")
    save(second, TWO=None, THREE=b"3")
    kept = contents(first.path.read_bytes())
    assert kept == {"TALKBAK": b"p", "CODE": b"p", "ONE": b"again", "OLDER": b"new", "THREE": b"3"}
    assert second.path == first.path and len(second.notices) == 1


@pytest.mark.parametrize(
    "outside",
    [
        pytest.param(lambda image: changed(image, OLD=b"theirs"), id="the same file"),
        pytest.param(lambda image: changed(image, OLD=None), id="deleted"),
        pytest.param(lambda image: changed(image, NEW=b"theirs"), id="the same new name"),
        pytest.param(lambda image: changed(image, **{f"F{n}": b"x" for n in range(28)}), id="filled"),
        pytest.param(lambda _: b"no longer a disc", id="replaced"),
    ],
)
def test_what_cannot_be_merged_is_saved_beside(tmp_path, outside):
    (path := tmp_path / "a.ssd").write_bytes(disc(b"p", OLD=b"o"))
    own = OwnDisc.for_disc(path, warn=pytest.fail)
    path.write_bytes(theirs := outside(own.image))
    save(own, OLD=b"mine", NEW=b"mine")
    save(own, LATER=b"mine")
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {
        "a.ssd": theirs,
        "saved-1-a.ssd": own.image,
    }
    assert len(own.notices) == 1 and own.notices[0].endswith("saved-1-a.ssd")


def test_a_new_title_is_not_lost_in_a_merge(play):
    first, second = play(disc(b"p")), play()
    save(first, ONE=b"1")
    second.keep(b"MINE" + second.image[4:])
    assert second.path.read_bytes().startswith(b"MINE") and "ONE" in contents(first.path.read_bytes())


def test_the_advice_for_missing_images_can_be_pasted(tmp_path):
    with pytest.raises(EmulatorError, match="--out '.*my images'`"):
        Images(tmp_path / "my images").path("standard")
