"""The build for debugging keeps its long names, and still boots and talks."""

import pytest

from support.running_program import booted
from talkback.build import write_images
from talkback.emulator import Machine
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


def test_a_model_b_says_that_it_has_too_little_memory(uncrunched):
    with Machine("b", disc=uncrunched.path("standard")) as bbc:
        bbc.boot()
        assert "Not enough memory" in bbc.screen


def test_it_holds_the_same_dialogue(images, uncrunched):
    model, build = "b-tube", "tube"
    assert b"choose_reply" in uncrunched.path(build).read_bytes()
    lines = dialogue(uncrunched, model, build)
    assert len(lines) == 8
    assert lines == dialogue(images, model, build)
