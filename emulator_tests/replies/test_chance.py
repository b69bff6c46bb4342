"""The Python engine's RND against the real BASIC ROMs."""

import re

import pytest

from talkback.basic.chance import MAX_SEED, Chance
from talkback.emulator import Machine

DRAWS = 1000


@pytest.mark.parametrize("model", ["b-basic1", "b", "master"])
def test_rnd_is_basics_own(model):
    with Machine(model) as bbc:
        bbc.wait_for_input()
        for seed in (1, 12345, MAX_SEED):
            bbc.feed(
                f"CLS:A%=RND(-{seed}):FOR I%=1 TO {DRAWS}:A%=RND:NEXT:FOR I%=1 TO 9:PRINT STR$~RND:NEXT\r"
            )
            chance = Chance(seed)
            expected = [f"{chance.rnd() % 2**32:X}" for _ in range(DRAWS + 9)][DRAWS:]
            assert re.findall(r"^[0-9A-F]+$", bbc.screen.text, re.MULTILINE) == expected
