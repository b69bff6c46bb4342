"""What the owner finds after option 6 or BREAK, and what Talkback finds when it is rejoined."""

import pytest

from support.running_program import BOTH_BUILDS, booted
from talkback.emulator import Machine

pytestmark = pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)

# OSBYTE's numbers for key repeat, the locks, function keys, ESCAPE, output streams and cursor keys.
SETTINGS = (196, 197, 202, 225, 226, 227, 228, 229, 230, 236, 237)


def read_settings(bbc):
    """Asks the OS from BASIC's prompt, which works across the Tube too."""
    bbc.feed("X%=0:Y%=255\r")
    settings = {}
    for number in SETTINGS:
        bbc.feed(f"CLS:A%={number}:PRINT (USR&FFF4 AND &FF00) DIV 256\r")
        settings[number] = int(bbc.screen.lines[0])
    return settings


def flip_a_bit(bbc, address):
    bbc.poke(address, bytes([bbc.peek(address)[0] ^ 1]))


def test_ending_restores_the_owners_settings(images, model, build):
    with Machine(model, disc=images.path(build)) as bbc:
        bbc.feed("*FX11,33\r*FX12,5\r*FX4,2\r*FX225,200\r*FX226,1\r*FX230,1\r")
        before = read_settings(bbc)
        assert (before[196], before[237], before[225]) == (33, 2, 200)
        for command in ('CHAIN "TALKBAK"', "GOTO 100"):
            bbc.feed(f"{command}\r11PIP")
            bbc.press("ESCAPE")
            bbc.feed("6")
            assert bbc.caps_lock and bbc.screen.cursor_visible
            assert read_settings(bbc) == before


def test_printer_commands_typed_first_are_kept(images, model, build):
    line = b"HELEN: I'm glad I've found you"
    for command, printed in [("", line + b"\r"), ("*FX6,0", line + b"\n\r")]:
        with Machine(model, disc=images.path(build), printer=True) as bbc:
            bbc.feed(f'{command}\rCHAIN "TALKBAK"\r2AHELEN\r521\rY')
            bbc.run_for(0.2)
            assert bbc.printed == printed


@pytest.mark.parametrize("damaged", [0, 1], ids=["A", "B"])
def test_after_break_a_damaged_character_is_dropped_and_the_other_kept(images, model, build, damaged):
    with booted(images, model, build) as game:
        game.load("A", "ASTRO")
        game.load("B", "BOMB")
        expected, places = list(game.characters), game.places
        expected[damaged] = None
        game.bbc.press_break()
        game.bbc.wait_for_input()
        flip_a_bit(game.bbc, places[damaged] + 1000)
        game.bbc.feed("OLD\rGOTO 100\r")
        assert f"Character {'AB'[damaged]}: (nobody)" in game.bbc.screen
        assert list(game.characters) == expected


@pytest.mark.parametrize("where", ["kernel_start", "show", "next_keyword"])
def test_after_break_a_damaged_kernel_is_loaded_again_and_the_characters_kept(images, model, build, where):
    with booted(images, model, build) as game:
        game.load("A", "ASTRO")
        game.load("B", "BOMB")
        characters, kernel = game.characters, game.kernel
        game.bbc.press_break()
        game.bbc.wait_for_input()
        flip_a_bit(game.bbc, game.symbols[where])
        game.bbc.feed("OLD\rGOTO 100\r")
        assert (game.characters, game.kernel) == (characters, kernel)
        game.bbc.feed("532\rNBye\r")
        assert "YOU: Bye BOMB:" in game.bbc.screen


def test_a_program_made_too_long_for_the_memory_says_so(images, model, build):
    with booted(images, model, build) as game:
        game.bbc.press_break()  # After option 6, BASIC would refuse the lines.
        game.bbc.feed("OLD\r")
        for number in range(9600, 9610):
            game.bbc.feed(f"{number} REM {'x' * 230}\r")
        game.bbc.feed("RUN\r")
        assert "Not enough memory. Remove added lines" in game.bbc.screen


def test_printch_and_talkback_can_follow_each_other(images, model, build):
    with booted(images, model, build) as game:
        game.bbc.feed('6CHAIN "PRINTCH"\r')
        assert "Print a character" in game.bbc.screen
        game.bbc.press("ESCAPE")
        game.bbc.feed('CHAIN "TALKBAK"\r')
        assert "core" in game.parts_in_memory
        game.load("A", "HELEN")
