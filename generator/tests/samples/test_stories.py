"""The sample stories pass their own examples, and the adventure can be finished."""

from functools import cache

import pytest

from talkback.character.care import needs_care
from talkback.character.resources import STORIES
from talkback.story import read_story, run_examples
from talkback.story.check.endings import find_endings
from talkback.story.check.warnings import story_warnings
from talkback.story.model import every_thing


@cache
def story(name):
    return read_story(STORIES / f"{name}.story")


@pytest.mark.parametrize("name", sorted(path.stem for path in STORIES.glob("*.story")))
def test_its_examples_pass_and_the_checker_is_content(name):
    assert story(name).about and story(name).examples
    assert [*run_examples(story(name)), *story_warnings(story(name))] == []


def test_every_end_of_the_adventure_can_be_reached_with_no_care_answer():
    endings = find_endings(story("tuesday"))
    assert len(story("tuesday").rooms) >= 30
    assert [each.outcome for each in endings] == ["shortest"] * 4
    assert [line for each in endings for line in each.way if needs_care(line)] == []


def test_no_everyday_command_in_the_adventure_gets_a_care_answer():
    names = {thing.names[0] for thing in every_thing(story("tuesday"))}
    verbs = ["examine", "take", "drop", "open", "use", "talk to", "give", "push", "climb", "look at the"]
    assert [
        f"{verb} {name}" for verb in verbs for name in sorted(names) if needs_care(f"{verb} {name}")
    ] == []
