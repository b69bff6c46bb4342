import re
from pathlib import Path

import pytest

from talkback.character.check.report import check_character
from talkback.character.engine import grammar, spelling
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import decode
from talkback.character.formats.toml_form import from_toml
from talkback.character.model import Character, Pair

DOCS = Path(__file__).parents[3] / "docs"
SCRIPTED = (DOCS / "scripted.md").read_text(encoding="utf-8")
MORE_MARKS = (DOCS / "more-marks.md").read_text(encoding="utf-8")
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")


def blocks(language, page):
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


def lessons(page, switch):
    return [(*lesson, switch) for lesson in zip(blocks("toml", page), blocks("chat", page), strict=True)]


@pytest.mark.parametrize(
    ("pairs", "chat", "switch"),
    [*lessons(SCRIPTED, "forgiving"), *lessons(MORE_MARKS, "more_marks")],
    ids=lambda text: text[:12],
)
def test_each_lesson_talks_as_shown(pairs, chat, switch):
    on = "true" if switch == "more_marks" or "freind" in chat else "false"
    pirate = from_toml(
        f'name = "PIRATE"\nscripted = true\n{switch} = {on}\nstarters = ["Arr"]\npairs = [{pairs}]'
    )
    lines = chat.splitlines()
    dialogue = Dialogue(pirate, seed=1, player=lines[0].partition(": ")[0])
    assert [str(dialogue.reply_to(line.partition(": ")[2])) for line in lines[::2]] == lines[1::2]
    assert check_character(pirate) == []


def test_the_reference_has_the_grammar_tables():
    assert f"| after | {', '.join(grammar.WORDS_BEFORE_AN_OBJECT)} |" in SCRIPTED
    assert f"| before | {', '.join(grammar.WORDS_AFTER_AN_OBJECT)} |" in SCRIPTED
    assert ", ".join(f"{old} → {new}" for old, new in grammar.SCRIPTED_SWAPS if old != new) in SCRIPTED
    assert ", ".join(grammar.WORDS_BEFORE_A_TIME) in SCRIPTED
    assert ", ".join(grammar.CLAUSE_STARTS) in MORE_MARKS.lower()


def test_the_reference_has_the_spellings():
    assert f"| {', '.join(f'{old} → {new}' for old, new in spelling.SPELLINGS.items())} |" in SCRIPTED
    assert f"| {', '.join(map(spelling.respelt, spelling.LACKING_AN_APOSTROPHE))} |" in SCRIPTED


def test_the_examples_of_the_formats_are_read():
    assert from_toml(blocks("toml", FORMATS)[0]).memories[0].words == "ginger beer"
    assert decode(bytes.fromhex(blocks("hex", FORMATS)[0]), "AL") == Character(
        "AL", ["Hi"], [Pair("a ", "£")]
    )
