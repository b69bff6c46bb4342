"""The kernel unpacks every code as the packer meant it, and leaves alone whatever can be typed."""

from itertools import accumulate, pairwise

import pytest

from support.running_program import BOTH_BUILDS, booted
from talkback.build.messages import COLUMNS, FIRST_CODE, unpacked

CYAN = b"\x86"


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_each_code(images, model, build):
    with booted(images, model, build) as game:
        bbc, symbols = game.bbc, game.symbols
        heights = [symbols[f"height_{at + 1}"] for at in range(COLUMNS)]
        edges = accumulate(heights, initial=symbols["column_1"])
        columns = [bbc.peek(start, end - start) for start, end in pairwise(edges)]
        codes = bytes((FIRST_CODE + row) % 256 for row in range(heights[0])).translate(None, b"\0\r")
        bbc.feed("6")
        # A typed command lies where the text is unpacked, so a program makes the call.
        bbc.feed(f"1 $&{symbols['shown']:X}=$&3000:X%=0:Y%=0:CALL&{symbols['show']:X}:A%=GET:END\r")
        for text in (bytes(range(32, 127)), *(codes[at : at + 10] for at in range(0, len(codes), 10))):
            bbc.poke(0x3000, CYAN + text + b"\r")
            bbc.feed("RUN\r")
            wanted = CYAN + unpacked(text, columns) + b"\r"
            assert bbc.peek(symbols["unpacked"], len(wanted)) == wanted
            bbc.feed(" ")
