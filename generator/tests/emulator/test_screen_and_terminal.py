"""Reading teletext, and showing it on a terminal."""

import os

import pyte

from talkback.emulator import Screen
from talkback.play.display import Display
from talkback.play.keymap import KeyReader


def screen_of(*rows, **details):
    return Screen(b"".join(row.ljust(40) for row in rows).ljust(1000), **details)


def test_text_that_cannot_be_seen_is_not_read():
    screen = screen_of(b"\x8dTall", b"lost\x8d kept", b"\x98secret\x82told", b"\x84\x9dblue\x87on blue")
    assert screen.lines[:4] == (" Tall", "      kept", "        told", "       on blue")
    assert screen.cells[3][8].background == "blue"


def test_mosaics_are_braille_but_capitals_show_through():
    assert screen_of(b"\x92\x2c\xffA\x81\x2c").lines[0] == " ⠒⠿A ,"


def test_a_space_matches_a_gap_or_a_line_break_but_not_nothing():
    screen = screen_of(b"one\x81two", b"three".rjust(40), b"four fivesix")
    assert "one two three four" in screen
    assert "five six" not in screen
    assert "onetwo" not in screen
    assert screen.colours_of("one two") == {"white", "red"}


def test_a_short_terminal_loses_an_empty_row_and_keeps_the_foot():
    rows = [b"" if row == 5 else b"row %d" % row for row in range(25)]
    terminal, display, size = pyte.Screen(40, 24), Display(colour=True), os.terminal_size((40, 24))
    screen = screen_of(*rows, cursor=(3, 24), cursor_visible=True)
    pyte.Stream(terminal).feed(display.changes(screen, size))
    assert [line.rstrip().encode() for line in terminal.display] == rows[:5] + rows[6:]
    assert (terminal.cursor.x, terminal.cursor.y) == (3, 23)
    assert display.changes(screen, size) == ""


def test_escape_is_told_from_an_arrow_that_arrives_in_pieces():
    reader = KeyReader()
    pieces = ["a\x1b", "[", "D\x1b", "", "\x1b[1;5Cé’\x1b[21~"]
    assert [reader.keys_in(piece) for piece in pieces] == [["a"], [], ["LEFT"], ["ESCAPE"], ["'", "F0"]]
