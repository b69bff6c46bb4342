"""The rates that teachers are given are those of the committed weights.

The sealed lines are model-written and model-labelled. They were written apart from the training lines, and
nothing may be tuned on them.
"""

import re
from pathlib import Path

import pytest

from support.care_lines import sealed_lines, training_lines
from talkback.character.care import Concern, concern_in

TEACHERS = Path(__file__).parents[3] / "docs" / "teachers.md"


@pytest.mark.parametrize("label", ["serious", "sad", "playful", "ordinary"])
def test_the_rates_are_those_that_teachers_are_given(label):
    concerns = [concern_in(line) for line in sealed_lines(label)]
    assert len(concerns) >= (100 if label == "sad" else 200)
    counts = (sum(concern >= least for concern in concerns) for least in (Concern.SERIOUS, Concern.SAD))
    cells = " | ".join(f"{count} ({count / len(concerns):.1%})" for count in counts)
    assert f"| {len(concerns)} {label} | {cells} |" in TEACHERS.read_text(encoding="utf-8")


def test_no_sealed_line_was_trained_on():
    def plain(lines):
        return {tuple(re.findall(r"\w+", line.lower().replace("'", ""))) for line in lines}

    assert plain(sealed_lines()) & plain(training_lines()) == set()
