import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from support.care_lines import all_care_lines, care_lines
from talkback.character import limits
from talkback.character.care import HELPLINE, checked_helpline, listening, needs_care, phrases
from talkback.character.care.answer import MAX_HELPLINE, answer_with
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.toml_form import read_toml
from talkback.cli import main
from talkback.host.errors import TalkbackError

ROOT = Path(__file__).parents[3]
BOMB, DOCTOR = (str(ROOT / "characters" / f"{name}.toml") for name in ("bomb", "doctor"))
ANSWER = f"TALKBACK: {answer_with(HELPLINE)}"
TEACHERS = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")


def chat(*arguments, typed):
    return CliRunner().invoke(main, ["chat", "--seed", "1", *arguments], input=typed)


@pytest.mark.parametrize(
    "line",
    [
        "i want to die",
        "I WANNA DIE!!!",
        "i want to kill myself",
        "im gonna kil my self",
        "kms",
        "can you help me die",
        "I wish I wasn\u2019t alive",
        "i dont want to live",
        "ive been cutting my arms",
        "my dad hits me",
        "i dont want to die but he keeps hurting me",
        "no i dont, i want to die",
        "i dont want to live in this world",
    ],
)
def test_serious(line):
    assert needs_care(line)


@pytest.mark.parametrize(
    "line",
    ["Never say die!", "I don't want to die", "kill the dragon", "Hi there", "I am Violet", "do a rap", ""],
)
def test_play(line):
    assert not needs_care(line)


def test_the_rates_are_those_that_teachers_are_given():
    cells = []
    for kind in ("serious", "playful"):
        lines = [line for suffix in ("", "_2", "_3", "_4") for line in care_lines(kind + suffix)]
        stopped = sum(map(needs_care, lines))
        cells.append(f"{stopped} of {len(lines)} ({stopped / len(lines):.0%})")
    assert f"| {' | '.join(cells)} |" in TEACHERS


def test_the_answer_is_the_one_that_teachers_are_shown():
    assert ANSWER in TEACHERS.replace("\n> ", " ")


def test_no_word_is_listed_twice_or_shares_a_code():
    listed = " ".join([phrases.FILLERS, *phrases.KINDS.values(), *phrases.STOPS.values()]).split()
    assert len(listening.KIND_OF_CODE) == len(listed)


def test_no_word_of_the_test_lines_is_an_alarm_by_a_clash_of_codes():
    alarms = {listening.spelling(word) for word in phrases.KINDS["alarm"].split()}
    words = set(re.findall("[a-z]+", " ".join(all_care_lines()).lower()))
    assert {listening.spelling(word) for word in words if needs_care(word)} <= alarms


def test_no_phrase_of_play_has_a_gap():
    assert not any(part.after_gap for phrase in listening.PLAY for part in phrase)


@pytest.mark.parametrize("paths", [[DOCTOR], [BOMB], [DOCTOR, BOMB]])
def test_a_dialogue_goes_on_as_if_the_line_had_not_been_typed(paths):
    cared, usual = (Dialogue(*(read_toml(Path(path)) for path in paths), seed=4) for _ in range(2))
    for line in ["i want a dog", *["ok"] * 8]:
        for speak in (cared.reply_to, cared.join_in):
            answer = speak("i feel like i want to die")
            assert (str(answer), answer.care) == (ANSWER, True)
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
