from collections import Counter

import pytest

from support.running_program import with_printer
from talkback.character.model import Character, Pair

# An even choice among five goes past this chi-squared once in a thousand tries.
CHI_SQUARED_LIMIT = 18.47


@pytest.mark.soak
def test_each_response_is_as_likely_wherever_it_stands(images, soak):
    draws = 3000 if soak else 200
    pairs = [Pair("a*" if place in (0, 1, 20, 33, 41) else "z", str(place)) for place in range(42)]
    with with_printer(images, "standard") as stage:
        stage.cast(Character("DICE", ["Starter"], pairs))
        stage.talk_to("A", seed=1)
        # The tail changes each time, so no Response is left out as a repeat.
        counts = Counter(stage.send(f"a {draw % 2}\r")[-1].split()[1] for draw in range(draws))
    assert counts.keys() == {"0", "1", "20", "33", "41"}
    expected = draws / len(counts)
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < CHI_SQUARED_LIMIT
