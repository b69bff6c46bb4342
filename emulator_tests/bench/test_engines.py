"""The benchmark's instruments. Speeds themselves are for `make bench`."""

import pytest

from bench.engines import Game, time_baseline
from support import workloads
from support.reply_cases import CASES
from talkback.character.model import Character, Pair
from talkback.character.text import tidy
from talkback.host.errors import TalkbackError


def test_the_baseline_keeps_the_rules():
    """Timing a reply compares it with Python's. One character holds the pairs of all the worked examples."""
    pairs = [Pair(*pair) for case in CASES for pair in case["pairs"]]
    lines = [tidy(heard) for case in CASES for heard, _ in case["exchanges"]]
    timings = time_baseline("standard", Character("CASES", ["Starter"], pairs), lines)
    assert len(timings) == len(lines)


def test_a_wrong_reply_is_not_timed():
    forgiving = Character(
        "EARS", ["Starter"], [Pair("what", "The baseline forgives nothing")], forgiving=True
    )
    with pytest.raises(TalkbackError, match="EARS: Starter"):
        time_baseline("standard", forgiving, ["wat"])


def test_a_timed_reply_runs_from_the_search_to_the_finished_line(images):
    [timing] = Game(images, "standard").time_replies(workloads.everyday(42), [workloads.STEM_LINE])
    assert {"PROCchoose_reply", "index_text", "mark_table", "close_text"} <= timing.by_routine.keys()
    assert not {"tidy", "show"} & timing.by_routine.keys()
