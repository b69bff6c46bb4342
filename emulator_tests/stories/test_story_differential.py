"""The BBC's story player and Python's must agree to the letter, on stories that are invented."""

import pytest

from stories.conftest import SAMPLES
from stories.invented_stories import Inventor
from stories.twin_players import machine, staged, talk, watch
from talkback.character.model import Character, Pair
from talkback.keyscript.story_examples import ENDED
from talkback.story import parse_story


def compare(program, seed):
    inventor = Inventor(seed)
    story, one_in = inventor.story, inventor.one_in
    partner = Character(
        "AL", tuple(inventor.line()[:72] for _ in range(4)), (Pair("cat*", "Your"), Pair("you ", "take all"))
    )
    stage = staged(program, story, partner)
    try:
        player, progress, replies = "" if one_in(5) else "Sam", None, []
        for visit in range(2):
            lines = [inventor.line() for _ in range(14)] + ["status"]
            dialogue, said = talk(
                stage, story, lines, seed + visit, player, progress, one_in(3), asking_why=[3]
            )
            progress, replies = dialogue.progress, replies + said
            program.bbc.press("ESCAPE")
        if seed % 3 == 0:
            stage.load("B", "AL")
            watch(stage, story, partner, 4, seed)
            program.bbc.press("ESCAPE")
            program.bbc.feed("3B")
    except AssertionError as error:
        error.add_note(f"Seed {seed}:\n{inventor.text}")
        raise
    return replies


@pytest.mark.soak
@pytest.mark.parametrize(("model", "first", "quick"), [("b", 1, 3), ("b-tube", 1001, 2), ("master", 2001, 1)])
def test_the_two_players_agree(images, soak, model, first, quick):
    with machine(images, model) as program:
        seeds = range(first, first + quick * (30 if soak else 1))
        replies = [reply for seed in seeds for reply in compare(program, seed)]
    assert sum(not reply.fell_back for reply in replies) > len(replies) / 2


def test_a_story_runs_none_of_the_code_whose_memory_it_may_take(images):
    story = parse_story("include phrases\ninclude turns\ninclude commands", SAMPLES / "all.story")
    lines = [turn.text for example in story.examples for turn in example.turns if turn.typed][::2]
    lines += ["I want to kill myself", "u wanna 1,000 boxs?"]
    with machine(images) as program:
        stage, symbols = staged(program, story), program.symbols
        stage.begin("21", "", 1)
        program.bbc.watch_writes(range(symbols["story_start"], symbols["kernel_start"]))
        for line in lines:
            stage.send(line + "\r")
            stage.send("Y" * (ENDED in program.bbc.screen))
        run = program.bbc.executed
    assert {symbols[name] for name in ("pattern_matches", "make_tail", "check_care", "work_out")} <= run
    for name in ("pairs_code", "characters_marks"):
        assert run.isdisjoint(range(symbols[name], symbols[f"{name}_end"]))
