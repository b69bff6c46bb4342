"""A faulty story is refused with its file, its line and a fix; one saved in any usual way reads the same."""

import codecs
from pathlib import Path

import pytest

from talkback.story import StoryError, compile_story, limits, parse_story, read_story, run_examples

SAMPLES = Path(__file__).parent / "samples"
KITCHEN = "room kitchen\n  say Hot.\n"

FAULTS = [
    (KITCHEN + "  north to kitchin", 3, "no room called kitchin; did you mean kitchen?"),
    (KITCHEN + "  go to attic", 3, "add the line: room attic"),
    (KITCHEN + "  north kitchen", 3, "Write it like this: north to kitchen"),
    (KITCHEN + "  ne to kitchen", 3, "Write: northeast to kitchen"),
    (KITCHEN + "  South West to kitchen if hot", 3, "Write: southwest to kitchen if hot"),
    (KITCHEN + "  upward to kitchen", 3, "Write: up to kitchen"),
    (KITCHEN + "  go inside to kitchen", 3, "Write: in to kitchen"),
    (KITCHEN + "  leave to kitchen", 3, "or up, down, in or out"),
    (KITCHEN + "  take key\nthing key", 3, "did you mean give?"),
    (KITCHEN + "  give kye\nthing key", 3, "no thing called kye"),
    (KITCHEN + "  if key\n    say x\nthing key", 3, "write: if carrying key"),
    (KITCHEN + KITCHEN, 3, "already a room called kitchen, at story.story:1"),
    (KITCHEN + "  thing key\n    say Shiny.", 3, "thing belongs at the top"),
    (KITCHEN + "  look", 3, "round for ever"),
    (KITCHEN + "  go to b\nroom b\n  go to kitchen", 5, "kitchen, b, kitchen"),
    (KITCHEN + "  offer Tea?", 3, "offer belongs under a topic"),
    (KITCHEN + " say Cold.", 3, "not in line with any above it"),
    ("room empty", 1, "this room says nothing"),
    ("when hi\n  sya Hello", 2, 'no line starts with "sya"'),
    ("when hi\n  Hello there", 2, "put say before words to be said"),
    ("when hi\nsay Hello", 1, "nothing is under this when"),
    ("when hi\n  or Hello", 2, "or must come just after say"),
    ("when hi\n  say a\n  or b\n  then c", 4, "then must come just after say or then"),
    ("when hi\n  else\n    say a", 2, "else must come just after if"),
    ("when hi\n  set a\n    say a", 3, "nothing can go under set"),
    ("when hi\n  say {1}", 2, "the phrase hi has no gap or group for {1}"),
    ("start\n  say {1}", 2, "nothing to say back here"),
    ("when *\n  say {1.size}", 2, "only a row of a book has columns"),
    ("start\n  add 1 to score\n  say {scroe}", 3, "did you mean score?"),
    ("start\n  say {oh", 2, "{{ for a {"),
    ("start\n  set a\n  add 1 to a", 3, "a is a flag at story.story:2, so it cannot be a number"),
    ("start\n  set a to 40000", 2, "from 0 to 32,767"),
    ("start\n  set a to " + "9" * 5000, 2, "from 0 to 32,767"),
    ("start\n  set a to " + "1+" * 2000 + "1", 2, "at most 12 signs"),
    ("start\n  if " + "not " * 2000 + "a\n    say x", 2, "at most 24"),
    ("start\n  say I \u2764 you", 2, "which the BBC cannot show"),
    ("start\n  say \x1b[2J", 2, "a control code"),
    ("words pet: cat\nwhen {pets}\n  say x", 2, "no group called pets; did you mean pet?"),
    ("words a: {b}\nwords b: {a}", 1, "holds itself"),
    ("words land: lands.csv", 1, "lands"),
    ("when " + "word " * 40 + "\n  say x", 1, "too long"),
    ("story Much Too Long", 1, "must start with a letter"),
    ("story TALKBAK", 1, "the name of a program file"),
    ("example none\n  > hi", 1, "checks nothing"),
    ("start\n" + "".join(" " * depth + "if a\n" for depth in range(1, 30)), 22, "under more than 20"),
    ("".join(f"room r{n}\n  say x\n" for n in range(251)), 501, "can have 250 rooms, and this has 251"),
    ("".join(f"thing t{n}\n" for n in range(101)), 101, "can have 100 things"),
    ("".join(f"room r{n}\n  go to r{n + 1}\n" for n in range(9)) + "room r9\n  say x", 12, "more than 6"),
    ("topic t\n" + "  offer x\n" * 2050, None, "can have 2,048 flags"),
    ("# Only a note", None, "there is no story here"),
    ("\n" * limits.MAX_LINES + "start", None, "past 30,000 lines"),
]


@pytest.mark.parametrize(("text", "line", "words"), FAULTS, ids=[words for _, _, words in FAULTS])
def test_a_fault_gives_its_line_and_fix(text, line, words):
    with pytest.raises(StoryError) as raised:
        parse_story(text)
    first = raised.value.errors[0]
    assert (first.file, first.line) == ("story.story", line) and words in first.message


def test_one_reading_finds_every_wrong_name():
    with pytest.raises(StoryError) as raised:
        parse_story(KITCHEN + "  north to a\n  south to b\n  give c")
    assert [error.line for error in raised.value.errors] == [3, 4, 5]


def shouted(text):
    return (
        text.replace("when", "WHEN").replace("room garden_gate", "Room Garden Gate").replace("set ", "Set ")
    )


SAVED = {
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "four spaces": lambda text: text.replace("  ", "    ").encode(),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0").encode(),
    "BOM and CRLF": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "curly quotes": lambda text: text.replace("'", "\u2019").encode("cp1252"),
    "capitals": lambda text: shouted(text).encode(),
    "spaces after": lambda text: text.replace("\n", "  \n").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_story_compiles_the_same_however_it_was_saved(way, tmp_path):
    path = tmp_path / "mill.story"
    path.write_bytes(SAVED[way]((SAMPLES / path.name).read_text()))
    story = read_story(path)
    assert compile_story(story) == compile_story(read_story(SAMPLES / path.name))
    assert run_examples(story) == []


@pytest.fixture
def folder(tmp_path):
    home = tmp_path / "class"
    (home / "topics").mkdir(parents=True)
    (home / "topics" / "Bo.story").write_text("story BO\nabout Mine\ntopic bees\n  offer Buzz.")
    (home / "topics" / "al.STORY").write_text("topic ants\n  offer March.")
    (home / "topics" / "notes.txt").write_text("Not a story.")
    (tmp_path / "private.story").write_text("topic private\n  offer No.")
    return home


@pytest.mark.parametrize("pattern", ["topics/*.story", "Topics\\*", "*/*.story"])
def test_include_joins_a_file_each(folder, pattern):
    story = parse_story(f"story CLASS\ninclude {pattern}\ninclude topics/bo", folder / "all.story")
    assert (story.name, story.about, sorted(story.topics)) == ("CLASS", "", ["ants", "bees"])


def test_a_pattern_passes_over_the_file_that_it_is_in(folder):
    (folder / "topics" / "all.story").write_text("include *.story")
    assert len(read_story(folder / "topics" / "all.story").topics) == 2


@pytest.mark.parametrize("name", ["../private.story", "topics/../../private.story", "link.story", "ABSOLUTE"])
def test_include_stays_within_the_folder(folder, name):
    (folder / "link.story").symlink_to(folder.parent / "private.story")
    with pytest.raises(StoryError, match="all.story:1: .* is outside the story's folder"):
        parse_story(
            "include " + name.replace("ABSOLUTE", str(folder.parent / "private.story")), folder / "all.story"
        )


def test_a_loop_of_includes_is_refused_where_it_closes(folder):
    (folder / "a.story").write_text("include b.story")
    (folder / "b.story").write_text("\ninclude a.story")
    with pytest.raises(StoryError, match="b.story:2: a.story would include itself"):
        read_story(folder / "a.story")


def test_an_error_in_an_included_file_names_that_file(folder):
    (folder / "topics" / "cy.story").write_text("topic cats\n  go to dgos")
    with pytest.raises(StoryError, match=r"cy.story:2: no room or topic called dgos"):
        parse_story("include topics/*", folder / "all.story")
