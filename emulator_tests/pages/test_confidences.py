"""What one person told a character stays theirs, on the built discs."""

from dataclasses import replace

import pytest

from support.running_program import file_of, with_printer
from talkback.build import BUILDS
from talkback.character.formats import layout
from talkback.character.formats.bbc_form import encode
from talkback.character.model import Character, Memory, Pair
from talkback.media.disc import read_disc

KEEPER = Character("KEEPER", ["Starter"], [Pair("like", "Noted =fav"), Pair("+fav", "$fav")], scripted=True)
DRINKS = {"AMY": "cocoa", "BEN": "lemonade", "Amy B": "milk"}


@pytest.fixture
def program(images):
    with with_printer(images, "standard") as program:
        yield program


def visit(program, person, *lines):
    program.talk_to("A", 1, person)
    said = " ".join(program.send(line + "\r")[-1] for line in lines)
    program.escape()
    return said


def saved(program, name):
    program.bbc.feed("4AY")
    return next(file.data for file in read_disc(program.bbc.read_disc()) if file.name == name)


@pytest.mark.parametrize("build", BUILDS)
def test_the_innkeeper_keeps_a_drink_for_each_name(images, build):
    with with_printer(images, build) as program:
        program.load_only("INNKEEP")
        for person, drink in DRINKS.items():
            said = visit(program, person, "hello", "the usual", f"my favourite drink is {drink}")
            assert [other for other in DRINKS.values() if f"'{other}'" in said] == [drink]
        saved(program, "INNKEEP")
        program.load_only("INNKEEP")
        for person, drink in DRINKS.items():
            said = visit(program, person.lower(), "the usual")
            assert [other for other in DRINKS.values() if other in said] == [drink]


def test_a_version_1_memory_goes_to_the_first_person_who_talks(program):
    program.cast(replace(KEEPER, memories=[Memory("fav", "tea")]))
    visit(program, "Ben")
    assert program.held("A")[layout.AT_VERSION] == 1
    assert [visit(program, person, "hi") for person in ("Amy", "Ben")] == ["KEEPER: tea", "KEEPER: Starter"]
    assert saved(program, "KEEPER") == encode(replace(KEEPER, memories=[Memory("fav", "tea", "Amy")]))


@pytest.mark.parametrize("leaving", ["ESCAPE", "BREAK"])
def test_a_forgetful_character_keeps_nothing_however_the_dialogue_ends(program, leaving):
    forgetful = replace(KEEPER, forgetful=True)
    program.cast(forgetful)
    program.talk_to("A", 1)
    assert program.send("I like Priya\rso\r")[-1] == "KEEPER: Priya"
    if leaving == "BREAK":
        program.bbc.press_break()
        program.bbc.feed("OLD\rGOTO 100\r")
    else:
        program.escape()
    assert program.unsaved == (False, False)
    assert saved(program, "KEEPER") == file_of(forgetful).data
    assert visit(program, "", "so") == "KEEPER: Starter"
