"""Real keys, pressed without waiting for the machine."""

import pytest

from bench import worst_cases
from support import workloads
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import encode

LINES = ["Can you see Mississippi, 1100 miles off?", "ok", "ok", "CAN YOU TYPE; as £ast as Me!"]


@pytest.mark.parametrize("keys_per_second", [6, 13, 20])
def test_typing_straight_on_through_slow_replies_loses_no_keys(stage, keys_per_second):
    character = workloads.one_stem(stage.symbols["max_pairs"])
    stage.cast(character)
    stage.talk_to("A", seed=1)
    stage.bbc.type_at("".join(line + "\r" for line in LINES), keys_per_second)
    dialogue = Dialogue(character, seed=1)
    assert stage.send("") == [
        str(said) for line in LINES for said in (dialogue.join_in(line), dialogue.next_line())
    ]


def test_escape_answers_during_a_slow_search(stage):
    character = worst_cases.many_groups(stage.symbols["max_pairs"])
    stage.cast(character)
    stage.talk_to("A", seed=1)
    stage.bbc.feed(worst_cases.DOTS_AND_LETTERS)
    stage.bbc.queue_keys("\r")
    stage.bbc.run_until_address(stage.symbols["next_keyword"])
    assert stage.bbc.try_wait_for_input(0.2) is None, "it should still be searching"
    stage.bbc.press("ESCAPE", wait=False)
    stage.bbc.wait_for_input(limit=1)  # Left alone, the search would take longer than this.
    assert "Start dialogue" in stage.bbc.screen
    assert stage.held("A") == encode(character)
    assert stage.talk_to("A", seed=1, you_first=False)[-1] == f"{character.name}: Go on"
