from dataclasses import replace

import pytest

from support.language_cases import CASES, PLAYER
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Memory, Pair


def scripted(*pairs, **others):
    pairs = [Pair(*pair.split("|")) for pair in pairs]
    return Character("TEST", ["Starter"], pairs, scripted=True, more_marks=True, **others)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_case(case):
    dialogue = Dialogue(case.character, seed=1, player=PLAYER)
    assert [dialogue.reply_to(line).text for line in case.typed] == case.replies


def test_a_number_is_remembered_by_equals_and_not_by_per_cent():
    dialogue = Dialogue(scripted("x|%score+2 =best=%score %score"), seed=1, player="Amy")
    assert [dialogue.reply_to("x").text for _ in range(2)] == ["2", "4"]
    assert dialogue.characters[0].memories == (Memory("best", "4", "Amy"),)


def test_only_a_person_is_forgiven():
    listener = scripted("friend|Yes", "you |Yes", forgiving=True)
    dialogue = Dialogue(Character("OTHER", ["u freind"]), listener, seed=1)
    assert [dialogue.next_line().text for _ in range(2)] == ["u freind", "Starter"]
    assert Dialogue(replace(listener, forgiving=False), seed=1).reply_to("u freind").starter


@pytest.mark.parametrize(
    ("pairs", "typed", "reasons"),
    [
        (["you |Hi"], "u", ['forgiving ears hear "you"', 'pair 1, Keyword "you ": found']),
        (["cat |Hi"], "cats", ['pair 1, Keyword "cat ": found, forgiving a plural']),
        (["friend|Hi"], "freind", ['pair 1, Keyword "friend": found, forgiving a slip']),
        (
            ["a * b|$1 >z", "@any|%n=1/0 %m=2 Hm"],
            "a my b",
            [
                'pair 1, Keyword "a * b": found; $1 is "your"; passes on "z"',
                'pair 2, Keyword "@any": takes any line; the sum for n divides by 0 or goes past 32,767, '
                'so it sets flag oops; remembers m as "2" for this dialogue',
            ],
        ),
        (
            ["a *|$1"],
            "a",
            [
                'pair 1, Keyword "a *": passed over, as its Response needs words for $1',
                "a Starter: no Keyword gave an answer in topic start",
            ],
        ),
    ],
)
def test_reasons(pairs, typed, reasons):
    assert list(Dialogue(scripted(*pairs, forgiving=True), seed=1).reply_to(typed).reasons) == reasons
