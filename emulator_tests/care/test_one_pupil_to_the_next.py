"""Nothing that one pupil typed reaches the next, on the built discs."""

from dataclasses import replace

import pytest

from support.running_program import with_printer
from talkback.character.model import Character, Memory, Pair

KEEPER = Character("KEEPER", ["Starter"], [Pair("like", "Noted =fav"), Pair("+fav", "$fav")], scripted=True)


@pytest.fixture(params=["standard", "tube"])
def game(images, request):
    with with_printer(images, request.param) as game:
        game.cast(KEEPER)
        yield game


def visit(game, person, *lines):
    game.talk_to("A", 1, person)
    said = [game.send(line + "\r")[-1].removeprefix("KEEPER: ") for line in lines]
    game.escape()
    return said


@pytest.mark.parametrize("typed", ["i fancy Priya", "Priya and i want to die\r", "my rabbit Priya died\r"])
def test_neither_copy_nor_return_brings_back_a_line_that_nobody_heard(game, typed):
    game.talk_to("A", 1, "Amy")
    game.send(typed)
    game.escape()
    game.talk_to("A", 1, "Ben")
    assert game.send("\r") == []
    game.bbc.press("COPY")
    assert "Priya" not in game.bbc.screen and "COPY" not in game.bbc.screen
    assert game.send("\r") == []
    assert "Priya" not in game.bbc.printout


def test_copy_does_not_bring_back_a_name(game):
    game.bbc.feed("522Priya")
    assert "Priya" in game.bbc.screen
    game.escape()
    game.bbc.feed("522")
    game.bbc.press("COPY")
    assert "Type your name" in game.bbc.screen and "Priya" not in game.bbc.screen


def test_what_a_guest_tells_ends_with_the_dialogue(game):
    for name in ("", "you"):
        assert visit(game, name, "so", "I like tea", "so") == ["Starter", "Noted", "tea"]
        assert (game.characters[0], game.unsaved[0]) == (KEEPER, False)


def test_a_guest_is_not_told_what_another_guest_left_in_a_file_or_claimed(game):
    amys = Memory("fav", "milk", "Amy")
    game.cast(replace(KEEPER, memories=[Memory("fav", "tea", "YOU"), amys]))
    assert visit(game, "", "so") == ["Starter"]
    assert game.characters[0].memories == (amys,)
    game.cast(replace(KEEPER, memories=[Memory("fav", "tea")]))
    assert [visit(game, "", "so") for _ in range(2)] == [["tea"], ["Starter"]]


def test_talking_from_the_editor_after_the_choice_page_is_as_a_guest(game):
    visit(game, "Amy", "I like tea")
    game.bbc.feed("13T")
    assert game.send("so\r") == ["YOU: so", "KEEPER: Starter"]
