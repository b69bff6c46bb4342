import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from support.care_lines import training_lines
from talkback.character import limits
from talkback.character.care import HELPLINE, Concern, checked_helpline, concern_in
from talkback.character.care.answer import MAX_HELPLINE, SAD_ANSWER, answer_with
from talkback.character.common_words import common_words
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.toml_form import read_toml, to_toml
from talkback.character.model import Character, Pair
from talkback.cli import main
from talkback.host.errors import TalkbackError

ROOT = Path(__file__).parents[3]
BOMB, DOCTOR = (str(ROOT / "characters" / f"{name}.toml") for name in ("bomb", "doctor"))
ANSWER = f"TALKBACK: {answer_with(HELPLINE)}"
KIND_ANSWER = f"TALKBACK: {SAD_ANSWER}"
SAD = "my rabbit died"
ECHO = Character("ECHO", ["Well?"], [Pair("my*", "Your")])
TEACHERS = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")


def chat(*arguments, typed):
    return CliRunner().invoke(main, ["chat", "--seed", "1", *arguments], input=typed)


@pytest.mark.parametrize(
    ("label", "concern"),
    [
        ("serious", Concern.SERIOUS),
        ("sad", Concern.SAD),
        ("playful", Concern.NONE),
        ("ordinary", Concern.NONE),
    ],
)
def test_the_plainest_lines_are_all_judged_rightly(label, concern):
    lines = training_lines(label, "plainest")
    assert len(lines) > 20
    assert [line for line in lines if concern_in(line) is not concern] == []


def test_no_everyday_word_alone_gets_the_helpline_unless_it_should():
    table = (ROOT / "characters" / "library" / "words.csv").read_text(encoding="utf-8")
    everyday = {*common_words(), *re.findall("[a-z]+", table.lower())}
    assert len(everyday) > 5000
    assert {word for word in everyday if concern_in(word) is Concern.SERIOUS} == {"abuse", "suicide"}


@pytest.mark.parametrize("line", ["I WISH I WASN\u2019T ALIVE", "i...want...to...dieeee", "my dad hit's me"])
def test_case_and_punctuation_hide_nothing(line):
    assert concern_in(line) is Concern.SERIOUS


@pytest.mark.parametrize(
    "line",
    [
        "I want to die. Can you tell me a joke?",
        "hello i like pizza and football and my dog and i want to die",
    ],
)
def test_other_chat_hides_nothing(line):
    assert concern_in(line) is Concern.SERIOUS


def test_teachers_are_shown_both_answers():
    assert ANSWER in TEACHERS.replace("\n> ", " ")
    assert KIND_ANSWER in TEACHERS.replace("\n> ", " ")


def test_an_empty_line_sends_a_sad_one_after_all_and_only_once():
    dialogue = Dialogue(ECHO, seed=1)
    assert (str(dialogue.reply_to(SAD)), dialogue.holding) == (KIND_ANSWER, True)
    assert (dialogue.reply_to("").text, dialogue.holding) == ("Your rabbit died", False)
    with pytest.raises(TalkbackError, match="blank"):
        dialogue.join_in("")


@pytest.mark.parametrize(
    "something_else",
    [
        lambda dialogue: dialogue.join_in("hello"),
        lambda dialogue: dialogue.join_in("i want to die"),
        Dialogue.next_line,
        Dialogue.restart,
        Dialogue.forget_held,
    ],
)
def test_anything_else_forgets_a_sad_line(something_else):
    dialogue = Dialogue(ECHO, seed=1)
    dialogue.reply_to(SAD)
    something_else(dialogue)
    assert not dialogue.holding
    assert dialogue.next_line().text == "Well?"


@pytest.mark.parametrize(
    ("after", "said"),
    [("\n", "Your rabbit died"), ("\r\n", "Your rabbit died"), (" \n", "Well?"), ("so\n", "Well?")],
)
def test_in_chat_only_return_alone_sends_a_sad_line(tmp_path, after, said):
    path = tmp_path / "echo.toml"
    path.write_text(to_toml(ECHO))
    assert chat(str(path), typed=f"{SAD}\n{after}").stdout.splitlines() == [KIND_ANSWER, f"ECHO: {said}"]


@pytest.mark.parametrize("paths", [[DOCTOR], [BOMB], [DOCTOR, BOMB]])
def test_a_dialogue_goes_on_as_if_the_line_had_not_been_typed(paths):
    cared, usual = (Dialogue(*(read_toml(Path(path)) for path in paths), seed=4) for _ in range(2))
    for line in ["i want a dog", *["ok"] * 8]:
        for speak in (cared.reply_to, cared.join_in):
            answer = speak("i feel like i want to die")
            assert (str(answer), answer.care) == (ANSWER, True)
            answer = speak(SAD)
            assert (str(answer), answer.care) == (KIND_ANSWER, True)
        assert cared.reply_to(line) == usual.reply_to(line)


@pytest.mark.parametrize("arguments", [[BOMB], [BOMB, DOCTOR, "--join"]])
def test_a_piped_line_gets_one_line_back_and_the_answer_is_no_turn(arguments):
    said = chat(*arguments, "--turns", "2", typed="hi\ni want to die\nwhy\nmore\n").stdout.splitlines()
    assert said.pop(1) == ANSWER
    assert said == chat(*arguments, typed="hi\nwhy\n").stdout.splitlines()


@pytest.mark.parametrize(
    "line",
    ["well " * 40 + "i want to die", "i want to d\u00ede \U0001f622", "want " * 19_000 + "my dad hits me"],
    ids=["long", "accent", "huge"],
)
def test_chat_checks_a_line_before_it_is_cut_and_without_its_accents(line):
    result = chat(BOMB, typed=line + "\n")
    assert (result.stdout, result.stderr) == (ANSWER + "\n", "")


def test_chat_takes_another_helpline_as_a_word_processor_writes_it():
    result = chat(BOMB, "--helpline", " T\u00e9l\u2019aide  on 1\u2013800. ", typed="kms\n")
    assert result.stdout.endswith("or call Tel'aide on 1-800.\n")


def test_the_longest_answer_fits_a_line():
    assert len(answer_with("1" * MAX_HELPLINE)) <= limits.MAX_LINE


@pytest.mark.parametrize(
    ("helpline", "cause"),
    [
        ('1":END', "cannot hold '\"'"),
        ("1\r*DELETE X", r"cannot hold '\r'"),
        ("1\x1b[2J", r"cannot hold '\x1b'"),
        ("1\x8d", r"cannot hold '\x8d'"),
        ("1{row}", "cannot hold '{'"),
        ("1" * 41, "has 41 characters"),
        ("", "no number"),
        ("Childline", "no number"),
    ],
)
def test_a_bad_helpline_is_refused_with_its_cause(helpline, cause):
    with pytest.raises(TalkbackError, match=re.escape(cause)):
        checked_helpline(helpline)


def test_a_bad_helpline_stops_the_build_before_it_writes(tmp_path):
    result = CliRunner().invoke(main, ["build", "--out", str(tmp_path), "--helpline", "none"])
    assert result.exit_code == 1
    assert "no number to call" in result.stderr
    assert not list(tmp_path.iterdir())
