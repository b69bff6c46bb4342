import re
from difflib import SequenceMatcher
from itertools import combinations
from statistics import median

import pytest

from talkback.character.formats.bbc_form import encode

from .talking import SEEDS, keywords_that_answer, replies, sample, watch


def arguments(first_seed):
    seeds = range(first_seed, first_seed + 10)
    return [[line.text for line in watch("astro", "bomb", turns=60, seed=seed)] for seed in seeds]


@pytest.mark.parametrize("first_seed", [1, 11, 1001])
def test_astro_and_bombs_argument_branches(first_seed):
    said = arguments(first_seed)
    assert len({line for lines in said for line in lines}) >= 90
    shared_runs = [
        SequenceMatcher(None, one, other, autojunk=False).find_longest_match().size
        for one, other in combinations(said, 2)
    ]
    assert median(shared_runs) <= 10


def test_the_countdown_leads_to_three_endings():
    endings = {
        lines[turn]: lines[turn - 2]
        for lines in arguments(1)
        for turn in range(2, len(lines))
        if lines[turn].endswith("THE END")
    }
    assert len(endings) == 3
    assert any(before.endswith("Three, two, one...") for before in endings.values())


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("how do i defuse you", "Cut a wire"),
        ("can you be defused", "Cut a wire"),
        ("which wire do I cut", "red, blue and green"),
        ("cut the red wire", "trousers"),
        ("snip the blue one", "French"),
        ("ill cut the green wire", "handbrake"),
        ("once upon a time", "THE END"),
    ],
)
def test_bomb_knows_about_wires_and_defusing(line, words):
    assert words in replies("bomb", line)[0]


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("astro", "have u been to the moon", "Ask my hamster if I have been to the moon"),
        ("astro", "can i come with you", "a note from home to say that you can come with me"),
        ("astro", "my tooth fell out", "Did you say your tooth fell out"),
        ("astro", "ur funny", "Personal remarks!"),
        ("astro", "is there an escape pod", "look out of the window"),
        ("bomb", "go on then i dare you", "A dare!"),
        ("bomb", "will u be my friend", "my diary"),
        ("bomb", "thx", "Nobody ever thanks me afterwards"),
        ("bomb", "my sister took my toy", "You say your sister took your toy"),
        ("bomb", "i had a bad day", "I'll tick more quietly"),
    ],
)
def test_astro_and_bomb_answer_the_ways_that_children_talk(name, line, words):
    assert words in replies(name, line)[0]


def test_astro_and_bomb_are_small_enough_to_talk_with_the_disc_out():
    assert all(len(encode(sample(name))) <= 2900 for name in ("astro", "bomb"))


def test_astro_and_bomb_use_stems():
    assert replies("astro", "Can you see my cat?")[0].endswith(" I see your cat?")
    assert replies("bomb", "I'm your biggest fan.")[0].endswith(" to be my biggest fan.")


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
