"""The line editor and the list, against what they should do with many inputs."""

import random
from dataclasses import replace

import pytest

from support.long_characters import full_character
from support.made_up import ANN
from support.running_program import BOTH_BUILDS, booted, disc_of, file_of
from talkback.character.check.order import hidden_keywords
from talkback.character.model import Character, Pair
from talkback.play.keymap import KeyReader

LEFT, RIGHT, DELETE = b"\x8c", b"\x8d", b"\x7f"
LINE_ROWS = slice(20, 24)
LIST_ROWS = 14


def talking(program):
    program.cast(Character("AL", ("Hello",), ()))
    program.bbc.feed("522\rN")
    return program.bbc


def test_the_screen_follows_random_editing(images):
    chance = random.Random(1)
    with booted(images) as program:
        bbc = talking(program)
        before, after = "", ""
        for _ in range(120):
            key, times = chance.choice([LEFT, RIGHT, DELETE, b" ", b"", b"", b""]), chance.randint(1, 12)
            key, times = (key, 1) if key == b" " else (key or bytes([chance.choice(b"abcdef")]), times)
            bbc.feed(key * times)
            for _ in range(times):
                if key == LEFT:
                    before, after = before[:-1], before[-1:] + after
                elif key == RIGHT:
                    before, after = before + after[:1], after[1:]
                elif key == DELETE:
                    before = before[:-1]
                elif len(before + after) < 144:
                    before += key.decode()
            screen = bbc.screen
            rows, (column, row) = [line.ljust(40) for line in screen.lines[LINE_ROWS]], screen.cursor
            at = (row - LINE_ROWS.start) * 40 + column
            shown = "".join(rows)
            assert shown[:at].replace(" ", "") == before.replace(" ", ""), screen.text
            assert shown[at:].replace(" ", "") == after.replace(" ", ""), screen.text
            assert shown[at] == (after[:1] or " "), screen.text
        assert len(before + after) > 130


@pytest.mark.parametrize(("model", "build"), BOTH_BUILDS)
def test_no_key_is_lost_at_twenty_a_second_in_the_middle_of_the_longest_field(images, model, build):
    start, middle, end = (
        "So ",
        "the quick brown fox jumps over a lazy dog " * 2,
        "and far away " * 4 + "again",
    )
    assert len(start + middle + end) == 144
    with booted(images, model, build) as program:
        bbc = talking(program)
        bbc.feed((start + end).encode() + LEFT * len(end))
        beeps = bbc.beeps
        bbc.type_at(middle, 20)
        bbc.feed("\r")
        assert f"YOU: {start}{middle}{end}" in bbc.screen
        assert bbc.beeps == beeps


@pytest.mark.parametrize(("model", "build"), [*BOTH_BUILDS, ("master", "standard")])
def test_undo_in_full_characters(images, model, build):
    pairs = images.symbols(build)["max_pairs"]
    cast = full_character("ONE", pairs), full_character("TWO", pairs)
    with booted(images, model, build, map(file_of, cast)) as program:
        program.load("A", "ONE")
        program.load("B", "TWO")
        program.bbc.feed(b"13" + (b"5" + RIGHT) * 5 + b"1521255")
        assert [len(each.pairs) for each in program.characters] == [pairs - 5, pairs - 2]
        program.bbc.feed("UU2" + "U" * 6)
        assert program.characters == cast


def marked_in_list(program, character):
    program.cast(character)
    program.bbc.feed("13L")
    rows = {}
    for _ in range(0, len(character.pairs), LIST_ROWS):
        rows |= {
            int(line[3:6]) - 1: line[2] == "!" for line in program.bbc.screen.lines[4:18] if line.strip()
        }
        program.bbc.feed(RIGHT)
    assert len(rows) == len(character.pairs)
    return {number for number, is_marked in rows.items() if is_marked}


def hidden_for_check(character):
    """`check` names a Keyword once, and gathers all that a catch-all hides, so each is asked about alone."""
    hidden = set()
    for index, pair in enumerate(character.pairs):
        first = [each.keyword for each in character.pairs].index(pair.keyword)
        findings = hidden_keywords(replace(character, pairs=character.pairs[: first + 1]))
        if any(
            finding.pair == first + 1 or f"below pair {first + 1}" in finding.message for finding in findings
        ):
            hidden.add(index)
    return hidden


def test_the_list_marks_what_check_finds_hidden_in_a_plain_character(images):
    chance = random.Random(2)
    pieces = ["a", "ab", "b", "ba", "I", "I'm", "it", "a-b", "?", ".", "*"]
    marked = 0
    with booted(images) as program:
        for _ in range(4):
            keywords = [
                chance.choice([" ", "?"]).join(chance.choices(pieces, k=count))
                + chance.choice(["", " ", "*", " *"])
                for count in [3] * 8 + [2] * 16 + [1] * 6 + [3] * 12
            ]
            pairs = tuple(
                Pair(keyword, "Yes") for keyword in keywords if keyword.strip("* ") and keyword[-2:] != "* "
            )
            character = Character("AL", ("Hello",), pairs)
            hidden = hidden_for_check(character)
            assert marked_in_list(program, character) == hidden, pairs
            marked += len(hidden)
    assert 20 < marked < 140


def test_the_list_reads_marks_in_a_scripted_character(images):
    reachable = [
        ("take", "Mine"), ("=take", "get/grab"), ("#take", "No"), ("@cave", "Dark"), ("@cave2 hi", "Hi"),
        ("@take hi", "Hi"), ("take it/hello", "Hello"), ("once", "!Only once"), ("once more", "Twice"),
        ("like", "You like *"), ("like ", "Good"), ("grr", "Grr. &"), ("grr again", "Stop"),
    ]  # fmt: skip
    hidden = [("@cave go", "Out"), ("take gold", "No"), (">", "Hm"), ("boat/ship", "Ahoy")]
    character = Character("AL", ("Hello",), tuple(Pair(*pair) for pair in reachable + hidden), scripted=True)
    with booted(images) as program:
        assert marked_in_list(program, character) == {13, 14, 16} <= hidden_for_check(character)


def test_the_list_allows_for_a_second_topic_and_for_passing_on(images):
    pairs = [("@a", "In a"), ("@a @b go", "Gone"), ("shop", "@b >"), ("shop here", "Sold"), ("@a stop", "No")]
    character = Character(
        "AL", ("Hello",), tuple(Pair(*pair) for pair in pairs), scripted=True, more_marks=True
    )
    with booted(images) as program:
        assert marked_in_list(program, character) == {4}


def test_a_terminals_keys_mend_a_reply_in_play(images):
    up, down, left, end = "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[F"
    assert KeyReader().keys_in("\x1bOF\x1b[4~\x1b[8~") == ["COPY"] * 3
    with booted(images) as program:
        program.bbc.insert_disc(disc_of(file_of(ANN)))
        for key in KeyReader().keys_in(f"2a{down}\r522\rnboat\r{up}{end}4\r{end}{left * 4}can \rtboat\r"):
            (program.bbc.type if len(key) == 1 else program.bbc.press)(key)
        assert "ANN: I can sail" in program.bbc.screen
