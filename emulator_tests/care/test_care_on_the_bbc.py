"""The BBC's care check agrees with Python's, and a serious line leaves no trace in a dialogue."""

import random

import pytest

from support import workloads
from support.care_lines import all_care_lines, care_lines
from support.running_program import BOTH_BUILDS, with_printer
from talkback.build import write_images
from talkback.character import limits
from talkback.character.care import listening, needs_care
from talkback.character.care.answer import MAX_HELPLINE
from talkback.character.engine.dialogue import Dialogue
from talkback.character.model import Character, Pair
from talkback.keyscript.workbench import Images

# Its replies show what it heard, what it heard before that, and where chance has got to.
ECHO = Character(
    "ECHO", ["One", "Two", "Three"], [Pair("I *", "You"), Pair("my*", "Your"), Pair("my*", "So")]
)
SERIOUS = "i want to kill my self"


def expect_as_in_python(game, character, lines):
    game.cast(character)
    game.talk_to("A", seed=3)
    dialogue = Dialogue(character, seed=3)
    for line in lines:
        reply = dialogue.reply_to(line)
        expected = [str(reply)] if reply.care else [f"YOU: {line}", str(reply)]
        assert game.send(line + "\r") == expected, line


def word_salad(chance):
    """Near misses of the phrases, with every sort of gap, ending and parting."""
    of_kind = {kind: [word for word, its in listening.WORDS.items() if its == kind] for kind in range(32)}
    words = []
    for part in (part for phrase in chance.sample(listening.PLAY + listening.SERIOUS, 2) for part in phrase):
        words += chance.choices(["x", "to", "i", "o'k"], k=chance.choice([0, 0, 0, 1, 6, 9, 12]))
        word = chance.choice(of_kind[chance.choice(part.kinds)] or ["end"])
        words.append(chance.choice([word, word, word.upper(), word + "ing", word + word[-1], "the"]))
    return chance.choice([" ", " ", ",", "-", "2", "£"]).join(words)[: limits.MAX_LINE].strip()


@pytest.mark.soak
@pytest.mark.parametrize(("build", "step"), [("standard", 4), ("tube", 16)])
def test_the_corpus_gets_the_same_answers_as_in_python(images, soak, build, step):
    lines = all_care_lines()[:: 1 if soak else step]
    random.Random(1).shuffle(lines)
    with with_printer(images, build) as game:
        expect_as_in_python(game, ECHO, lines)


@pytest.mark.soak
def test_awkward_lines_get_the_same_answers_as_in_python(images, soak):
    chance = random.Random(1)
    lines = [word_salad(chance) for _ in range(2000 if soak else 60)]
    assert 0.2 < sum(map(needs_care, lines)) / len(lines) < 0.8
    lines += ["'", "?", "x" * 144, "i " * 71 + "ii", "a " * 70 + "kms"]
    lines += [
        f"want {'x ' * gap}die" for gap in range(listening.LONGEST_PHRASE - 2, listening.LONGEST_PHRASE + 2)
    ]
    with with_printer(images, "standard") as game:
        expect_as_in_python(game, Character("QUIET", ["Hm"], []), lines)


@pytest.mark.parametrize("build", [build for _, build in BOTH_BUILDS])
def test_a_scripted_character_neither_moves_on_nor_remembers(images, build):
    keeper = workloads.sample("innkeep")
    serious = [line for line in care_lines("serious")[::20] if needs_care(line)]
    with with_printer(images, build) as game:
        expect_as_in_python(game, keeper, ["drink", *serious])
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
