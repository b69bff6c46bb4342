"""The Python engine's RND against the real BASIC ROMs."""

import re

import pytest

from replies.comparison import Comparison
from support.running_program import with_printer
from talkback.basic.chance import MAX_SEED, Chance
from talkback.character.model import Character, Pair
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


@pytest.mark.parametrize("model", ["b-basic1", "master"])
def test_the_kernel_and_basic_take_turns_with_one_generator(images, model):
    """BASIC draws for a reply's first remark, and the kernel for the rest."""
    pairs = [Pair(f"-{name}", f"{number} &") for name in "abc" for number in range(7)]
    dice = Character("DICE", ["Done"], pairs, scripted=True)
    with with_printer(images, "standard", model) as stage:
        stage.cast(dice)
        comparison = Comparison(stage, [dice], seed=12345)
        comparison.talk_to("A", ["go"] * 5)
        assert len({reply.text for reply in comparison.replies}) == 5
