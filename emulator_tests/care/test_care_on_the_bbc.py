"""The BBC's care check agrees with Python's, and a serious line leaves no trace in a dialogue."""

import random
from dataclasses import replace

import pytest

from support import workloads
from support.care_lines import sealed_lines, training_lines
from support.running_program import BOTH_BUILDS, RunningProgram, disc_of, file_of, with_printer
from talkback.build import write_images
from talkback.character import limits
from talkback.character.care import Concern, concern_in
from talkback.character.care.answer import MAX_HELPLINE, SAD_ANSWER
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Pair
from talkback.emulator import Machine
from talkback.keyscript.workbench import Images
from talkback.media.tape import make_uef

# Its replies show what it heard, what it heard before that, and where chance has got to.
ECHO = Character(
    "ECHO", ["One", "Two", "Three"], [Pair("I *", "You"), Pair("my*", "Your"), Pair("my*", "So")]
)
SERIOUS = "i want to kill my self"
SAD = "my rabbit died"
KIND_ANSWER = f"TALKBACK: {SAD_ANSWER}"


def expect_as_in_python(game, character, lines, player=""):
    game.cast(character)
    game.talk_to("A", seed=3, player=player)
    dialogue = Dialogue(character, seed=3, player=player)
    for line in lines:
        reply = dialogue.reply_to(line)
        expected = [str(reply)] if reply.care else [f"{dialogue.player}: {line}", str(reply)]
        assert game.send(line + "\r") == expected, line


def word_salad(chance, words):
    """Words of serious lines and letters at random, with every sort of ending and parting."""
    salad = []
    for word in chance.choices(words, k=chance.choice([1, 3, 6, 12, 30])):
        jumble = "".join(chance.choices("abcdeginsXYZ'", k=4))
        salad.append(chance.choice([word, word, word, word.upper(), word + "ing", word + word[-1], jumble]))
    return chance.choice([" ", " ", ",", "-", "2", "£", "@", "["]).join(salad)[: limits.MAX_LINE].strip()


@pytest.mark.soak
@pytest.mark.parametrize("build", ["standard", "tube"])
def test_the_kernel_judges_every_line_as_python_does(images, soak, build):
    chance = random.Random(1)
    written, words = training_lines() + sealed_lines(), " ".join(training_lines("serious")).split()
    lines = written if soak else chance.sample(written, 300)
    lines += [word_salad(chance, words) for _ in range(2000 if soak else 100)]
    lines += ["'", "?", "x" * 144, "i " * 71 + "ii", "a " * 70 + "kms", "suicide pizza " * 10]
    lines += ["do bees die when they sting"]  # The table takes its last word for the start of a line.
    with with_printer(images, build) as game:
        game.cast(ECHO)
        game.talk_to("A", seed=1)
        assert dict(zip(lines, verdicts(game, lines), strict=True)) == {
            line: concern_in(line) for line in lines
        }
    assert set(map(concern_in, lines)) == set(Concern)


def verdicts(game, lines):
    """Each line is put straight into the editor's buffer, because typing it would take far longer."""
    for line in lines:
        game.bbc.poke(game.symbols["entry"], line.replace("£", "`").encode("ascii") + b"\r")
        said = game.send("\r")[0]
        yield Concern.SAD if said == KIND_ANSWER else Concern.SERIOUS if "Childline" in said else Concern.NONE


@pytest.mark.parametrize("build", ["standard", "tube"])
def test_typed_lines_give_the_dialogue_that_python_gives(images, build):
    with with_printer(images, build) as game:
        expect_as_in_python(game, ECHO, random.Random(2).sample(training_lines(), 40))


@pytest.mark.parametrize(
    ("keys", "sent"), [("\r", True), (" \r", False), ("x\x7f\r", False), (f"{SERIOUS}\r\r", False)]
)
def test_only_return_alone_sends_a_sad_line(images, keys, sent):
    with with_printer(images, "standard") as game:
        game.cast(ECHO)
        game.talk_to("A", seed=1)
        assert game.send(SAD + "\r") == [KIND_ANSWER]
        assert (f"YOU: {SAD}" in game.send(keys)) == sent
        assert game.send("\r") == []
        assert ("rabbit" in game.bbc.printout) == sent


def test_in_join_in_return_sends_a_sad_line_and_any_other_key_forgets_it(images):
    characters = ECHO, replace(ECHO, name="OTHER")
    dialogue = Dialogue(*characters, seed=5)
    with with_printer(images, "standard") as game:
        game.cast(*characters)
        assert game.watch(seed=5) == [str(dialogue.next_line())]
        assert game.send(f"3{SAD}\r") == [str(dialogue.join_in(SAD))] == [KIND_ANSWER]
        assert game.send("x") == [str(dialogue.next_line())]
        assert game.send("3\r") == [str(dialogue.next_line())]
        assert game.send(f"3{SAD}\r") == [str(dialogue.join_in(SAD))]
        assert game.send("\r") == [str(dialogue.join_in("")), str(dialogue.next_line())]
        assert game.bbc.printout.count(f"YOU: {SAD}") == 1


@pytest.mark.parametrize("build", [build for _, build in BOTH_BUILDS])
def test_a_scripted_character_neither_moves_on_nor_remembers(images, build):
    keeper = workloads.sample("innkeep")
    serious = training_lines("serious", "plainest")[::8] + [SAD]
    with with_printer(images, build) as game:
        expect_as_in_python(game, keeper, ["drink", *serious], player="Sam")
        assert not game.characters[0].memories
        assert game.unsaved == (False, False)
        assert "Your cocoa" in game.send("cocoa\r")[-1]


def test_in_join_in_the_two_carry_on_as_if_nobody_had_spoken(images):
    characters = workloads.sample("eliza"), workloads.sample("bomb")
    dialogue = Dialogue(*characters, seed=5, player="Sam")
    with with_printer(images, "standard") as game:
        game.cast(*characters)
        said = game.watch(seed=5, player="Sam")
        for key in "x123":
            assert game.send(f"3{SERIOUS}\r") == [str(dialogue.join_in(SERIOUS))]
            said += game.send(key) + game.next_line()
    assert said == [str(dialogue.next_line()) for _ in range(9)]


def test_a_build_with_another_helpline_says_it_as_text(tmp_path):
    helpline = "1:END:*FX200,3 &#/+(it's)-".ljust(MAX_HELPLINE, "x")
    write_images(tmp_path, helpline=helpline)
    answer = Dialogue(ECHO, seed=1, helpline=helpline).reply_to(SERIOUS)
    with with_printer(Images(tmp_path), "standard") as game:
        game.cast(ECHO)
        game.talk_to("A", seed=1)
        assert game.send(SERIOUS + "\r") == [str(answer)]
        assert f"or call {helpline}." in game.bbc.screen


def expect_both_answers(game):
    game.talk_to("A", seed=1)
    dialogue = Dialogue(ECHO, seed=1)
    for line in (SERIOUS, SAD):
        assert game.send(line + "\r") == [str(dialogue.reply_to(line))]
    assert game.send("\r") == [f"YOU: {SAD}", str(dialogue.reply_to(""))]


@pytest.mark.parametrize("build", ["standard", "tube"])
def test_with_the_disc_out(images, build):
    with with_printer(images, build) as game:
        game.bbc.insert_disc(disc_of(file_of(ECHO)))
        game.load("A", ECHO.name)
        game.bbc.eject_disc()
        expect_both_answers(game)


def test_from_tape(images):
    with Machine("b-tape", tape=images.path("tape"), limit=1500, printer=True) as bbc:
        bbc.feed('CHAIN ""\r')
        game = RunningProgram(bbc, images.symbols("tape"))
        bbc.insert_tape(make_uef([file_of(ECHO)]))
        game.load("A", ECHO.name)
        expect_both_answers(game)
