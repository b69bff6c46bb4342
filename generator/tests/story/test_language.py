"""What each part of the language does, shown by stories whose examples must pass."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

from talkback.character.model import Character, Pair
from talkback.story import Player, State, StoryDialogue, compile_story, parse_story, read_story, run_examples

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.story"))
MANUAL = Path(__file__).parents[3] / "docs" / "stories.md"


def story_of(text):
    return parse_story(dedent(text))


def replies(text, *lines, seed=1):
    dialogue = StoryDialogue(story_of(text), seed=seed, player="Sam")
    dialogue.next_line()
    return [dialogue.reply_to(line).text for line in lines]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_compiles_and_its_examples_pass(path):
    story = read_story(path)
    assert story.examples and run_examples(story) == []
    assert compile_story(story).startswith(b"TKBS")


def test_the_manuals_story_works_at_its_first_piece_and_whole():
    pieces = re.findall(r"```story\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    for text in (pieces[0], "\n".join(pieces)):
        story = parse_story(text)
        assert len(story.examples) == text.count("\nexample ") and run_examples(story) == []


def test_an_example_that_fails_names_its_line_and_the_reply():
    [fault] = run_examples(story_of("when hi\n  say Hello.\nexample greeting\n  > hi\n  Goodbye."))
    assert (fault.line, fault.message) == (
        5,
        'the example "greeting" fails: it wants "Goodbye.", but the reply was "Hello."',
    )


def test_an_example_cannot_go_on_past_an_end():
    [fault] = run_examples(story_of("when hi\n  say Bye.\n  end\nexample on\n  > hi\n  > hi\n  Bye."))
    assert fault.line == 6 and "has ended" in fault.message


def test_chance_gives_every_line():
    assert set(replies("when go\n  say A\n  or B\n  or C", *["go"] * 30)) == {"A", "B", "C"}


def test_a_die_gives_every_number():
    assert set(replies("when go\n  set n to random 6\n  say {n}", *["go"] * 60)) == set("123456")


def test_a_fresh_topic_follows_two_misses_and_is_never_a_quiet_one():
    text = """
        topic secret
          quiet
          offer Hush.
        topic cats
          offer I like cats.
        otherwise
          say Eh?
    """
    assert replies(text, *"abcdefg") == ["Eh?", "Eh?", "I like cats.", "Eh?", "Eh?", "Eh?", "Eh?"]


def test_the_oldest_memory_makes_room():
    text = "when add *\n  remember {1} as another note\n  say {note}"
    said = replies(text, *(f"add {letter * 31}" for letter in "abcdefghi"))
    assert [each[0] for each in said] == list("aaaaaaabc")


def test_states_compare_equal_when_play_would_go_on_alike():
    player = Player(read_story(SAMPLES[0].with_name("mill.story")))
    start = player.open().state

    def after(*lines):
        state = start
        for line in lines:
            state = player.reply(state, line).state
        return state

    assert after("e", "w") == start == after("n", "i")
    assert len({start, after("e"), after("east"), after("take spade")}) == 3


def test_a_reply_names_the_line_that_answered_or_otherwise():
    player = Player(story_of("when hi\n  say Hello.\notherwise\n  say Eh?"))
    hit, miss = (player.reply(player.open().state, line) for line in ("hi", "ho"))
    assert (hit.source.line, hit.fell_back, miss.source.line, miss.fell_back) == (2, False, 4, True)
    assert "otherwise" in miss.reasons and "story.story:1: when hi" in hit.reasons


ADVENTURE = """
    room hall
      say Hall.
      up to attic
    room attic
      say Attic.
    when I am *
      remember {1} as mood
      say Oh.
"""


@pytest.mark.parametrize(("name", "memories"), [("Sam", (("mood", "fine"),)), ("", ())])
def test_progress_carries_on_in_its_room_and_a_guest_leaves_no_memory(name, memories):
    story = story_of(ADVENTURE)
    first = StoryDialogue(story, seed=1, player=name)
    first.next_line(), first.reply_to("I am fine"), first.reply_to("up")
    assert first.progress.memories == memories
    assert StoryDialogue(story, seed=1, player=name, progress=first.progress).next_line().text == "Attic."


def test_a_companion_keeps_nothing_of_a_guest():
    dialogue = StoryDialogue(story_of("when dog\n  set has_dog\n  say Woof."), seed=1)
    assert dialogue.reply_to("my dog").text == "Hello. Woof."
    assert dialogue.progress == State()


def test_the_care_check_comes_first_and_changes_nothing():
    dialogue = StoryDialogue(story_of("when *\n  remember {1} as said\n  say {said}"), seed=1, player="Sam")
    dialogue.next_line()
    before = dialogue.progress
    assert dialogue.reply_to("I want to kill myself").care and dialogue.progress == before


def test_a_character_hears_the_start_of_a_long_reply():
    partner = Character(
        "AL", starters=("Hm",), pairs=(Pair("last", "Heard all"), Pair("first", "Heard some"))
    )
    dialogue = StoryDialogue(story_of(f"start\n  say first {'word ' * 40}last"), partner, seed=1)
    assert dialogue.next_line().text.endswith("last") and dialogue.next_line().text == "Heard some"


WAYS = {
    "north": "n, go north, keep going north, northwards, please go north, lets go north",
    "west": "w, go to the west, westward, go to west, I go west",
    "northeast": "ne, north east, north-east, go northeast",
    "southwest": "sw, south west, south-west",
    "up": "u, climb up the ladder, upstairs, upwards",
    "down": "d, go back down, downward",
    "in": "enter, go inside, go into the hut",
    "out": "exit, get out, leave, outside",
}


@pytest.mark.parametrize("way", WAYS)
def test_each_way_is_heard_in_its_usual_spellings(way):
    exits = "".join(f"  {each} to {each}_room\n" for each in WAYS)
    rooms = "".join(f"room {each}_room\n  say {each}\n" for each in WAYS)
    player = Player(parse_story(f"room start\n  say Start.\n{exits}{rooms}"))
    assert {player.reply(player.open().state, line).text for line in WAYS[way].split(", ")} == {way}


@pytest.mark.parametrize(
    ("written", "typed", "is_heard"),
    [
        ("north-east", "ne", True),
        ("NE, north east", "go northeast", True),
        ("upward", "u", True),
        ("go outside", "leave", True),
        ("outside", "leave", False),
        ("no, n", "north", False),
    ],
)
def test_a_when_may_spell_a_way_as_a_player_would(written, typed, is_heard):
    assert (replies(f"room a\n  say A.\n  when {written}\n    say No.", typed) == ["No."]) == is_heard


def test_a_list_of_things_ends_with_and():
    text = "room a\n  say A.\n" + "".join(f"thing {name}\n  in a\n" for name in ("pen", "cup", "hat"))
    assert replies(text, "look") == ["A. You can see the pen, the cup and the hat."]


def test_a_thing_may_be_written_with_an_article():
    story = "room hall\n  say A hall.\nthing a sword\n  in hall\nthing The lamp\n  in hall"
    assert replies(story, "take sword", "look")[1] == "A hall. You can see the lamp."


def test_a_colon_after_a_when_is_not_listened_for():
    assert replies("when hello:\n  say Hi.", "hello") == ["Hi."]
