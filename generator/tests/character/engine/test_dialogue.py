import pytest

from talkback.basic.chance import Chance
from talkback.character.engine.dialogue import Dialogue
from talkback.character.engine.swaps import parse_swaps, program_swaps
from talkback.character.model import Character, Pair
from talkback.host.errors import TalkbackError

ANN = Character("ANN", ["Hello"], [Pair("boat", "Boats!"), Pair("kite", "Kites!")])
BEN = Character("BEN", ["Hm"], [Pair("@any", "Well, $you")], scripted=True)


def test_the_character_whose_turn_it_was_answers_a_person_who_joins_in():
    dialogue = Dialogue(ANN, BEN, seed=1, player="Kay")
    lines = [dialogue.next_line(), dialogue.join_in(" a  kite "), dialogue.next_line(), dialogue.next_line()]
    lines.append(dialogue.next_line())
    assert list(map(str, lines)) == [
        "ANN: Hello",
        "Kay: a kite",
        "BEN: Well, Kay",
        "ANN: Kites!",
        "BEN: Well, ANN",
    ]


def test_a_restart_forgets_what_was_heard_and_whose_turn_it_was():
    dialogue = Dialogue(ANN, BEN, seed=1)
    assert dialogue.reply_to("boat").text == "Boats!"
    dialogue.restart()
    assert str(dialogue.next_line()) == "ANN: Hello"


@pytest.mark.parametrize(("scripted", "keyword"), [(False, "a"), (True, "a"), (True, ">a")])
def test_every_choice_makes_one_draw(scripted, keyword):
    starters = ("0", "1", "2")
    dialogue = Dialogue(Character("A", starters, [Pair(keyword, "* ok")], scripted), seed=7)
    dialogue.reply_to("a b")
    chance = Chance(7)
    chance.rnd()
    dialogue.restart()
    assert [dialogue.next_line().text for _ in range(20)] == [chance.choose(starters) for _ in range(20)]


@pytest.mark.parametrize(
    ("start", "message"),
    [
        (lambda: Dialogue(ANN, ANN, seed=1), "both characters are called ANN"),
        (lambda: Dialogue(Character("MUTE"), seed=1), "MUTE has no Starter"),
        (lambda: Dialogue(ANN, seed=0), "seed"),
        (lambda: Dialogue(ANN, seed=1, player="x" * 13), "the most is 12"),
        (lambda: Dialogue(ANN, seed=1).join_in("  "), "blank"),
        (lambda: Dialogue(ANN, seed=1).join_in("x" * 145), "the most is 144"),
    ],
)
def test_refusals(start, message):
    with pytest.raises(TalkbackError, match=message):
        start()


def test_the_swap_table_comes_from_the_program():
    assert program_swaps()[:4] == (("I was", "you were"), ("I", "you"), ("me", "you"), ("you", "me"))


def test_an_edited_swap_table_is_used():
    swaps = parse_swaps("REM a > b\nDATA cat = Dog\nDATA hot dog > bun")
    dialogue = Dialogue(Character("A", ["x"], [Pair("say*", "So")]), seed=1, swaps=swaps)
    assert dialogue.reply_to("say my cat, dog, hot dog").text == "So my Dog, cat, bun"


@pytest.mark.parametrize("line", ["DATA me you", "DATA me =", "DATA a > b = c"])
def test_a_malformed_swap_is_refused_with_its_line(line):
    with pytest.raises(TalkbackError, match="swaps.bas:2: "):
        parse_swaps(f"REM\n{line}")
