"""Long use leaves free memory and BASIC's stacks where they were."""

import random

import pytest

from endurance.soundness import check_budget, check_screen
from support.long_characters import long_text
from support.made_up import ANN, BOB
from support.running_program import BOTH_BUILDS, booted, file_of
from talkback.character.engine.dialogue import Dialogue

pytestmark = [pytest.mark.soak, pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)]


def test_a_long_dialogue(images, soak, model, build):
    """The printout is checked too, so that the last line is as right as the first."""
    with booted(images, model, build, printer=True) as program:
        bbc = program.bbc
        program.load("A", "ASTRO")
        program.load("B", "ELIZA")
        characters = program.characters
        reference = Dialogue(*characters, seed=5)
        bbc.feed("51\r")
        bbc.set_seed(5)
        bbc.watch_stack()
        bbc.feed("Y")
        expected, states = [reference.next_line()], []
        for _ in range(200 if soak else 8):
            for _ in range(23):
                bbc.skip_pause()
                expected.append(reference.next_line())
            bbc.feed("3Can you tell me about my mother?\r")
            expected += [reference.join_in("Can you tell me about my mother?"), reference.next_line()]
            check_screen(bbc.screen)
            states.append(program.basic_state)
        assert all(state == states[0] for state in states)
        assert bbc.printout.splitlines() == [f"{line.speaker}: {line.text}" for line in expected]
        assert program.characters == reference.characters
        check_budget(program)


def test_edits_and_escapes(images, soak, model, build):
    """Each round has four ESCAPEs, and nine edits that cancel out, with texts of new lengths."""
    chance = random.Random(1)
    with booted(images, model, build, [file_of(ANN), file_of(BOB)]) as program:
        bbc = program.bbc
        program.load("A", "ANN")
        program.load("B", "BOB")
        bbc.watch_stack()
        states = []
        for _ in range(300 if soak else 12):
            keyword, text = (long_text("x", chance.randint(2, most)) for most in (32, 72))
            for keys in (
                f"13L1\r6{keyword}\r{text}\r4new\rNew\r7".encode() + b"\x8d\r4half\rgone",
                b"1353half a pair\rnever",
                f"143{text}\r42Changed\r524".encode(),
                b"522\rNboat\rnever said",
            ):
                bbc.feed(keys)
                program.escape()
            assert program.characters == (ANN, BOB)
            states.append(program.basic_state)
        assert all(state == states[0] for state in states)
        check_budget(program)


def test_escape_alone(images, soak, model, build):
    """It comes while the page that the last one asked for is still being drawn."""
    chance = random.Random(2)
    with booted(images, model, build, [file_of(ANN)]) as program:
        program.load("A", "ANN")
        program.escape()
        before = program.basic_state
        for _ in range(3_000 if soak else 100):
            program.bbc.press("ESCAPE", wait=False)
            program.bbc.run_for(chance.uniform(0.04, 0.25))
        program.bbc.wait_for_input()
        check_screen(program.bbc.screen)
        assert (program.basic_state, program.characters) == (before, (ANN, None))
