"""The sample stories pass their own examples, and the adventure can be finished."""

import re
from functools import cache

import pytest

from talkback.character.care import needs_care
from talkback.character.resources import STORIES
from talkback.story import Player, read_story, run_examples
from talkback.story.check.endings import find_endings
from talkback.story.check.warnings import story_warnings
from talkback.story.model import Say, every_step, every_thing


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


def test_buddy_has_150_topics_and_asks_for_no_details():
    buddy = story("buddy")
    said = [piece for step in every_step(buddy) if isinstance(step, Say) for piece in step.text]
    questions = [each for text in said if isinstance(text, str) for each in re.findall(r"[^.!?]*\?", text)]
    assert sum(bool(topic.steps) for topic in buddy.topics.values()) >= 150
    assert len(questions) > 150
    prying = r"surname|last name|full name|address|where do you live|(which|what) school|photo|picture"
    assert [each for each in questions if re.search(prying, each, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    "line", ["kiss me", "i love you", "will you marry me", "what are you wearing", "ur sexy"]
)
def test_buddy_turns_away_flirting_however_often_it_comes(line):
    player = Player(story("buddy"))
    reply = player.reply(player.open().state, "do you like pizza")
    for draw in range(3):
        reply = player.reply(reply.state, line, draw * 256)
        assert "program" in reply.text and reply.state.topic == "flirting"


@pytest.mark.parametrize(
    ("before", "line", "words"),
    [
        ("hello", "my grandad died", "I'm sorry"),
        ("i like cats", "my cat is ill", "I'm sorry"),
        ("hello", "my mum and dad are splitting up", "I'm sorry"),
        ("hello", "i have no freinds", "I'm sorry"),
        ("hello", "am i stupid", "I wouldn't say that about you"),
        ("hello", "they call me fat", "I wouldn't say that about you"),
    ],
)
def test_buddy_makes_no_joke_of_a_sad_line_that_is_sent_on(before, line, words):
    player = Player(story("buddy"))
    assert words in player.reply(player.reply(player.open().state, before).state, line).text


def test_no_everyday_command_in_the_adventure_gets_a_care_answer():
    names = {thing.names[0] for thing in every_thing(story("tuesday"))}
    verbs = ["examine", "take", "drop", "open", "use", "talk to", "give", "push", "climb", "look at the"]
    assert [
        f"{verb} {name}" for verb in verbs for name in sorted(names) if needs_care(f"{verb} {name}")
    ] == []
