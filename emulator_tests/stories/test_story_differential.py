"""The BBC's story player and Python's must agree to the letter, on stories that are invented."""

import pytest

from stories.invented_stories import Inventor
from stories.twin_players import machine, staged, talk, watch
from talkback.character.model import Character, Pair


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
@pytest.mark.parametrize(("model", "first", "quick"), [("b", 1, 6), ("b-tube", 1001, 2), ("master", 2001, 1)])
def test_the_two_players_agree(images, soak, model, first, quick):
    with machine(images, model) as program:
        seeds = range(first, first + quick * (15 if soak else 1))
        replies = [reply for seed in seeds for reply in compare(program, seed)]
    assert sum(not reply.fell_back for reply in replies) > len(replies) / 2
