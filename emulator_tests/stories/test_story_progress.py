"""Saving a person's progress, and taking it up again."""

from collections import Counter
from itertools import count
from pathlib import Path

import pytest

from stories.conftest import SAMPLES
from stories.twin_players import machine, staged, talk
from talkback.emulator import Machine
from talkback.emulator.adfs import copy_to_adfs
from talkback.keyscript.story_examples import StoryOnBbc, story_files
from talkback.media.bbc_file import BbcFile
from talkback.media.disc import add_files, make_disc, read_disc
from talkback.story import parse_story
from talkback.story.compiler.files import is_progress, progress_label, story_label

KEPT = Path(__file__).parent / "format_1"
KEPT_NAME = "=246FE0"  # Of Sam's progress in MILL.
PATCH = "MILL: Rows of leeks. One row has been dug over."
START = "MILL: The miller's cat"


def progress_files(bbc):
    return [file for file in read_disc(bbc.read_disc()) if is_progress(file.data)]


def save(stage, keys="4A"):
    stage.bbc.press("ESCAPE")
    stage.send(keys)
    assert "Choice page" in stage.bbc.screen.lines[0] + stage.bbc.screen.lines[1], stage.bbc.screen.text
    assert "unsaved" not in stage.bbc.screen


def saved_in_the_patch(program, mill):
    stage = staged(program, mill)
    talk(stage, mill, ["take spade", "e"])
    save(stage)
    return stage


def afresh(stage, name="MILL", player="Sam"):
    """From a new boot."""
    stage.bbc.boot()
    stage.send(f"2A{name}\r")
    return stage.begin("21", player, 1)


@pytest.mark.parametrize("model", ["b", "b-tube", "master"])
def test_progress_is_a_small_file_and_the_story_is_never_rewritten(images, mill, model):
    with machine(images, model) as program:
        stage = saved_in_the_patch(program, mill)
        [file] = progress_files(program.bbc)
        assert progress_label(file.data, file.name) == ("MILL", "sam") and len(file.data) < 700
        assert story_files(mill)[0].data in [each.data for each in read_disc(program.bbc.read_disc())]
        assert afresh(stage, player="SAM") == [PATCH]
        assert stage.send("dig\r")[-1] == "MILL: You turn up a key!"
        save(stage, "4AY")
        assert [each.name for each in progress_files(program.bbc)] == [file.name]
        afresh(stage)
        assert stage.send("i\r")[-1] == "MILL: You have the spade and the key."


def test_progress_is_saved_on_adfs(images, mill):
    with machine(images, "master") as dfs:
        disc = copy_to_adfs(make_disc([*dfs.program_files, *story_files(mill)], "MILL"))

    with Machine("master-adfs", disc=disc) as bbc:
        for keys, reply in [("e\r", "Rows of leeks"), ("w\r", "mossy gate")]:
            bbc.boot()
            bbc.feed(f"2AMILL\r521Sam\rN{keys}")
            assert reply in bbc.screen, bbc.screen.text
            bbc.press("ESCAPE")
            bbc.feed("4AY")
            assert "A: MILL" in bbc.screen and "unsaved" not in bbc.screen, bbc.screen.text


def test_what_one_person_told_it_never_reaches_another(program, chum):
    stage = staged(program, chum)
    talk(stage, chum, ["football", "Leeds"], player="Amy")
    program.escape()
    stage.begin("21", "Bob", 1)
    assert "Somebody has unsaved progress." in program.bbc.screen and "Amy" not in program.bbc.screen
    stage.send("N")
    save(stage)
    for other in ("Bob", ""):
        talk(stage, chum, ["my team", "football", "Hull"], player=other)
        save(stage, "4AY")
    assert len(progress_files(program.bbc)) == 2
    talk(stage, chum, ["my team"], player="")
    program.escape()
    stage.begin("21", "amy", 1)
    assert stage.send("my team\r")[-1] == "CHUM: You told me: Leeds."


def test_a_guest_keeps_a_place_in_an_adventure_and_no_memory(program):
    story = parse_story(
        "room a\n  say A {told}\n  up to b\nroom b\n  say B {told}\n"
        "when tell *\n  remember {1} as told\n  say Oh."
    )
    stage = staged(program, story)
    talk(stage, story, ["tell amysecret"], player="Amy")
    save(stage)
    dialogue, _ = talk(stage, story, ["tell guestsecret", "u"], player="")
    program.escape()
    assert b"secret" not in program.held("A")
    _, [reply] = talk(stage, story, [], player="", progress=dialogue.progress)
    assert reply.text == "B"


def test_there_is_nothing_to_save_before_anybody_has_played(program, mill):
    staged(program, mill).send("4A")
    program.dismiss("There is no progress to save.")


def test_unsaved_progress_outlasts_break(program, mill):
    stage = staged(program, mill)
    talk(stage, mill, ["e"])
    program.rejoin_after_break()
    assert program.unsaved[0] and stage.begin("21", "Sam", 1) == [PATCH]


EDITS = [
    ("Rows of leeks.", "Rows and rows of onions. " * 20, True),
    ("when {digging}", "when sing\n    say La.\n  when {digging}", True),
    ("room garden_gate", "room shed\n  say A shed.\nroom garden_gate", False),
    ("thing spade", "thing hoe\nthing spade", False),
    ("set door_open", "set door_open\n      set oiled", False),
]


def test_progress_from_before_an_edit_is_carried_over_or_refused(program, mill):
    stage = saved_in_the_patch(program, mill)
    disc, [saved] = program.bbc.read_disc(), progress_files(program.bbc)
    for old, new, is_carried in EDITS:
        edited = parse_story((SAMPLES / "mill.story").read_text().replace(old, new))
        program.bbc.insert_disc(add_files(disc, story_files(edited), replace=True))
        opening = afresh(stage)
        if is_carried:
            assert "One row has been dug over." in opening[0]
        else:
            assert "The story has changed since you saved." in program.bbc.screen
            assert stage.send("Y")[0].startswith(START)
        assert ("spade" in stage.send("i\r")[-1]) == is_carried
        assert progress_files(program.bbc) == [saved]


@pytest.mark.parametrize(
    ("damage", "message"),
    [(lambda data: data[:99] + b"\x01" + data[100:], "is damaged"), (lambda data: data * 40, "has changed")],
)
def test_damaged_progress_is_refused(program, mill, damage, message):
    stage = saved_in_the_patch(program, mill)
    [file] = progress_files(program.bbc)
    program.bbc.insert_disc(
        add_files(program.bbc.read_disc(), [BbcFile(file.name, damage(file.data))], replace=True)
    )
    afresh(stage)
    assert message in program.bbc.screen
    assert stage.send("Y")[0].startswith(START)


def test_a_refused_save_keeps_the_old_file_and_the_new_progress(program, mill):
    stage = saved_in_the_patch(program, mill)
    before = progress_files(program.bbc)
    stage.begin("21", "Sam", 1), stage.send("w\r")
    program.escape()
    program.bbc.protect_disc()
    stage.send("4AY")
    program.dismiss("write-protected")
    assert program.unsaved[0] and progress_files(program.bbc) == before


def test_a_newcomer_never_takes_the_place_that_others_need_to_save_again(program, mill):
    stage, bbc = saved_in_the_patch(program, mill), program.bbc
    fillers = [BbcFile(f"F{n}", b"x") for n in range(30 - len(read_disc(bbc.read_disc())))]
    bbc.insert_disc(add_files(bbc.read_disc(), fillers))
    stage.begin("21", "Late", 1)
    program.escape()
    stage.send("4A")
    program.dismiss("This disc is full")
    afresh(stage), stage.send("w\r")
    save(stage, "4AY")
    assert afresh(stage)[0].startswith("MILL: You are at a mossy")
    assert len(progress_files(bbc)) == 1 and len(read_disc(bbc.read_disc())) == 30


@pytest.mark.soak
def test_break_during_a_save_leaves_the_old_progress_or_the_new(program, mill, soak):
    """No program can shield a filing system's rewriting of its catalogue, so a torn one is passed over."""
    stage, bbc = saved_in_the_patch(program, mill), program.bbc
    disc, outcomes = bbc.read_disc(), Counter()
    for seconds in count(0.3, 0.05 if soak else 0.45):
        bbc.insert_disc(disc)
        afresh(stage), stage.send("w\r")
        program.escape()
        bbc.feed("4A")
        bbc.queue_keys("Y")
        if bbc.try_wait_for_input(seconds):
            break
        bbc.press_break()
        if not bbc.try_wait_for_input(5) or (bbc.feed("*CAT\r") and "TALKBAK" not in bbc.screen):
            outcomes["torn catalogue"] += 1
            bbc.power_cycle()
            continue
        [opening] = afresh(stage)
        outcomes[
            {PATCH: "old"}.get(opening, "new" if opening.startswith("MILL: You are at a mossy") else opening)
        ] += 1
    assert outcomes.keys() <= {"old", "new", "torn catalogue"} and outcomes["old"] and outcomes["new"], (
        outcomes
    )
    assert outcomes["torn catalogue"] <= outcomes.total() / 5


def test_files_of_version_1_still_play(program):
    story, progress = ((KEPT / name).read_bytes() for name in ("MILL", "progress"))
    assert story_label(story, "MILL") == ("MILL", "A very short adventure.")
    assert progress_label(progress, "progress") == ("MILL", "sam")
    stage = StoryOnBbc(
        program.bbc, program.program_files, [BbcFile("MILL", story), BbcFile(KEPT_NAME, progress)]
    )
    assert afresh(stage) == [PATCH]
    assert [stage.send(line + "\r")[-1] for line in ("dig", "w", "unlock", "n")][-1].endswith("Score: 10/10.")


def test_progress_of_version_1_fits_its_story_when_that_is_compiled_again(program, mill):
    files = [*story_files(mill), BbcFile(KEPT_NAME, (KEPT / "progress").read_bytes())]
    assert afresh(StoryOnBbc(program.bbc, program.program_files, files)) == [PATCH]
