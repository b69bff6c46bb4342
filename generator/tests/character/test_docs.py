import re
from pathlib import Path

import pytest

from talkback.character.check.report import check_character
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode
from talkback.character.formats.toml_form import from_toml
from talkback.character.model import Character, Pair

DOCS = Path(__file__).parents[3] / "docs"
WRITING = (DOCS / "writing.md").read_text(encoding="utf-8")
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")


def blocks(language, page):
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize(
    ("pairs", "chat"),
    list(zip(blocks("toml", WRITING), blocks("chat", WRITING), strict=True)),
    ids=lambda text: text[:12],
)
def test_each_lesson_talks_as_shown(pairs, chat):
    switches = "scripted = true\nmore_marks = true\nforgiving = true"
    pirate = from_toml(f'name = "PIRATE"\n{switches}\nstarters = ["Arr"]\npairs = [{pairs}]')
    lines = chat.splitlines()
    dialogue = Dialogue(pirate, seed=1, player=lines[0].partition(": ")[0])
    assert [str(dialogue.reply_to(line.partition(": ")[2])) for line in lines[::2]] == lines[1::2]
    assert check_character(pirate) == []


def test_the_examples_of_the_formats_are_read():
    assert from_toml(blocks("toml", FORMATS)[0]).memories[0].words == "ginger beer"
    assert decode(bytes.fromhex(blocks("hex", FORMATS)[0]), "AL") == Character(
        "AL", ["Hi"], [Pair("a ", "£")]
    )
