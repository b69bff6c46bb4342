"""The build for debugging keeps its long names, and still boots and talks."""

import pytest

from support.running_program import BOTH_BUILDS, booted
from talkback.build import write_images
from talkback.keyscript.workbench import Images


@pytest.fixture(scope="module")
def uncrunched(tmp_path_factory):
    directory = tmp_path_factory.mktemp("uncrunched")
    write_images(directory, crunch=False)
    return Images(directory)


def dialogue(images, model, build):
    with booted(images, model, build, printer=True) as game:
        game.load("A", "HELEN")
        game.load("B", "RON")
        game.bbc.set_seed(1)
        game.bbc.feed("51\rY")
        for _ in range(7):
            game.bbc.skip_pause()
        return game.bbc.printout.splitlines()


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_it_holds_the_same_dialogue(images, uncrunched, model, build):
    disc = uncrunched.path(build).read_bytes()
    assert b"swaps_stale%" in disc
    assert (b"choose_reply" in disc) == (build == "tube")
    lines = dialogue(uncrunched, model, build)
    assert len(lines) == 8
    assert lines == dialogue(images, model, build)


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_goto_100_rejoins_after_renumber(uncrunched, model, build):
    with booted(uncrunched, model, build) as game:
        game.load("A", "HELEN")
        game.bbc.feed("6RENUMBER\rGOTO 100\r")
        assert game.at_choice_page and "Character A: HELEN" in game.bbc.screen


def test_a_model_b_edits_and_saves_and_rejoins(uncrunched):
    with booted(uncrunched) as game:
        game.load("A", "HELEN")
        game.load("B", "BOMB")
        game.bbc.feed("133kettle\rPut it on\r")
        game.rejoin_after_break()
        game.bbc.feed("4AY")
        assert game.unsaved == (False, False)
        assert b"Put it on" in game.held("A")
