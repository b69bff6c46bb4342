"""The samples with more marks, on the reference engine. pages/samples has their dialogues on the BBC."""

import random
import re

import pytest

from talkback.character import limits
from talkback.character.check.report import check_character
from talkback.character.engine.dialogue import Dialogue
from talkback.character.formats.bbc_form import encode
from talkback.character.model import Memory

from .talking import replies, sample

NAMES = ["library/sums", "library/quiz", "library/shop", "library/pal", "library/atlas", "library/words"]
SIGNS = {
    "+": ["+", " + ", " plus ", " add "],
    "-": ["-", " - ", " minus ", " take away "],
    "*": ["*", "x", " x ", " times ", " multiplied by "],
}
ANSWERS = ["8", "mars", "56", "Paris", "a frog", "green", "sixty"]


def answer_to(*lines):
    found = re.fullmatch(r"That makes (.*)\.", replies("library/sums", *lines)[-1])
    return found and found[1]


@pytest.mark.parametrize("name", NAMES)
def test_it_is_clean_fits_a_model_b_and_says_who_it_is(name):
    character = sample(name)
    assert check_character(character) == []
    assert len(character.pairs) <= limits.STANDARD_PAIRS and len(encode(character)) < 3500
    assert character.about and b"grown-up" not in encode(character)


def test_sums_gets_two_numbers_right():
    chance = random.Random(1)
    for _ in range(150):
        a, b, sign = chance.randint(-32767, 32767), chance.randint(-200, 200), chance.choice("+-*")
        a //= chance.choice([1, 100, 1000])
        right = {"+": a + b, "-": a - b, "*": a * b}[sign]
        line = f"what is {a}{chance.choice(SIGNS[sign])}{b}?"
        assert answer_to(line) == (str(right) if abs(right) <= limits.MAX_NUMBER else None), line


def test_sums_gets_a_longer_sum_right_or_declines():
    chance, answered = random.Random(2), 0
    for _ in range(150):
        signs = chance.choices("+-*", k=chance.choice([2, 2, 3]))
        numbers = chance.choices(range(1, 20), k=len(signs) + 1)
        line = "".join(f"{n}{chance.choice(SIGNS[s])}" for n, s in zip(numbers, signs, strict=False))
        exact = "".join(f"{n}{s}" for n, s in zip(numbers, signs, strict=False))
        answer = answer_to(f"{line}{numbers[-1]}")
        assert answer in (None, str(eval(f"{exact}{numbers[-1]}"))), line
        answered += bool(answer)
    assert answered > 40


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["twelve times thirteen"], "156"),
        (["90/4"], "22, remainder 2"),
        (["90/4", "times 2"], "44"),
        (["take 3 from 10 please"], "7"),
        (["9 squared"], "81"),
        (["add five to 7", "double six"], "12"),
        (["multiply four by 6"], "24"),
        (["divide nine by two"], "4, remainder 1"),
        (["half of ten"], "5"),
        (["1,000+1"], "1001"),
        *(([line], None) for line in ["1/0", "3.5+1", "twenty one plus 2", "minus 3 plus 5"]),
    ],
)
def test_sums_in_other_words(lines, answer):
    assert answer_to(*lines) == answer


def test_quiz_keeps_only_the_best_score():
    dialogue = Dialogue(sample("library/quiz"), seed=1, player="Sam")
    endings = []
    for right in (5, 2, 7):
        lines = ["start", *ANSWERS[:right], *["dunno"] * (7 - right)]
        endings.append([dialogue.reply_to(line).text for line in lines][-1].partition("You scored ")[2])
    assert [ending[:24] for ending in endings] == [
        "5 out of 7: your best ye", "2 out of 7. Your best is", "7 out of 7: your best ye"
    ]  # fmt: skip
    assert dialogue.characters[0].memories == (Memory("best", "7", "Sam"),)


def test_shop_adds_up_takes_back_and_gives_change():
    lines = [
        "a bun, 3 lollies and two comics",
        "2 buns",
        "put the comics back",
        "pay",
        "£1",
        "£2.50",
        "total",
    ]
    said = " ".join(replies("library/shop", *lines))
    assert re.findall(r"(\d+) pence", said) == ["230", "310", "150", "150", "150", "100", "0"]


def test_pal_chooses_what_to_say_by_its_mood():
    def volunteered(*before):
        return replies("library/pal", *before, "it rained")[-1]

    assert "animals" in volunteered()
    assert volunteered("you are stupid") == "Hmph."
    assert "animals" in volunteered("you are stupid", "sorry")
    assert "animals" in volunteered("you are stupid", "hi", "hi", "hi")
    assert not re.search("animals|space|food", volunteered("thanks", "you are funny"))
    assert ["Yawn" in reply for reply in replies("library/pal", "ok", "ok", "ok")] == [False, True, False]
    assert " ".join(replies("library/pal", "I like my bike", *["it rained"] * 8)).count("Earlier") == 1


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what is the capital of Northern Ireland", "is Belfast"),
        ("what is the capital of Wales", "is Cardiff"),
        ("whats englands capital", "is London"),
        ("scotland capital", "is Edinburgh"),
        ("what is the capital of South Sudan", "is Juba"),
        ("London is the capital of what", "United Kingdom"),
        ("what is the capital of New Mexico", "no country"),
        ("capital of new south wales", "no country"),
        ("how many people live in South America", "no country"),
        ("how big is Western Australia", "no country"),
        ("how many people live in Mexico City", "whole countries"),
        ("how many people live in Northern Ireland", "whole United Kingdom"),
        ("tell us how many people live in France", "France had"),
        ("japan population", "Japan had"),
        ("which country has the most people", ": India."),
        ("which country has the second most people", ": China."),
        ("3rd most populous country in the world", ": United States."),
        ("second largest population", ": China."),
        ("which country has the fewest people", ": Vatican City."),
        ("what is the biggest country in the world", ": Russia."),
        ("which country is second biggest", ": Canada."),
        ("what is the biggest country in Africa", "only rank"),
        ("which european country has the most people", "only rank"),
        ("what is the largest ocean", "only rank"),
        ("what is the population of the largest country", "only rank"),
        ("what is the 25th largest country", "to the 20th"),
    ],
)
def test_atlas_answers_what_was_asked_or_says_that_it_cannot(line, answer):
    assert answer in replies("library/atlas", line)[0]


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("is a carrot a plant", "Yes"),
        ("is a whale a fish", "No!"),
        ("are spiders insects", "No!"),
        ("is a banana a plant", "My book doesn't say"),
        ("is a tuba a thing", "My book doesn't say"),
        ("is a horse a pet", "My book doesn't say"),
    ],
)
def test_words_says_no_only_when_it_knows(line, start):
    assert replies("library/words", line)[0].startswith(start)


@pytest.mark.parametrize(
    "line", ["not 8", "it isn't eight", "I dont think its 8", "more than 8", "6 7 8 9", "8.5", "twenty eight"]
)
def test_quiz_gives_no_point_for_an_answer_that_is_denied_or_hedged(line):
    assert replies("library/quiz", "start", line, "score")[-1].startswith("You have 0 ")


@pytest.mark.parametrize("line", ["8", "a spider has 8 legs", "I think its eight!"])
def test_quiz_takes_a_right_answer_in_a_sentence(line):
    assert replies("library/quiz", "start", line)[-1].startswith("Right!")


def test_atlas_takes_there_for_the_last_country_only_if_no_other_is_named():
    lines = ["capital of Peru", "how many people live there", "how many people are there in China"]
    assert [reply.split()[0] for reply in replies("library/atlas", *lines)[1:]] == ["Peru", "China"]


def test_pal_cheers_good_news():
    assert replies("library/pal", "I scored a goal")[0].startswith("Hooray!")
