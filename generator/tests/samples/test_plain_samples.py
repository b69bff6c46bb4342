import re

import pytest

from talkback.character.formats.bbc_form import encode

from .talking import SEEDS, keywords_that_answer, replies, sample, watch


@pytest.mark.parametrize("names", [("astro", "bomb"), ("bomb", "astro")])
def test_astro_and_bomb_keep_a_varied_argument_going(names):
    for seed in range(1, 41):
        lines = watch(*names, turns=200, seed=seed)
        assert not any(line.starter for line in lines[1:]), seed
        assert len({line.pairs for line in lines[0::2] if line.pairs}) >= 32, seed
        assert len({line.pairs for line in lines[1::2] if line.pairs}) >= 32, seed


def test_astro_and_bomb_use_stems():
    assert replies("astro", "Can you see my cat?") == ["In these boots? I wonder if I can see your cat?"]
    assert replies("bomb", "I like your fuse.")[0].endswith("the best bombs like my fuse.")


def test_astro_and_bomb_are_small_enough_to_talk_with_the_disc_out():
    assert sum(len(encode(sample(name))) for name in ("astro", "bomb")) <= 4096


@pytest.mark.parametrize("name", ["astro", "bomb"])
@pytest.mark.parametrize("line", ["how tall are you", "are you and the bomb mates", "i like jam do you"])
def test_a_line_that_a_stem_would_break_gets_a_whole_response(name, line):
    assert replies(name, line)[0] in [pair.response for pair in sample(name).pairs]


@pytest.mark.parametrize("names", [("helen", "ron"), ("ron", "helen")])
def test_helen_and_ron_end_in_endless_farewells(names):
    for seed in SEEDS:
        said = [line.text.lower() for line in watch(*names, turns=80, seed=seed)]
        leaving = said.index("is that the time? i must go")
        assert leaving < 70
        assert all("bye" in line for line in said[leaving + 1 :])


@pytest.mark.parametrize(
    ("name", "line", "keyword"),
    [
        ("caller", "You are talking to 123007", "123007"),
        ("caller", "Can we talk?", "talk"),
        ("caller", "Identify yourself", "identif"),
        ("caller", "She has been identified", "identif"),
        ("caller", "What is your code number?", "what is*"),
        ("caller", "Never say that number", "number"),
        ("spy", "Is that 123000?", "123000"),
        ("spy", "Is Kay in?", "kay"),
        ("spy", "This must be a bad line", "line"),
        ("spy", "Just say that I rang, OK?", "ok "),
    ],
)
def test_caller_and_spy_hear_the_booklets_keywords(name, line, keyword):
    assert keywords_that_answer(name, line) == {keyword}


def test_caller_bounces_questions_and_passwords_back():
    assert replies("caller", "What is your code number?")[0].endswith(" my code number?")
    password = replies("spy", "This must be a bad line")[0]
    assert replies("caller", password)[0].endswith(password.removeprefix("I hear"))


def test_the_call_ends_one_of_two_ways_and_leaves_a_line_of_dots():
    endings = set()
    for seed in SEEDS:
        said = [line.text for line in watch("caller", "spy", turns=300, seed=seed)]
        hang_up = next(turn for turn, text in enumerate(said) if text.endswith("Click"))
        endings.add(said[hang_up])
        assert any("The password at last" in text for text in said[:hang_up])
        assert said[hang_up + 1].endswith("Click . .")
        dots = said[hang_up + 2 :]
        assert all(re.fullmatch(r"\.( \.)+", text) for text in dots)
        assert {text.count(".") for text in dots} == set(range(2, 13))
    assert len(endings) == 2


def test_every_riddle_is_asked_back_and_gets_its_own_punchline():
    joker = sample("joker")
    riddles = [*joker.starters, *(pair.response for pair in joker.pairs if pair.keyword == "another")]
    punchlines = [pair for pair in joker.pairs if pair.response.endswith("!")]
    for riddle, punchline in zip(riddles, punchlines, strict=True):
        echo, groan = replies("stooge", riddle, punchline.response)
        assert echo.endswith(f". {riddle}")
        assert replies("joker", echo) == [punchline.response]
        assert replies("joker", groan)[0] in riddles


def test_the_riddlers_never_lose_step():
    for seed in SEEDS:
        lines = watch("joker", "stooge", turns=80, seed=seed)
        assert all(line.text.endswith("?") for line in lines[0::4])
        assert all(line.text.endswith("!") for line in lines[2::4])
