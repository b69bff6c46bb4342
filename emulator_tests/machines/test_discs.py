"""Room on the built discs, and a copy in another drive."""

from pathlib import Path

import pytest

from support.double_sided import interleave
from support.running_program import booted, disc_of
from talkback.keyscript import read_script, run_script
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, read_disc

OWN_CHARACTERS = 8  # The 40-track discs run out of sectors before they run out of names.


@pytest.mark.parametrize("image", ["standard", "standard-40t", "tube", "tube-40t"])
def test_there_is_room_for_eight_characters_of_2800_bytes(images, image):
    disc = images.path(image).read_bytes()
    mine = [BbcFile(f"MINE{number}", bytes(2800)) for number in range(OWN_CHARACTERS)]
    assert read_disc(add_files(disc, mine))[-OWN_CHARACTERS:] == mine


def test_dfs_saves_eight_more_on_the_most_crowded_disc(images):
    names = [f"MINE{number}" for number in range(OWN_CHARACTERS)]
    with booted(images, "b-tube", "tube") as program:
        program.bbc.insert_disc(images.path("tube-40t"))
        for name in names:
            program.bbc.feed(f"11{name}\r")
            program.escape()
            program.bbc.feed("4A")
        assert set(names) < {file.name for file in read_disc(program.bbc.read_disc())}
        program.bbc.feed("2A")
        assert all(name in program.bbc.screen for name in [*names, "ASTRO", "STOOGE"]), (
            program.bbc.screen.text
        )


def test_a_copy_in_another_drive(images, tmp_path):
    """Drive 2 is the second side. Drive 0 is blank, so nothing can have been loaded from there."""
    (tmp_path / "both.dsd").write_bytes(interleave(disc_of(), images.path("standard").read_bytes()))
    (tmp_path / "drive.talk").write_text(
        'on b with both.dsd\nfeed *DRIVE 2\nfeed CHAIN "TALKBAK"\n'
        f"include {Path(__file__).with_name('everyday.steps')}\nexpect no file HELEN\n"
    )
    script = read_script(tmp_path / "drive.talk")
    assert run_script(script, script.runs[0], images).failure is None
