"""Stories' own examples, and the biggest stories, on each kind of machine."""

import pytest
from click.testing import CliRunner

from stories.conftest import SAMPLES
from stories.twin_players import machine, staged, talk
from support.big_stories import adventure, companion, word
from talkback.character.resources import SAMPLES as CHARACTERS
from talkback.cli import main
from talkback.keyscript.story_examples import run_examples_on_bbc
from talkback.story import compile_story, parse_story, read_story

STORIES = sorted([*SAMPLES.glob("*.story"), *(CHARACTERS / "stories").glob("*.story")])


def faults(story, images, model="b"):
    results = list(run_examples_on_bbc(story, images, model))
    assert results
    return [fault for _, fault in results if fault]


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
def test_a_storys_examples_pass_on_a_model_b(images, path):
    assert faults(read_story(path), images) == []


@pytest.mark.parametrize("model", ["b-tube", "master", "master-noscroll", "b-1770", "b-dfs090", "b-basic1"])
def test_the_mill_can_be_won(images, mill, model):
    assert faults(mill, images, model) == []


def test_the_command_names_the_example_that_fails(images, tmp_path):
    path = tmp_path / "two.story"
    path.write_text("when hi\n  say Hello.\nexample good\n  > hi\n  Hello.\nexample bad\n  > hi\n  Bye.")
    images.path("standard")
    result = CliRunner().invoke(main, ["test", str(path), "--images", str(images.directory)])
    assert result.exit_code == 1 and "1 passed, 1 failed" in result.output
    assert (
        'two.story:8: the example "bad" fails: it wants "Bye.", but the reply was "Hello."' in result.output
    )


def test_a_model_b_holds_250_rooms_and_100_things(program):
    story = adventure(250)
    assert len(story.things) == 100
    lines = ["take all", "n", "n", "n", "listen", "e", "take all", "i", f"x {word(0)}", "score"]
    _, replies = talk(staged(program, story), story, lines)
    assert replies[4].text.startswith("Room 249.")


def test_a_model_b_holds_250_topics(program):
    story = companion(250)
    lines = [f"I like {word(749)}", "my cat", "why", f"are you {word(899)}", f"{word(0)}s", "yes"]
    _, replies = talk(staged(program, story), story, lines)
    assert replies[1].text.startswith("Topic 249.")


def test_a_story_can_fill_a_disc_of_its_own(program):
    rooms = (
        f"room r{at}\n  say {' '.join(word(at + n) for n in range(290))}\n  up to r{(at + 83) % 250}"
        for at in range(250)
    )
    story = parse_story("\n".join(rooms))
    assert len(compile_story(story)) > 185_000
    talk(staged(program, story), story, ["u", "u", "u"])


BOOKS = """
words land: lands.csv
words isle: lands.csv with island
topic far
  about far
  offer {}
when capital of {{land}}
  say {{1.capital}}, of course.
when {{land.capital}}
  remember {{1.land}} as place
  set size to {{1.area}} + 1
  say That is in {{place in capitals}}, of {{1.area}}, nearly {{size}}.
when visit {{isle}}
  say Take a boat to {{1}}.
"""


@pytest.mark.parametrize("model", ["b", "b-tube"])
def test_a_book_is_heard_and_said_between_reads_of_the_story(images, model, tmp_path):
    (tmp_path / "lands.csv").write_text(
        'Land,Capital,Area,Kind\nCyprus,Nicosia,"9,251",island\nPeru,Lima,,hills\n'
    )
    story = parse_story(BOOKS.format(" ".join(map(word, range(900)))), tmp_path / "atlas.story")
    lines = [
        "capital of peru",
        "far",
        "I love Nicosia",
        "Lima",
        "visit Cyprus",
        "visit Peru",
        "capital of Mars",
    ]
    with machine(images, model) as program:
        _, replies = talk(staged(program, story), story, lines)
    assert [replies[at].text for at in (1, 3, 5)] == [
        "Lima, of course.",
        "That is in CYPRUS, of 9,251, nearly 9252.",
        "Take a boat to Cyprus.",
    ]
