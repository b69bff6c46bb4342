from pathlib import Path

import pytest

from stories.twin_players import machine
from talkback.story import read_story

SAMPLES = Path(__file__).parents[2] / "generator" / "tests" / "story" / "samples"


@pytest.fixture
def program(images):
    with machine(images) as running:
        yield running


@pytest.fixture(scope="session")
def mill():
    return read_story(SAMPLES / "mill.story")


@pytest.fixture(scope="session")
def chum():
    return read_story(SAMPLES / "chum.story")
