"""A story on Talkback's pages: loading, long replies, the editor, other characters, and faults."""

import pytest

from stories.twin_players import staged, talk, watch
from support.big_stories import adventure
from support.made_up import ANN
from support.running_program import disc_of
from talkback.character.formats.bbc_form import seal
from talkback.character.model import Character, Pair
from talkback.emulator import Machine
from talkback.keyscript.story_examples import ENDED, MORE, StoryOnBbc, story_files
from talkback.media.bbc_file import BbcFile
from talkback.media.tape import make_uef
from talkback.story import compile_story, parse_story
from talkback.story.compiler import layout

WORDS = " ".join(f"word{n}" for n in range(150))
LONG = parse_story(f"room hall\n  say Hall.\nwhen read\n  give book\n  say {WORDS}\nthing book")


def test_load_shows_its_line(program, mill):
    program.bbc.insert_disc(disc_of(*program.program_files, *story_files(mill)))
    program.bbc.feed(b"2B\x8e")
    program.bbc.run_for(3)
    assert mill.about in program.bbc.screen, program.bbc.screen.text
    program.bbc.feed("\r")
    assert "B: MILL" in program.bbc.screen


def test_it_talks_as_b_and_when_you_speak_first(program, chum):
    stage = StoryOnBbc(program.bbc, program.program_files, story_files(chum))
    stage.load("B", "CHUM")
    _, [reply] = talk(stage, chum, ["football"], you_first=True, side=1, asking_why=[0])
    assert reply.text == "Hello, Sam! Which team do you support?"
    assert program.bbc.screen.colours_of("Which team") == {"green"}


def test_the_care_check_comes_first(program, chum):
    _, replies = talk(staged(program, chum), chum, ["football", "I want to kill myself", "Leeds"])
    assert "grown-up" in program.bbc.screen and replies[-1].text.startswith("Leeds!")


def test_a_long_reply_waits_for_a_key_before_any_of_it_scrolls_away(program):
    talk(staged(program, LONG), LONG, [])
    bbc, seen = program.bbc, []
    bbc.feed("read\r")
    while MORE in bbc.screen:
        seen += bbc.screen.text.split()
        bbc.feed(" ")
    assert seen and {"STORY:", *(f"word{n}" for n in range(150))} <= {*seen, *bbc.screen.text.split()}


def test_escape_in_a_long_reply_undoes_all_of_that_turn(program):
    stage = staged(program, LONG)
    talk(stage, LONG, [])
    program.bbc.feed("read\r")
    program.escape()
    stage.begin("21", "Sam", 1)
    assert stage.send("i\r")[-1] == "STORY: You have nothing."


def test_after_an_end_it_offers_to_start_again(program, mill):
    stage = staged(program, mill)
    talk(stage, mill, ["take spade", "restart", "yes", "i", "restart"])
    stage.send("yes\r")
    assert ENDED in program.bbc.screen
    stage.send("N")
    assert program.at_choice_page


@pytest.mark.parametrize("keys", ["11", "13", "14", "15", "16", "17"])
def test_the_editor_says_where_stories_are_changed(program, mill, keys):
    staged(program, mill)
    before = program.held("A")
    program.bbc.feed(keys)
    program.dismiss("Stories are changed on a bigger computer.")
    assert program.held("A") == before


def test_the_editor_works_on_the_character_beside_a_story(program, mill):
    staged(program, mill, ANN).load("B", "ANN")
    program.bbc.feed("13")
    assert "ANN" in program.bbc.screen and "Pair 1 of" in program.bbc.screen
    program.bbc.feed("2")
    program.dismiss("Stories are changed")


def test_a_scripted_character_of_3k_can_play_a_big_adventure(program):
    padding = [Pair(f"unheard{n}", "x" * 62) for n in range(38)]
    pairs = (Pair("room *", "east =seen"), *padding)
    player = Character("WALKER", ("north",), pairs, scripted=True, more_marks=True, forgiving=True)
    story = adventure(250)
    stage = staged(program, story, player)
    stage.load("B", "WALKER")
    assert len(program.held("B")) > 2800
    watch(stage, story, player, 5)


def test_a_character_can_speak_first(program, chum):
    stage = staged(program, chum, ANN)
    stage.load("A", "ANN")
    stage.load("B", "CHUM")
    watch(stage, chum, ANN, 4, partner_first=True)


def test_two_stories_cannot_talk(program, mill, chum):
    stage = StoryOnBbc(program.bbc, program.program_files, [*story_files(mill), *story_files(chum)])
    stage.load("A", "MILL"), stage.load("B", "CHUM")
    stage.begin("1", "", 1)
    program.dismiss("Two stories cannot talk.")


def test_a_character_too_big_to_stay_beside_a_story_is_kept(program, mill):
    big = Character("BIG", ("Hi",), tuple(Pair(f"{n:032}", "x" * 72) for n in range(42)))
    stage = staged(program, mill, big)
    stage.load("B", "BIG")
    stage.begin("21", "Sam", 1)
    program.dismiss("The memory is too full")
    assert program.character_bytes[1] and program.held("B")[13:16] == b"BIG"


def test_characters_talk_as_ever_after_a_story_has_used_their_codes_memory(program):
    story = adventure(250)
    stage = staged(program, story, ANN)
    talk(stage, story, ["n", "n", "n"])
    program.escape()
    assert "talk" not in program.parts_in_memory
    stage.load("A", "ANN")
    assert stage.begin("21", "Sam", 1) == [f"ANN: {ANN.starters[0]}"]


@pytest.mark.parametrize("model", ["b", "b-tape"])
def test_a_story_on_tape_gets_a_message(images, mill, model):
    with Machine(model, limit=900) as bbc:
        if model == "b":
            bbc.insert_disc(images.path("standard"))
            bbc.boot()
            bbc.feed("6*TAPE\rGOTO 100\r")
        else:
            bbc.insert_tape(images.path("tape"))
            bbc.feed('CHAIN "TALKBAK"\r')
        bbc.insert_tape(make_uef(story_files(mill)))
        bbc.feed("2AMILL\r")
        bbc.feed("521\rN" * (model == "b"))
        assert ("type *DISC" if model == "b" else "a story needs a disc.") in bbc.screen, bbc.screen.text


def test_a_missing_story_is_asked_for(program, mill):
    stage = staged(program, mill)
    with_story = program.bbc.read_disc()
    program.bbc.insert_disc(disc_of(*program.program_files))
    stage.begin("21", "Sam", 1)
    assert "Please put in the disc that has MILL." in program.bbc.screen
    program.bbc.insert_disc(with_story)
    assert stage.send(" ")[0].startswith("MILL: The miller's cat")


@pytest.mark.parametrize("fault", ["a wrong byte", "cut short", "another story", "another disc"])
def test_a_page_that_is_not_the_storys_is_never_obeyed(program, fault):
    story = adventure(25)
    stage, data = staged(program, story), compile_story(story)
    dialogue, _ = talk(stage, story, ["take all"])
    good, hot = program.bbc.read_disc(), (1 + data[layout.AT_HOT_PAGES]) * layout.PAGE_SIZE
    wrong = {
        "a wrong byte": data[:hot] + bytes(byte ^ (at % 256 == 99) for at, byte in enumerate(data[hot:])),
        "cut short": data[:hot],
        "another story": compile_story(adventure(30)),
    }
    files = [BbcFile("QUEST", wrong[fault])] if fault in wrong else []
    program.bbc.insert_disc(disc_of(*program.program_files, *files))
    stage.send("n\r")
    assert "Check the disc or tape" in program.bbc.screen, program.bbc.screen.text
    program.bbc.insert_disc(good)
    stage.send(" ")
    talk(stage, story, ["i", "n"], progress=dialogue.progress)


def test_a_damaged_or_newer_head_is_refused(program, mill):
    data = compile_story(mill)
    head, at = data[: layout.STORY_HEAD_SIZE], layout.AT_STORY_VERSION
    newer = seal(head[:at] + b"\x02" + head[at + 1 :]) + data[len(head) :]
    files = [BbcFile("TORN", data[:60] + b"\x01" + data[61:]), BbcFile("MILL", newer)]
    stage = StoryOnBbc(program.bbc, program.program_files, files)
    stage.load("A", "TORN")
    program.dismiss("That file is damaged.")
    assert program.held("A") is None
    stage.load("A", "MILL")
    stage.begin("21", "Sam", 1)
    program.dismiss("That story needs a newer Talkback.")


@pytest.mark.parametrize(("place", "answer"), [("A", "Y"), ("B", "N")])
def test_it_offers_to_drop_a_saved_character_that_slows_a_big_story(program, place, answer):
    story = adventure(25)
    other = Character("OTHER", ("Hi",), tuple(Pair(f"word{n}", "x" * 62) for n in range(42)))
    stage = staged(program, story, other)
    stage.load("A", "OTHER" if place == "A" else "QUEST")
    stage.load("B", "QUEST" if place == "A" else "OTHER")
    before = program.held(place)
    stage.begin("31" if place == "A" else "21", "Sam", 1)
    assert "Drop OTHER? (Y/N)" in program.bbc.screen
    assert stage.send(answer)[0].startswith("QUEST: Room 0.") and "Room 1." in stage.send("e\r")[-1]
    assert program.held(place) == (None if answer == "Y" else before)


@pytest.mark.soak
def test_escape_at_any_moment_leaves_whole_turns(program, soak):
    """While the dialogue is readied, and during a reply. A turn changes both the room and the count."""
    steps = "  say {n} " + WORDS[:250] + "\n  when go\n    add 1 to n\n    go to "
    story = parse_story(f"room even\n  say Even\n{steps}odd\nroom odd\n  say Odd\n{steps}even")
    stage, bbc = staged(program, story), program.bbc

    def escape_after(key, seconds):
        bbc.queue_keys(key)
        bbc.run_for(seconds)
        program.escape()
        stage.send("")

    for step in range(1, 25, 1 if soak else 6):
        bbc.feed("521Sam\r")
        escape_after("N", 0.4 * step)
        _, room, count = stage.begin("21", "Sam", 1)[0].split()[:3]
        assert room == ("Even", "Odd")[int(count) % 2]
        bbc.feed("go")
        escape_after("\r", 0.03 * step)
