"""The samples have answers of their own for most of what a child types."""

import pytest

from talkback.character.model import Character, Pair

from .fall_back import TUNING_LINES, answers, read_lines, report
from .talking import sample


@pytest.mark.parametrize(("name", "lines"), read_lines(TUNING_LINES).items())
def test_at_most_a_fifth_of_the_tuning_lines_fall_back(name, lines):
    fallen = [line for line, _, fell_back in answers(sample(name), lines) if fell_back]
    assert len(fallen) <= len(lines) / 5, fallen


@pytest.mark.parametrize("stem", ["tuning_2", "tuning_3", "tuning_4"])
def test_under_a_fifth_of_a_later_set_fall_back(stem):
    fallen = [
        fell_back
        for name, lines in read_lines(TUNING_LINES.with_stem(stem)).items()
        for _, _, fell_back in answers(sample(name), lines)
    ]
    assert sum(fallen) < len(fallen) / 5


def test_a_starter_a_catch_all_and_a_very_common_word_all_count():
    pairs = [Pair("dog", "Woof"), Pair("you ", "Me?"), Pair("I ", "You?")]
    plain = Character("REX", ["Hello"], pairs)
    lines = ["my dog", "a cat", "you smell", "i ran"]
    assert [fell_back for _, _, fell_back in answers(plain, lines)] == [False, True, True, True]
    scripted = Character(
        "REX", ["Hello"], [Pair("@any", "Grr. &"), pairs[0], Pair(">", "Eh?")], scripted=True
    )
    assert [fell_back for _, _, fell_back in answers(scripted, lines[:2])] == [False, True]


def test_the_report_gives_each_reply_and_the_rate(tmp_path, capsys):
    (tmp_path / "lines.txt").write_text("[CAVE]\ntake lamp\n\nxyzzy\n")
    report(tmp_path / "lines.txt")
    printed = capsys.readouterr().out
    assert "     take lamp -> You take the lamp." in printed
    assert "FELL xyzzy -> " in printed
    assert "CAVE       1 of   2 fell back: 50%" in printed
