"""Control and function keys do nothing at any prompt, nor do the arrows and COPY where they have no use."""

import pytest

from support.made_up import ANN, BOB

# CTRL+M is RETURN and CTRL+[ is ESCAPE.
CONTROL_KEYS = [f"CTRL+{key}" for key in "@ABCDEFGHIJKLNOPQRSTUVWXYZ\\]^_"]
SHIFTS = ("", "SHIFT+", "CTRL+", "CTRL+SHIFT+")
FUNCTION_KEYS = [f"{shift}F{number}" for shift in SHIFTS for number in (0, 1, 8, 9)]
ODD_KEYS = [*CONTROL_KEYS, *FUNCTION_KEYS, "TAB"]
ACROSS, IN_TEXT, EVERY = "LEFT RIGHT", "LEFT RIGHT COPY", "LEFT RIGHT COPY UP DOWN"

# What the prompt says, the keys that lead to it, and the arrows and COPY that it has a use for.
PROMPTS = [
    ("End the program", "", ""),
    ("Plain or scripted", "1", ""),
    ("Type the name", "11Ab", IN_TEXT),
    ("Change character A or B?", "15", ""),
    ("Look through", "13", ACROSS),
    ("an earlier Keyword hides", "13L", "LEFT RIGHT UP DOWN"),
    ("Put it there", "137", ACROSS),
    ("Type the Keyword", "133ab", IN_TEXT),
    ("Type the Response", "133ab\rcd", IN_TEXT),
    ("Add a Starter", "14", ""),
    ("Type the Starter", "143ab", IN_TEXT),
    ("Which Starter?", "144", ""),
    ("Load character", "2", ""),
    ("Type the file name", "2Aab", EVERY),
    ("Not Found", "2Aab\r", ""),
    ("Drop character", "3", ""),
    ("Save character", "4", ""),
    ("Replace it?", "4A", ""),
    ("Who is to talk?", "5", ""),
    ("Who speaks first?", "52", ""),
    ("Type your name", "522ab", IN_TEXT),
    ("Print the dialogue?", "522\r", ""),
    ("type a line", "521\rNab", IN_TEXT + " UP"),
    ("type a line", "51\rN3ab", IN_TEXT + " UP"),
]


@pytest.fixture
def program(program):
    """The owner has programmed the function keys, and made the shifted ones give digits and letters."""
    program.bbc.feed("6*KEY0 1|M\r*KEY1 Y\r*KEY8 6\r*KEY9 A\r*FX226,48\r*FX227,65\r*FX228,32\rGOTO 100\r")
    return program


def test_at_every_prompt(program, carry_on):
    bbc = program.bbc
    bbc.attach_printer()
    for prompt, keys, used in PROMPTS:
        bbc.feed(keys)
        before = bbc.screen
        assert prompt in before
        unused = [shift + key for key in EVERY.split() if key not in used for shift in SHIFTS[:3]]
        bbc.press(*ODD_KEYS, *unused)
        assert bbc.screen == before, f"{prompt}\n{bbc.screen}"
        program.escape()
    assert (program.characters, program.unsaved, bbc.printed) == ((ANN, BOB), (False, False), b"")
    carry_on(program)


def test_they_are_not_stored(program):
    program.bbc.feed("143ab")
    program.bbc.press(*ODD_KEYS, "UP", "DOWN", "COPY", "RIGHT")
    program.bbc.feed("cd\r")
    assert program.characters[0].starters[-1] == "abcd"


def test_while_two_characters_talk(program):
    bbc = program.bbc
    bbc.feed("51\rN")
    foot = bbc.screen.lines[18:]
    bbc.press(*ODD_KEYS)
    assert "Join in" in bbc.screen
    assert bbc.screen.lines[18:] == foot
    assert bbc.wait_for_input().is_pause
