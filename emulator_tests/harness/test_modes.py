"""Text is read in every mode."""

import io

import pytest
from PIL import Image

from talkback.emulator import Machine

SHAPES = {0: (80, 32), 1: (40, 32), 2: (20, 32), 3: (80, 25), 4: (40, 32), 5: (20, 32), 6: (40, 25)}
EVERY_CHARACTER = "".join(map(chr, range(33, 127))).replace("`", "£")


@pytest.mark.parametrize(("model", "offset"), [("b", 0), ("master", 128)])
def test_every_character_is_read_after_scrolling(model, offset):
    with Machine(model) as bbc:
        for mode, (columns, rows) in SHAPES.items():
            bbc.feed(f"MODE {mode + offset}:PRINT STRING$(50,CHR$10):FOR I=33 TO 126:VDU I:NEXT:PRINT\r")
            screen = bbc.screen
            assert (screen.columns, len(screen.lines)) == (columns, rows)
            assert "".join(screen.lines) == EVERY_CHARACTER + ">"
            assert screen.cursor == (1, rows - 1)


def test_colours_follow_the_palette_and_graphics_are_no_text():
    with Machine("b") as bbc:
        bbc.feed('MODE 1:VDU 19,2,4;0;:COLOUR 1:COLOUR 130:PRINT "hot":DRAW 10,10\r')
        (place,) = bbc.screen.find("hot")
        assert {(cell.colour, cell.background) for cell in place} == {("red", "blue")}
        assert bbc.screen.lines[-1] == "▒"
        colours = {colour for _, colour in Image.open(io.BytesIO(bbc.png())).convert("RGB").getcolors()}
        assert {(255, 0, 0), (0, 0, 255)} <= colours
