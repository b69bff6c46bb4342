import io
from itertools import product

from talkback.emulator.devices import printed_text
from talkback.play.paper import Paper


def test_the_text_is_the_same_however_the_bytes_arrive():
    for printed, size in product(map(bytes, product(b"\r\n\x81", repeat=6)), (1, 2, 3)):
        paper = Paper(file := io.StringIO())
        for end in range(0, len(printed) + 1, size):
            paper.catch_up(printed[:end])
        assert file.getvalue() == printed_text(printed), printed
