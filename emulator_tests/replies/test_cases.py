"""Worked examples, and corners that generated characters seldom reach."""

from dataclasses import replace

import pytest

from replies.comparison import NEXT, RESTART, Comparison
from support import workloads
from support.reply_cases import CASES
from support.running_program import with_printer
from talkback.character import limits
from talkback.character.formats.bbc_form import decode, encode
from talkback.character.model import Character, Pair


def character(*pairs, name="CASE", scripted=False):
    return Character(name, ["Starter"], [Pair(*pair) for pair in pairs], scripted)


def compared(stage, *characters):
    stage.cast(*characters)
    return Comparison(stage, characters, seed=1)


def said(comparison):
    return [line.text for line in comparison.replies]


def test_every_worked_example(stage):
    assert CASES
    for case in CASES:
        stage.cast(character(*case["pairs"]))
        stage.talk_to("A", seed=1)
        replies = [stage.send(heard + "\r")[-1] for heard, _ in case["exchanges"]]
        assert replies == [f"CASE: {reply}" for _, reply in case["exchanges"]], case["title"]


def test_a_joined_line_is_the_line_before_for_both_characters_until_a_restart(stage):
    first = character(("boat", "Sails"), ("plane", "Wings"), name="A")
    comparison = compared(stage, first, character(("plane", "Engines"), name="B"))
    comparison.watch([NEXT, "A boat or a plane", NEXT, NEXT, NEXT, NEXT, "A plane", RESTART, NEXT])
    assert said(comparison) == [
        "Starter", "Starter", "Sails", "Engines", "Wings", "Starter", "Starter",
        "Engines", "Starter", "Starter",
    ]  # fmt: skip


@pytest.mark.parametrize("response", ["Oh no", "Oh no *"], ids=["plain", "scripted"])
def test_the_cut_at_each_length_near_the_limit(stage, response):
    comparison = compared(stage, character(("a*", response), scripted="*" in response))
    lines = [f"a {'w' * length} x" for length in range(135, 140)]
    comparison.talk_to("A", [*lines, "a" + " I" * 71])
    assert [len(text) for text in said(comparison)] == [143, 144, 143, 144, 5, 141]


def test_a_word_with_no_space_to_cut_at_is_cut_at_the_limit(stage):
    comparison = compared(stage, character(("a*", "Oh")))
    comparison.talk_to("A", ["a," + "w" * 142])
    assert said(comparison) == ["Oh," + "w" * 141]


def test_a_whole_list_can_answer_one_stem(stage):
    comparison = compared(stage, workloads.one_stem(stage.symbols["max_pairs"]))
    comparison.talk_to("A", ["can you go"] * 12)
    assert len(set(said(comparison))) >= 9


def test_a_memory_is_not_kept_when_the_characters_space_is_full(images):
    with with_printer(images, "standard", model="b-1770") as stage:
        room = stage.bbc.peek_word(stage.symbols["room"])
        full = character(("keep", "=m I have $you"), ("tell", "It is $m"), scripted=True)
        wanted = room - len(encode(full)) - len("..you..mtwelve bytes")
        sizes = [(wanted + number) // 40 for number in range(40)]
        padding = [Pair("z" * (size - 2 - limits.MAX_RESPONSE), "z" * limits.MAX_RESPONSE) for size in sizes]
        full = replace(full, pairs=[*full.pairs, *padding])
        stage.cast(full)
        stage.talk_to("A", seed=1)
        lines = ["keep twelve bytes", "tell", "keep twelve bytes+", "tell"]
        replies = [stage.send(line + "\r")[-1] for line in lines]
        assert replies == [
            "CASE: I have YOU",
            "CASE: It is twelve bytes",
            "CASE: I have YOU",
            "CASE: Starter",
        ]
        assert decode(stage.held("A"), "A") == full
