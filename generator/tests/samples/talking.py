"""Sets the sample characters talking, on the reference engine."""

from functools import cache
from pathlib import Path

import pytest

from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.toml_form import read_toml

FOLDER = Path(__file__).parents[3] / "characters"
SEEDS = range(1, 21)


@cache
def sample(name):
    return read_toml(FOLDER / f"{name}.toml", warn=pytest.fail)


def watch(first, second, turns, seed):
    dialogue = Dialogue(sample(first), sample(second), seed=seed)
    return [dialogue.next_line() for _ in range(turns)]


def replies(name, *lines):
    dialogue = Dialogue(sample(name), seed=1, player="Sam")
    return [dialogue.reply_to(line).text for line in lines]


def keywords_that_answer(name, line, seeds=SEEDS):
    answers = [_own_reply(name, line, seed) for seed in seeds]
    return {sample(name).pairs[index].keyword for answer in answers for index in answer.pairs}


def sent_anyway(name, line):
    return _own_reply(name, line, seed=1).text


def _own_reply(name, line, seed):
    """If Talkback takes the line for a sad one, RETURN sends it on."""
    dialogue = Dialogue(sample(name), seed=seed, player="Sam")
    reply = dialogue.reply_to(line)
    return dialogue.reply_to("") if dialogue.holding else reply
