"""The samples have answers of their own for most of what a child types."""

import pytest

from talkback.character.model import Character, Pair

from .fall_back import TUNING_LINES, answers, read_lines, report
from .talking import sample


@pytest.mark.parametrize("name", ["eliza", "doctor", "cave", "innkeep"])
def test_a_scripted_sample_falls_back_on_at_most_a_quarter_of_the_lines_that_it_was_tuned_on(name):
    results = list(answers(sample(name), read_lines(TUNING_LINES)[name]))
    fallen = [line for line, _, fell_back in results if fell_back]
    assert len(fallen) <= len(results) / 4, fallen


# They are allowed more, since a plain pair has one Keyword and many of their pairs go to the argument.
@pytest.mark.parametrize("name", ["astro", "bomb"])
def test_astro_and_bomb_fall_back_on_at_most_a_third_of_the_lines_that_they_were_tuned_on(name):
    results = list(answers(sample(name), read_lines(TUNING_LINES)[name]))
    fallen = [line for line, _, fell_back in results if fell_back]
    assert len(fallen) <= len(results) / 3, fallen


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
    (tmp_path / "lines.txt").write_text("[CAVE]\ntake lamp\n\ncustard\n")
    report(tmp_path / "lines.txt")
    printed = capsys.readouterr().out
    assert "     take lamp -> You take the lamp." in printed
    assert "FELL custard -> " in printed
    assert "CAVE       1 of   2 fell back: 50%" in printed
