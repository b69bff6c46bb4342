from collections import Counter

import pytest

from support.reply_cases import CASES
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Pair


def talk_to(*pairs, starters=("Starter",)):
    return Dialogue(Character("TEST", starters, tuple(Pair(*pair) for pair in pairs)), seed=1)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_worked_example(case):
    dialogue = talk_to(*case["pairs"])
    assert [[heard, dialogue.reply_to(heard).text] for heard, _ in case["exchanges"]] == case["exchanges"]


@pytest.mark.parametrize(
    ("keyword", "heard", "reply"),
    [
        ("die", "a re-die", "Starter"),
        ("die ", "the die's cast", "Starter"),
        ("die *", "it died, so die now", "So now"),
        ("?", "what?", "So"),
        ("? ", "what?now", "So"),
        ("5", "£5", "So"),
        ("well,*", "well,my boat", "So your boat"),
        ("say*", "say me-too and I was", "So me-too and you were"),
        ("say*", "say I wasn't", "So you wasn't"),
        ("say*", "SAY I OWE KAY £5", "So you owe kay £5"),
        ("say*", "Say I OWE KAY", "So you OWE KAY"),
        ("say*", "say you are. Am I?", "So me am. are you?"),
        ("@a/b&c", "x@a/b&c", "So"),
        ("a*b", "a*b c", "So"),
    ],
)
def test_matching_and_tails(keyword, heard, reply):
    assert talk_to((keyword, "So")).reply_to(heard).text == reply


def test_marks_are_text_in_a_plain_response():
    assert talk_to(("hi", "!@ * $you +x &")).reply_to("hi").text == "!@ * $you +x &"


@pytest.mark.parametrize(
    ("tail", "kept"),
    [
        (" " + "x" * 71, " " + "x" * 71),
        (" " + "x" * 71 + " y", " " + "x" * 71),
        (" " + "x" * 72, ""),
        ("?" * 100, "?" * 72),
    ],
)
def test_a_long_reply_is_cut_at_a_space_or_else_at_the_limit(tail, kept):
    assert talk_to(("a*", "R" * 72)).reply_to("a" + tail).text == "R" * 72 + kept


def test_a_response_that_repeats_a_starter_is_left_out():
    dialogue = talk_to(("hi", "Starter"), ("hi", "Other"))
    assert dialogue.next_line().text == "Starter"
    assert dialogue.reply_to("hi").text == "Other"


def test_pairs_with_one_keyword_are_gathered_from_the_whole_list_and_chosen_evenly():
    dialogue = talk_to(("a", "1"), ("a ", "no"), ("a", "2"), ("a*", "no"), ("a", "3"))
    counts = Counter(dialogue.reply_to("a").text for _ in range(900))
    assert sorted(counts) == ["1", "2", "3"]
    assert all(260 < count < 340 for count in counts.values())


def test_a_reply_says_how_it_came_about():
    dialogue = talk_to(("boat", "Boats"), ("a *", "One"))
    assert dialogue.next_line().reasons == ("a Starter: nothing has been heard yet",)
    assert dialogue.reply_to("a boat").reasons == ('pair 1, Keyword "boat": found',)
    line = dialogue.reply_to("hello")
    assert (line.pairs, line.starter) == ((1,), False)
    assert line.reasons == (
        'pair 1, Keyword "boat": found in the line before, but it would repeat the last reply',
        'pair 2, Keyword "a *": found in the line before; the tail is "boat"',
    )
