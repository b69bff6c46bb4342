"""Load's list of a crowded disc."""

import random

import pytest

from support.made_up import ANN
from support.running_program import booted, disc_of, file_of
from talkback.emulator.adfs import copy_to_adfs
from talkback.media.bbc_file import BbcFile

COLUMN_WIDTH, LIST_ROWS = 10, slice(4, 18)


def listed(screen):
    rows = screen.lines[LIST_ROWS]
    cells = (
        row[left + 2 : left + COLUMN_WIDTH].strip() for left in range(0, 40, COLUMN_WIDTH) for row in rows
    )
    return [cell for cell in cells if cell]


@pytest.mark.parametrize("system", ["DISC", "ADFS"])
def test_a_full_catalogue_is_sorted_into_columns(images, system):
    names = [
        "A",
        "AB",
        "ABCDEFG",
        "ABCDEFH",
        "lower",
        "TALK",
        "TALKBA",
        *(f"KID{number}" for number in range(19)),
    ]
    others = ["TALKBAK", "!BOOT", "LANDS+", "2UP"]
    files = [file_of(ANN), *(BbcFile(name, b"x") for name in names + others)]
    random.Random(1).shuffle(files)
    disc = disc_of(*files)
    expected = sorted(["ANN", *map(str.upper, names)])
    with booted(images, "master") as program:
        bbc = program.bbc
        bbc.insert_disc(copy_to_adfs(disc) if system == "ADFS" else disc)
        bbc.feed(f"6*{system}\rGOTO 100\r")
        if system == "ADFS":
            expected += [f"ZED{number}" for number in range(10, 25)]
            bbc.feed("6*SAVE TOOLONGNAM 0+1\r" + "".join(f"*SAVE {name} 0+1\r" for name in expected[-15:]))
            bbc.feed("GOTO 100\r")
        bbc.feed("2A")
        assert listed(bbc.screen) == expected
        bbc.press("DOWN", "RIGHT", "DOWN")
        assert f"] {expected[15]}" in bbc.screen
        bbc.press("LEFT", "DOWN", "DOWN", "DOWN", "RETURN")
        assert program.characters == (ANN, None)
